// Links between screens. Those that hold a game are written and read by package play.

/**
 * @param {string} screen
 * @param {Record<string, string | number | string[] | undefined>} [values] A board must not come
 *   last, since chats cut the dots off a link's end.
 */
export function link(screen, values = {}) {
  const pairs = Object.entries(values).filter(([, value]) => value !== undefined && String(value) !== "");
  const query = new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]));
  const readable = String(query)
    .replace(/%(2C|3A|2F)/g, decodeURIComponent)
    .replace(/\*/g, "%2A");
  return `#/${screen}${readable && "?"}${readable}`;
}

/** @param {string} hash */
export function partsOf(hash) {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  return { screen, query };
}

/** The address of the screen that is shown. The browser's is another from Back until the next screen opens. */
let shown = "";

/**
 * A link without the end of the sentence that it was in. Dots that a board loses so are put back when it is read.
 * @param {string} hash
 */
export const withoutPunctuation = (hash) => hash.replace(/([.,;:!?)\]>'"…»”]|%22|%3E|%C2%BB|%E2%80%(A6|9D))+$/, "");

/** Says that the screen at the browser's address is now the one shown. */
export function arrive() {
  shown = location.hash;
  stay(withoutPunctuation(shown));
}

/**
 * Changes the address without a new entry in the history, so that a reload comes back here.
 * @param {string} hash
 */
export function stay(hash) {
  if (location.hash !== shown) return; // a late reply must not undo Back
  try {
    if (location.hash !== hash) history.replaceState(null, "", hash);
    shown = location.hash;
  } catch {
    // Safari limits how often this may be done. The next change catches up.
  }
}

/** @param {string} hash */
export function go(hash) {
  if (location.hash === hash) window.dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

/** Opens the present screen afresh. */
export const revisit = () => go(location.hash);

/**
 * The page's address for other devices, or "" if they cannot reach it.
 * @param {{addresses: string[]}} known
 */
export function reachable({ addresses }) {
  const own = /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return own ? (addresses[0] ?? "") : location.origin;
}

/** A number to draw puzzles from. */
export const newSeed = () => Math.floor(Math.random() * 1e9);
