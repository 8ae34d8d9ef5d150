import { say } from "../i18n.js";
import { svg } from "../nodes.js";
import { diagramOf } from "./marks.js";

/**
 * @param {string} symbol
 * @param {string} [extra] A class.
 */
export const drawSymbol = (symbol, extra = "") =>
  symbol === "X"
    ? svg("path", { class: `mark first ${extra}`, d: "M-25-26Q-2-3 26 25M25-25Q1-2-26 26" })
    : svg("circle", { class: `mark second ${extra}`, r: 27 });

/**
 * Whatever is typed makes a number, so that a refusal is about the size and not about the spelling of a name.
 * @param {string} typed
 */
const wholeNumber = (typed) => Math.min(Math.max(Math.round(Number(typed)), 0), 999);

/**
 * The columns, the rows and the length of a line, if a game's name has them.
 * @param {string} name
 */
const sizesIn = (name) => /^velha:(\d+)x(\d+):(\d+)$/.exec(name)?.slice(1);

/** @type {Sizer} */
const sizer = {
  labels: ["page.columns", "page.rows", "page.in_a_row"],
  least: 3,
  most: 19,
  sizesOf: (name) => sizesIn(name) ?? ["9", "9", "5"],
  nameOf(sizes) {
    const [columns, rows, inARow] = sizes.map(wholeNumber);
    return `velha:${columns}x${rows}:${inARow}`;
  },
};

/** @type {Look} */
export const velha = {
  rowOneAtBottom: false,
  backdrop({ columns, rows }) {
    const down = Array.from({ length: columns - 1 }, (_, i) => `M${100 * i + 100} 4V${100 * rows - 4}`);
    const across = Array.from({ length: rows - 1 }, (_, i) => `M4 ${100 * i + 100}H${100 * columns - 4}`);
    return svg("path.grid", { d: [...down, ...across].join("") });
  },
  paint(mark, cell, scene) {
    if (mark !== ".") return drawSymbol(mark);
    const open = scene.legal?.includes(cell) || scene.pending === cell;
    return open && drawSymbol(scene.turn === 1 ? "X" : "O", "ghost");
  },
  describe: (mark) => (mark === "." ? say("board.empty") : mark),
  task(_, game) {
    const length = sizesIn(game)?.[2];
    return length ? `${say("board.task_mark")} ${say("board.task_line", { length })}` : say("board.task_mark");
  },
  cutouts: (cells) => Array.from({ length: cells }, (_, i) => "XO"[i % 2]),
  sizer,
  cover: { diagram: diagramOf("...... .XO... .OXO.. ..OX.. .X..X."), winning: ["b2", "c3", "d4", "e5"] },
  pictures: [
    { scene: { diagram: diagramOf("XO. OX. ..X"), winning: ["a1", "b2", "c3"] }, caption: "board.picture_line" },
    { scene: { diagram: diagramOf("XX. .O. ..."), cells: ["c1"] }, caption: "board.picture_block" },
    { scene: { diagram: diagramOf("XOX XOO OXX") }, caption: "board.picture_full" },
  ],
};
