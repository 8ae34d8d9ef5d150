// Links are promised to open in every later release: add parameters, and never change one.

/** @import {Line, Start} from "./types.js" */

/**
 * @param {string} screen
 * @param {Record<string, string | number | string[] | undefined>} [values]
 */
export function link(screen, values = {}) {
  const pairs = Object.entries(values)
    .filter(([, value]) => value !== undefined && String(value) !== "")
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value)).replace(/%(2C|3A|2F)/g, decodeURIComponent)}`);
  return `#/${screen}${pairs.length ? "?" : ""}${pairs.join("&")}`;
}

/** @param {string | null} text */
export const movesIn = (text) => (text ?? "").split(/[, ]+/).filter(Boolean);

/**
 * @param {URLSearchParams} params
 * @returns {Line}
 */
export const lineIn = (params) => ({
  game: params.get("game") ?? "",
  board: params.get("board") ?? "",
  moves: movesIn(params.get("moves")),
});

/**
 * Changes the address without a new entry in the history, so that a reload comes back here.
 * @param {string} hash
 * @param {unknown} [state]
 */
export function stay(hash, state = history.state) {
  try {
    history.replaceState(state, "", hash);
  } catch {
    // Safari limits how often this may be done. The next change catches up.
  }
}

/** @param {string} hash */
export function go(hash) {
  if (location.hash === hash) window.dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

/**
 * The page's address for other devices, or "" if they cannot reach it.
 * @param {Pick<Start, "addresses">} start
 */
export function reachable(start) {
  const own = /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return own ? (start.addresses[0] ?? "") : location.origin;
}

/** A number to draw puzzles from. */
export const newSeed = () => Math.floor(Math.random() * 1e9);
