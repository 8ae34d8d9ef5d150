import { h, svg } from "../../dom.js";
import { say } from "../../i18n.js";
import { diagramOf } from "./marks.js";

/** @import {Look} from "../types.js" */

/**
 * @param {string} symbol
 * @param {string} [extra] A class.
 */
export const drawSymbol = (symbol, extra = "") =>
  symbol === "X"
    ? svg("path", { class: `mark first ${extra}`, d: "M-25-26Q-2-3 26 25M25-25Q1-2-26 26" })
    : svg("circle", { class: `mark second ${extra}`, r: 27 });

/**
 * @param {(name: string) => void} changed
 * @param {string} name
 */
function sizer(changed, name) {
  const [, ...size] = /^velha:(\d+)x(\d+):(\d+)$/.exec(name) ?? ["", "9", "9", "5"];
  const inputs = size.map((value) => h("input", { type: "number", min: 3, max: 19, value, required: true }));
  // Whatever is typed makes a name, so that the answer is about the sizes and not its spelling.
  const number = (/** @type {number} */ i) => Math.min(Math.max(Math.round(Number(inputs[i].value)), 0), 999);
  const tell = () => changed(`velha:${number(0)}x${number(1)}:${number(2)}`);
  const labels = ["page.columns", "page.rows", "page.in_a_row"].map((id, i) =>
    h("label", { class: "field" }, say(id), inputs[i]),
  );
  tell();
  return h("div", { class: "row", oninput: tell }, labels);
}

/** @type {Look} */
export const velha = {
  rowOneAtBottom: false,
  backdrop(columns, rows) {
    const down = Array.from({ length: columns - 1 }, (_, i) => `M${100 * i + 100} 4V${100 * rows - 4}`);
    const across = Array.from({ length: rows - 1 }, (_, i) => `M4 ${100 * i + 100}H${100 * columns - 4}`);
    return [svg("path", { class: "grid", d: [...down, ...across].join("") })];
  },
  paint(mark, cell, scene) {
    if (mark !== ".") return [drawSymbol(mark)];
    return scene.legal?.includes(cell) || scene.pending === cell
      ? [drawSymbol(scene.turn === 1 ? "X" : "O", "ghost")]
      : [];
  },
  describe: (mark) => (mark === "." ? say("board.empty") : mark),
  task: () => say("board.task_mark"),
  cutouts: (cells) => Array.from({ length: cells }, (_, i) => "XO"[i % 2]),
  sizer,
  pictures: [
    { scene: { diagram: diagramOf("XO. OX. ..X"), winning: ["a1", "b2", "c3"] }, caption: "board.picture_line" },
    { scene: { diagram: diagramOf("XX. .O. ..."), cells: ["c1"] }, caption: "board.picture_block" },
    { scene: { diagram: diagramOf("XOX XOO OXX") }, caption: "board.picture_full" },
  ],
};
