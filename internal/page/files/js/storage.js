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
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** Whether anything would be lost by closing the page, because the storage is full or refused. */
export const hasUnsaved = () => fallback.size > 0;

let askedToPersist = false;

/** Asks the browser not to clear the storage when the disk is short. Some ask the user, so it waits for real work. */
export function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {}); // over plain HTTP there is no such call
}

/** @param {string[]} keys */
export function forget(...keys) {
  for (const key of keys) fallback.delete(key);
  try {
    for (const key of keys) localStorage.removeItem(prefix + key);
  } catch {
    // Then they were never stored.
  }
  for (const [unsaved, value] of [...fallback]) remember(unsaved, value); // there may be room now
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
  return [...new Set(keys)].filter((key) => key.startsWith(start));
}
