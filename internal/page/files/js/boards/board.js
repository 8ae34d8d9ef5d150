// Draws any family's board from a scene and the family's look. It knows no rules.
import { say } from "../i18n.js";
import { h, svg } from "../nodes.js";
import { looks } from "./looks.js";
import { badges, describeMarks, markClasses } from "./marks.js";
import { inTaps } from "./steps.js";

/** @import {Attributes, Nodes} from "../nodes.js" */
/** @import {Scene} from "../types.js" */
/** @import {Grid} from "./grid.js" */

// A cell is 100 units wide, and the margin has the letters and numbers.
const margin = 46;
// A board with more cells than this on a side scrolls, rather than shrink them below a fingertip.
const largestUnscrolled = 8;

/**
 * Where everything is on a board of some size.
 * @param {string} family
 * @param {string[][]} diagram
 */
export function layoutOf(family, diagram) {
  const look = looks[family];
  const rows = diagram.length;
  const columns = diagram[0].length;
  const cells = diagram.flatMap((marks, row) =>
    marks.map((mark, column) => {
      const name = `${String.fromCharCode(97 + column)}${look.rowOneAtBottom ? rows - row : row + 1}`;
      return { name, mark, row, column, x: 100 * column + 50, y: 100 * row + 50 };
    }),
  );
  const names = cells.map(({ name }) => name);
  return {
    family,
    look,
    rows,
    columns,
    cells,
    names,
    width: 100 * columns + 2 * margin,
    height: 100 * rows + 2 * margin,
  };
}

/** @typedef {ReturnType<typeof layoutOf>} Layout */

/**
 * @param {Layout} layout
 * @param {Layout["cells"][number]} cell
 * @param {Scene} scene
 * @param {Grid} [grid]
 */
function drawCell({ look, names, columns }, { name, mark, x, y }, scene, grid) {
  const classes = markClasses(name, scene);
  const description = grid ? [name, look.describe(mark), ...describeMarks(name, scene)].join(", ") : "";
  const control = grid?.control(name, names, columns, scene, description);
  return svg(
    "g",
    { class: `cell ${classes}`, transform: `translate(${x} ${y})`, "data-move": name, ...control },
    // Only the ground takes taps, and it is never replaced. A new mark is, so that it is seen to arrive.
    svg("rect.ground", { x: -47, y: -47, width: 94, height: 94, rx: 12 }),
    svg("g.content", { "data-key": mark }, look.paint(mark, name, scene), badges(name, scene)),
  );
}

/**
 * All that is drawn on the plate, but for the letters and numbers.
 * @param {Layout} layout
 * @param {Scene} scene In taps.
 * @param {Grid} [grid] Makes controls of the cells.
 */
export function drawPosition(layout, scene, grid) {
  const { look, cells, names, columns, rows, width, height } = layout;
  /** @param {string[]} way Some cells. */
  function lineThrough(way) {
    const centres = way.map((name) => cells[names.indexOf(name)]).map(({ x, y }) => [x, y]);
    return `M${centres.join("L")}`;
  }
  const dominoes = scene.pairs
    ?.map(lineThrough)
    .map((d) => [svg("path.domino-edge", { d }), svg("path.domino", { d })]);
  return [
    svg("rect.plate", { x: 2 - margin, y: 2 - margin, width: width - 4, height: height - 4, rx: 22 }),
    look.backdrop(columns, rows),
    svg("g", look.trail?.(scene, lineThrough)),
    svg("g", dominoes),
    cells.map((cell) => drawCell(layout, cell, scene, grid)),
  ];
}

/**
 * The letters and numbers, which stay at the edges of a board that is scrolled.
 * @param {Layout} layout
 * @param {{left: number, top: number}} scrolled In the board's units.
 */
function drawCoordinates({ look, cells, columns, rows, width, height }, { left, top }) {
  const letterY = look.rowOneAtBottom ? 100 * rows + margin / 2 : -margin / 2;
  const letters = cells.filter(({ row }) => row === 0).map(({ name, x }) => svg("text", { x, y: letterY }, name[0]));
  const numbers = cells
    .filter(({ column }) => column === 0)
    .map(({ name, y }) => svg("text", { x: -margin / 2, y }, name.slice(1)));
  const backing = { class: "backing", x: -margin, y: -margin, width: margin, height: margin };
  return svg(
    "g.coordinates",
    { "aria-hidden": true, "font-size": Math.min(14 + 2.2 * Math.max(columns, rows), 31) },
    svg(
      "g",
      { class: top > 0 && "pinned", transform: `translate(0 ${top})` },
      svg("rect", { ...backing, width }),
      letters,
    ),
    svg(
      "g",
      { class: left > 0 && "pinned", transform: `translate(${left} 0)` },
      svg("rect", { ...backing, height }),
      numbers,
    ),
  );
}

/**
 * @typedef {object} Frame
 * @property {boolean} live
 * @property {string} label
 * @property {number} [turn]
 * @property {Nodes} position
 * @property {Nodes} tray
 * @property {{left: number, top: number}} [scrolled]
 * @property {Attributes} [outer] For the whole board.
 * @property {Attributes} [inner] For the part that scrolls.
 */

/**
 * Puts a board together.
 * @param {Layout} layout
 * @param {Frame} frame
 */
export function drawBoard(layout, { live, label, turn, position, tray, scrolled = { left: 0, top: 0 }, outer, inner }) {
  const { family, columns, rows, width, height } = layout;
  const large = Math.max(columns, rows) > largestUnscrolled;
  const viewBox = `${-margin} ${-margin} ${width} ${height}`;
  const drawing = svg(
    "svg",
    { role: live ? "group" : "img", "aria-label": label, viewBox, "data-turn": turn },
    position,
    drawCoordinates(layout, scrolled),
  );
  return h(
    "div",
    {
      class: `board ${family} ${live ? "live" : "still"}${large ? " large-board" : ""}`,
      style: `--columns: ${columns}; --shape: ${width / height}`,
      ...outer,
    },
    h("div.scroller", { ...inner }, drawing),
    tray,
  );
}

/**
 * A board to look at.
 * @param {string} family
 * @param {Scene} scene
 * @param {{label?: string, tray?: boolean}} [options]
 */
export function picture(family, scene, { label = say("board.name"), tray = true } = {}) {
  const layout = layoutOf(family, scene.diagram);
  const shown = inTaps(scene);
  return drawBoard(layout, {
    live: false,
    label,
    turn: scene.turn,
    position: drawPosition(layout, shown),
    tray: tray && layout.look.tray?.(shown),
  });
}
