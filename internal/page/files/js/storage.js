import { siteFolder } from "./transport.js";

// A browser may refuse storage. Then things are remembered for as long as the page is open.
const fallback = new Map();
/** The static page shares its storage with the rest of the school's site. */
const prefix = siteFolder ? "tabuleiro:" : "";

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return fallback.get(key) ?? JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
}

/** @param {string} key */
export function forget(key) {
  fallback.delete(key);
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // Then it was never stored.
  }
}

/**
 * The keys that start with a text.
 * @param {string} start
 */
export function keysStarting(start) {
  const keys = [...fallback.keys()];
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    keys.push(...ours.map((key) => key.slice(prefix.length)));
  } catch {
    // Then none was stored.
  }
  return keys.filter((key) => key.startsWith(start));
}
