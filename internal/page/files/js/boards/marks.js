// What any board adds to a cell or a piece: highlights and values, as drawings and in words.
import { say } from "../i18n.js";
import { svg } from "../nodes.js";
import { cellsOf } from "./steps.js";

/** @param {Scene} scene */
export const lastMove = (scene) => scene.moves?.[scene.moves.length - 1];

/**
 * The cells of the latest move that names any.
 * @param {Scene} scene
 */
function lastCells({ moves = [] }) {
  for (let i = moves.length - 1; i >= 0; i--) {
    if (cellsOf(moves[i]).length > 0) return cellsOf(moves[i]);
  }
  return [];
}

/**
 * The highlights that a cell or a piece has.
 * @param {string} name
 * @param {Scene} scene
 */
function highlightsOn(name, scene) {
  const { legal, winning, cells, chosen, pending } = scene;
  const holders = { legal, last: lastCells(scene), winning, noted: cells, chosen, pending: [pending] };
  return Object.entries(holders).flatMap(([highlight, names]) => (names?.includes(name) ? highlight : []));
}

/**
 * @param {string} name
 * @param {Scene} scene
 */
export const markClasses = (name, scene) => highlightsOn(name, scene).join(" ");

/** @type {Record<string, string>} The highlights that are said too. */
const spoken = { last: "board.last", winning: "board.winning", noted: "board.noted", chosen: "board.chosen" };

/**
 * The place of a cell in the line that is drawn, from 1, or 0.
 * @param {string} name
 * @param {Scene} scene
 */
const stepOf = (name, { line = [] }) => line.indexOf(name) + 1;

/**
 * @param {string} value
 * @param {number} [turns]
 */
function describeValue(value, turns) {
  if (!turns) return say(`value.${value}`);
  return say(value === "win" ? "board.win_in" : "board.loss_in", { number: turns });
}

/**
 * Says in words all that the classes, badges and dominoes show.
 * @param {string} name
 * @param {Scene} scene
 */
export function describeMarks(name, scene) {
  const mate = scene.pairs?.find((pair) => pair.includes(name))?.find((cell) => cell !== name);
  const step = stepOf(name, scene);
  const value = scene.values?.[name];
  return [
    ...highlightsOn(name, scene).map((highlight) => highlight in spoken && say(spoken[highlight])),
    value && describeValue(value, scene.turns?.[name]),
    mate && say("board.paired", { cell: mate }),
    step > 0 && say("board.step", { number: step }),
  ].filter(Boolean);
}

/** @type {Record<string, string>} The path of a tick, an equals sign and a cross. */
const valueSigns = { win: "M-11 1l8 8l14-17", draw: "M-10-6h20M-10 6h20", loss: "M-9-9l18 18m0-18l-18 18" };

/**
 * Values differ in shape and sign, and not only in colour.
 * @param {string} value
 * @param {number} [turns]
 */
export const valueBadge = (value, turns = 0) =>
  svg(
    `g.badge.${value}`,
    { "aria-hidden": true },
    value === "loss" ? svg("rect", { x: -22, y: -22, width: 44, height: 44, rx: 7 }) : svg("circle", { r: 25 }),
    value in valueSigns ? svg("path", { d: valueSigns[value] }) : svg("text", "?"),
    turns > 0 && [svg("circle.turns", { cx: 24, cy: -24, r: 19 }), svg("text.turns", { x: 24, y: -24 }, String(turns))],
  );

/**
 * The badge of a cell's value, or else of its place in the line that is drawn.
 * @param {string} name
 * @param {Scene} scene
 */
export function badges(name, scene) {
  const value = scene.values?.[name];
  if (value) return valueBadge(value, scene.turns?.[name]);
  const step = stepOf(name, scene);
  if (step === 0) return null;
  return svg("g.badge.step", { "aria-hidden": true }, svg("circle", { r: 25 }), svg("text", String(step)));
}

/**
 * Reads rows of marks that have spaces between the rows.
 * @param {string} text
 */
export const diagramOf = (text) => text.split(" ").map((row) => [...row]);
