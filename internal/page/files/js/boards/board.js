// Draws any family's board from a scene and the family's look. It knows no rules.
import { say } from "../i18n.js";
import { h, svg } from "../nodes.js";
import { looks } from "./looks.js";
import { badges, describeMarks, markClasses } from "./marks.js";
import { inTaps } from "./steps.js";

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
  const [width, height] = [100 * columns + 2 * margin, 100 * rows + 2 * margin];
  return { family, look, rows, columns, cells, names, width, height };
}

/**
 * All that is drawn on the plate, but for the letters and numbers.
 * @param {Layout} layout
 * @param {Scene} scene In taps.
 * @param {Grid} [grid] Makes controls of the cells.
 */
export function drawPosition(layout, scene, grid) {
  const { look, cells, names, columns, width, height } = layout;
  /** @param {string[]} way Some cells. */
  function lineThrough(way) {
    const centres = way.map((name) => cells[names.indexOf(name)]).map(({ x, y }) => [x, y]);
    return { d: `M${centres.join("L")}` };
  }
  /** @param {Layout["cells"][number]} cell */
  function drawCell({ name, mark, x, y }) {
    const description = grid ? [name, look.describe(mark), ...describeMarks(name, scene)].join(", ") : "";
    const control = grid?.control(name, names, columns, scene, description);
    return svg(
      "g",
      { class: `cell ${markClasses(name, scene)}`, transform: `translate(${x} ${y})`, "data-move": name, ...control },
      // Only the ground takes taps, and it is never replaced. A new mark is, so that it is seen to arrive.
      svg("rect.ground", { x: -47, y: -47, width: 94, height: 94, rx: 12 }),
      svg("g.content", { "data-key": mark }, look.paint(mark, name, scene), badges(name, scene)),
    );
  }
  const trail = look.trail?.(scene, layout) ?? [];
  const dominoes = scene.pairs?.map(lineThrough).map((way) => [svg("path.domino-edge", way), svg("path.domino", way)]);
  return [
    svg("rect.plate", { x: 2 - margin, y: 2 - margin, width: width - 4, height: height - 4, rx: 22 }),
    look.backdrop(layout),
    svg("g", trail.length > 1 && svg("path.trail", lineThrough(trail))),
    svg("g", dominoes),
    cells.map(drawCell),
  ];
}

/**
 * Draws a position with its letters and numbers, which stay at the edges of a board that is scrolled.
 * @param {Layout} layout
 * @param {Nodes} position
 * @param {Attributes} attributes
 * @param {{left: number, top: number}} [scrolled] In the board's units.
 */
export function drawBoard(layout, position, attributes, { left, top } = { left: 0, top: 0 }) {
  const { look, cells, columns, rows, width, height } = layout;
  const letterY = look.rowOneAtBottom ? 100 * rows + margin / 2 : -margin / 2;
  const firstRow = cells.filter(({ row }) => row === 0);
  const firstColumn = cells.filter(({ column }) => column === 0);
  const letters = firstRow.map(({ name, x }) => svg("text", { x, y: letterY }, name[0]));
  const numbers = firstColumn.map(({ name, y }) => svg("text", { x: -margin / 2, y }, name.slice(1)));
  const topBacking = svg("rect.backing", { x: -margin, y: -margin, width, height: margin });
  const leftBacking = svg("rect.backing", { x: -margin, y: -margin, width: margin, height });
  const coordinates = svg(
    "g.coordinates",
    { "aria-hidden": true, "font-size": Math.min(14 + 2.2 * Math.max(columns, rows), 31) },
    svg("g", { class: top > 0 && "pinned", transform: `translate(0 ${top})` }, topBacking, letters),
    svg("g", { class: left > 0 && "pinned", transform: `translate(${left} 0)` }, leftBacking, numbers),
  );
  return svg("svg", { viewBox: `${-margin} ${-margin} ${width} ${height}`, ...attributes }, position, coordinates);
}

/**
 * The attributes of the element that holds a board and its tray.
 * @param {Layout} layout
 * @param {"live" | "still"} kind
 */
export const frameOf = ({ family, columns, rows, width, height }, kind) => ({
  class: `board ${family} ${kind}${Math.max(columns, rows) > largestUnscrolled ? " large-board" : ""}`,
  style: `--columns: ${columns}; --shape: ${width / height}`,
});

/**
 * A board to look at.
 * @param {string} family
 * @param {Scene} scene
 * @param {{label?: string, tray?: boolean}} [options]
 */
export function picture(family, scene, { label = say("board.name"), tray = true } = {}) {
  const layout = layoutOf(family, scene.diagram);
  const shown = inTaps(scene);
  const attributes = { role: "img", "aria-label": label, "data-turn": scene.turn };
  const drawing = drawBoard(layout, drawPosition(layout, shown), attributes);
  return h("div", frameOf(layout, "still"), h("div.scroller", drawing), tray && layout.look.tray?.(shown));
}
