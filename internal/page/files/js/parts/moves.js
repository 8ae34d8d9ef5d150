// The list of moves, and the buttons and arrow keys that step through it.

import { pictured, spelt } from "../boards/looks.js";
import { listen } from "../browser.js";
import { say } from "../i18n.js";
import { buttonSaying, h } from "../nodes.js";
import { remark, section } from "./blocks.js";

/** @typedef {{moves: string[], movers: number[], at: number}} Line Some moves, and how many of them are shown. */
/** @typedef {(at: number) => unknown} GoTo */

/** @param {Line} line */
const waysFrom = ({ moves, at }) => [
  { sign: "«", label: "page.to_start", key: "Home", to: 0 },
  { sign: "‹", label: "page.back", key: "ArrowLeft", to: Math.max(at - 1, 0) },
  { sign: "›", label: "page.forward", key: "ArrowRight", to: Math.min(at + 1, moves.length) },
  { sign: "»", label: "page.to_end", key: "End", to: moves.length },
];

/**
 * @param {Line} line
 * @param {GoTo} goTo
 */
export function stepButtons(line, goTo) {
  const buttons = waysFrom(line).map(({ sign, label, to }) =>
    buttonSaying(sign, () => goTo(to), { class: "icon", "aria-label": say(label), "aria-disabled": to === line.at }),
  );
  return h("div.steps", { "data-repeats": true }, buttons);
}

/**
 * Lets the arrow keys, Home and End step through a line until a signal ends.
 * @param {() => Line} currentLine
 * @param {GoTo} goTo
 * @param {AbortSignal} signal
 */
export function stepWithKeys(currentLine, goTo, signal) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const line = currentLine();
    const way = waysFrom(line).find(({ key }) => key === event.key);
    const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (!way || typing || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (way.to !== line.at) goTo(way.to);
  }
  listen("keydown", onkeydown, signal);
}

/**
 * Scrolls a list to its current move, unless a finger is on it.
 * @param {HTMLElement} list
 */
function scrollToCurrent(list) {
  const item = list.querySelector('[aria-current="true"]');
  if (!(item instanceof HTMLElement) || list.matches(":active")) return;
  const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), item.offsetTop);
}

/**
 * @param {Line} line
 * @param {{family: string, players: string[]}} game
 * @param {GoTo} goTo
 * @param {{codes?: boolean}} [options] Programmers know a piece by its code.
 */
export function moveList({ moves, movers, at }, { family, players }, goTo, { codes = false } = {}) {
  const items = moves.map((move, i) => {
    const number = i + 1;
    const attributes = {
      type: "button",
      tabindex: number === Math.max(at, 1) ? 0 : -1,
      "data-player": movers[i],
      "aria-label": `${number} ${spelt(family, move)}, ${players[movers[i] - 1]}`,
      "aria-current": number === at,
      onclick: () => number !== at && goTo(number),
    };
    return h("button", attributes, h("small", `${number} `), codes ? move : pictured(family, move));
  });
  const list = h(
    "div.moves",
    { "data-showing": `${at} of ${moves.length}`, onshown: scrollToCurrent },
    items.length > 0 ? items : remark("page.no_moves"),
  );
  return section("page.moves", list);
}
