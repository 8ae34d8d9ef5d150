// What any board adds to a cell or a piece: highlights, values, and the keyboard.
import { set, svg } from "../../dom.js";
import { say } from "../../i18n.js";

/** @import {Scene} from "../types.js" */

/** @type {Record<string, string>} */
export const valueSigns = { win: "✓", draw: "=", loss: "✕", unknown: "?" };

/** @param {Scene} scene */
export const lastMove = (scene) => scene.moves?.[scene.moves.length - 1];

/**
 * @param {string} move
 * @param {Scene} scene
 */
const isLastCell = (move, scene) => move === (scene.moves ?? []).filter((played) => /\d/.test(played)).pop();

/**
 * @param {string} move
 * @param {Scene} scene
 */
export const markClasses = (move, scene) =>
  Object.entries({
    legal: scene.legal?.includes(move),
    last: isLastCell(move, scene),
    winning: scene.winning?.includes(move),
    noted: scene.cells?.includes(move),
    pending: scene.pending === move,
  })
    .flatMap(([name, applies]) => (applies ? [name] : []))
    .join(" ");

/**
 * Says in words all that the classes, badges and dominoes show.
 * @param {string} move
 * @param {Scene} scene
 */
export function describeMarks(move, scene) {
  const mate = scene.pairs?.find((pair) => pair.includes(move))?.find((cell) => cell !== move);
  const step = (scene.line ?? []).indexOf(move) + 1;
  const [value, turns] = [scene.values?.[move], scene.turns?.[move]];
  return [
    isLastCell(move, scene) && say("board.last"),
    scene.winning?.includes(move) && say("board.winning"),
    scene.cells?.includes(move) && say("board.noted"),
    value &&
      (turns ? say(value === "win" ? "board.win_in" : "board.loss_in", { number: turns }) : say(`value.${value}`)),
    mate && say("board.paired", { cell: mate }),
    step > 0 && say("board.step", { number: step }),
  ].filter(Boolean);
}

/**
 * @param {string} move
 * @param {Scene} scene
 */
export function badges(move, scene) {
  const value = scene.values?.[move];
  const step = (scene.line ?? []).indexOf(move) + 1;
  if (!value && !step) return [];
  // Values differ in shape and sign, and not only in colour.
  const shape =
    value === "loss" ? svg("rect", { x: -22, y: -22, width: 44, height: 44, rx: 7 }) : svg("circle", { r: 25 });
  const glyphs = /** @type {Record<string, string>} */ ({
    win: "M-11 1l8 8l14-17",
    draw: "M-10-6h20M-10 6h20",
    loss: "M-9-9l18 18m0-18l-18 18",
  });
  const sign =
    value && glyphs[value]
      ? svg("path", { d: glyphs[value] })
      : svg("text", {}, value ? valueSigns[value] : String(step));
  const turns = value && scene.turns?.[move];
  const count = turns
    ? [
        svg("circle", { class: "turns", cx: 24, cy: -24, r: 19 }),
        svg("text", { class: "turns", x: 24, y: -24 }, String(turns)),
      ]
    : [];
  return [svg("g", { class: `badge ${value ?? "step"}`, "aria-hidden": true }, shape, sign, count)];
}

/**
 * Makes a grid of controls one stop of the Tab key, with the arrow keys moving inside it.
 * @param {(SVGElement | HTMLElement)[]} nodes Each has a data-move, and is aria-disabled unless that can be picked.
 * @param {number} columns
 * @param {(move: string) => unknown} pick
 */
export function roving(nodes, columns, pick) {
  let current = Math.floor(nodes.length / columns / 2) * columns + Math.floor(columns / 2);
  /** @param {number} to */
  function rove(to) {
    set(nodes[current], { tabindex: -1 });
    current = to;
    set(nodes[to], { tabindex: 0 });
  }
  nodes.forEach((node, i) => {
    const column = i % columns;
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: column > 0 ? i - 1 : i,
      ArrowRight: column < columns - 1 ? i + 1 : i,
      ArrowUp: i >= columns ? i - columns : i,
      ArrowDown: i + columns < nodes.length ? i + columns : i,
      Home: i - column,
      End: i - column + columns - 1,
    };
    const isOpen = () =>
      node.getAttribute("aria-disabled") !== "true" && !node.closest(".board")?.querySelector(".pending");
    const pickIt = () => isOpen() && pick(node.getAttribute("data-move") ?? "");
    // A press that began before the move could be made was meant for another position.
    let early = false;
    function onpointerdown() {
      early = !isOpen();
    }
    const onclick = (/** @type {MouseEvent} */ event) => !(early && event.detail) && pickIt();
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (event.key === "Enter" || event.key === " ") pickIt();
      else if (event.key in targets) nodes[targets[event.key]].focus();
      else return;
      event.preventDefault();
      event.stopPropagation();
    }
    // A click must not take the focus, or the arrow keys would stop stepping through the game.
    const onmousedown = (/** @type {MouseEvent} */ event) => event.preventDefault();
    set(node, {
      tabindex: i === current ? 0 : -1,
      onpointerdown,
      onclick,
      onkeydown,
      onmousedown,
      onfocus: () => rove(i),
    });
  });
}

/**
 * Reads rows of marks that have spaces between the rows.
 * @param {string} text
 */
export const diagramOf = (text) => text.split(" ").map((row) => [...row]);
