import { fill, h, set, svg } from "../../dom.js";
import { say } from "../../i18n.js";
import { looks } from "./looks.js";
import { badges, describeMarks, markClasses, roving } from "./marks.js";

/** @import {Board, Look, Pick, Scene} from "../types.js" */

// A cell is 100 units wide, and the margin has the letters and numbers.
const margin = 46;
// A board with more cells than this on a side scrolls, rather than shrink them below a fingertip.
const largestUnscrolled = 8;

/**
 * @param {Look} look
 * @param {number} rows
 * @param {number} row Counted from the top.
 * @param {number} column
 */
export const cellName = (look, rows, row, column) =>
  `${String.fromCharCode(97 + column)}${look.rowOneAtBottom ? rows - row : row + 1}`;

/**
 * Makes a board, which tells what was picked and knows no rules. With no pick, it is a picture.
 * @param {string} family
 * @param {Pick | null} pick
 * @param {{label?: string, tray?: boolean}} [options]
 * @returns {Board}
 */
export function createBoard(family, pick, { label = say("board.name"), tray = true } = {}) {
  const look = looks[family];
  const picture = svg("svg", { role: pick ? "group" : "img", "aria-label": label });
  const scroller = h("div", { class: "scroller", onscroll: pinLabels }, picture);
  const pieces = tray ? look.tray?.(pick) : undefined;
  const element = h("div", { class: `board ${family} ${pick ? "live" : "still"}` }, scroller, pieces?.element);
  const [trail, dominoes, columnLabels, rowLabels] = [svg("g"), svg("g"), svg("g"), svg("g")];
  /** @type {{name: string, node: SVGElement, content: SVGElement, x: number, y: number, drawn: string}[]} */
  let cells = [];
  /** @type {Scene} */
  let shown = { diagram: [] };

  /** @param {string} name */
  function centre(name) {
    const cell = cells.find((each) => each.name === name);
    return cell ? [cell.x, cell.y] : [0, 0];
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  function build(columns, rows) {
    cells = Array.from({ length: columns * rows }, (_, i) => {
      const [row, column] = [Math.floor(i / columns), i % columns];
      const [name, x, y] = [cellName(look, rows, row, column), 100 * column + 50, 100 * row + 50];
      // Only the ground takes taps, and it is never replaced.
      const ground = svg("rect", { class: "ground", x: -47, y: -47, width: 94, height: 94, rx: 12 });
      const content = svg("g", { class: "content" });
      const node = svg("g", { transform: `translate(${x} ${y})`, "data-move": name }, ground, content);
      return { name, x, y, drawn: "", node, content };
    });
    const letterY = look.rowOneAtBottom ? 100 * rows + margin / 2 : -margin / 2;
    const letters = cells.slice(0, columns).map(({ name, x }) => svg("text", { x, y: letterY }, name[0]));
    const numbers = cells
      .filter((_, i) => i % columns === 0)
      .map(({ name, y }) => svg("text", { x: -margin / 2, y }, name.slice(1)));
    const [width, height] = [100 * columns + 2 * margin, 100 * rows + 2 * margin];
    const plate = svg("rect", {
      class: "plate",
      x: 2 - margin,
      y: 2 - margin,
      width: width - 4,
      height: height - 4,
      rx: 22,
    });
    const size = Math.min(14 + 2.2 * Math.max(columns, rows), 31);
    const backing = (/** @type {number} */ across, /** @type {number} */ down) =>
      svg("rect", { class: "backing", x: -margin, y: -margin, width: across, height: down });
    fill(columnLabels, backing(width, margin), letters);
    fill(rowLabels, backing(margin, height), numbers);
    const coordinates = svg(
      "g",
      { class: "coordinates", "aria-hidden": true, "font-size": size },
      columnLabels,
      rowLabels,
    );
    set(picture, { viewBox: `${-margin} ${-margin} ${width} ${height}` });
    fill(
      picture,
      plate,
      look.backdrop(columns, rows),
      trail,
      dominoes,
      cells.map(({ node }) => node),
      coordinates,
    );
    element.style.setProperty("--columns", String(columns));
    element.style.setProperty("--shape", String(width / height));
    element.classList.toggle("large-board", Math.max(columns, rows) > largestUnscrolled);
    if (!pick) return;
    const nodes = cells.map(({ node }) => node);
    roving(nodes, columns, pick);
    scroller.scrollTo(
      (scroller.scrollWidth - scroller.clientWidth) / 2,
      (scroller.scrollHeight - scroller.clientHeight) / 2,
    );
  }

  /** Keeps the letters and numbers at the edges of a board that is scrolled. */
  function pinLabels() {
    const scale = (100 * shown.diagram.length + 2 * margin) / picture.getBoundingClientRect().height;
    set(columnLabels, {
      transform: `translate(0 ${scroller.scrollTop * scale})`,
      class: scroller.scrollTop > 0 && "pinned",
    });
    set(rowLabels, {
      transform: `translate(${scroller.scrollLeft * scale} 0)`,
      class: scroller.scrollLeft > 0 && "pinned",
    });
  }

  /** @param {Scene} scene */
  function show(scene) {
    const [rows, columns, marks] = [scene.diagram.length, scene.diagram[0].length, scene.diagram.flat()];
    if (rows !== shown.diagram.length || marks.length !== cells.length) build(columns, rows);
    const moved = String(scene.moves) !== String(shown.moves);
    shown = scene;
    set(picture, { "data-turn": scene.turn });
    cells.forEach((cell, i) => {
      const classes = markClasses(cell.name, scene);
      const description = [cell.name, look.describe(marks[i]), ...describeMarks(cell.name, scene)].join(", ");
      const drawn = [marks[i], classes, description, scene.legal?.includes(cell.name) && scene.turn].join();
      if (drawn === cell.drawn) return;
      cell.drawn = drawn;
      set(cell.node, { class: `cell ${classes}` });
      fill(cell.content, look.paint(marks[i], cell.name, scene), badges(cell.name, scene));
      if (pick)
        set(cell.node, {
          role: "button",
          "aria-label": description,
          "aria-disabled": !scene.legal?.includes(cell.name),
        });
    });
    const last = cells.find(({ node }) => node.classList.contains("last"));
    if (pick && last && moved) reveal(last.node);
    fill(trail, look.trail?.(scene, centre));
    const pairs = (scene.pairs ?? []).map((pair) => `M${pair.map(centre).join("L")}`);
    fill(
      dominoes,
      pairs.flatMap((d) => [svg("path", { class: "domino-edge", d }), svg("path", { class: "domino", d })]),
    );
    pieces?.show(scene);
  }

  /**
   * Scrolls a board that is larger than the screen, if a cell is out of sight.
   * @param {SVGElement} node
   */
  function reveal(node) {
    const [cell, view] = [node.getBoundingClientRect(), scroller.getBoundingClientRect()];
    if (cell.left < view.left + cell.width / 2 || cell.right > view.right)
      scroller.scrollLeft += cell.left - (view.left + view.right - cell.width) / 2;
    if (cell.top < view.top + cell.height / 2 || cell.bottom > view.bottom)
      scroller.scrollTop += cell.top - (view.top + view.bottom - cell.height) / 2;
  }

  return { element, show };
}

/**
 * @param {string} family
 * @param {Scene} scene
 * @param {{label?: string, tray?: boolean}} [options]
 */
export function picture(family, scene, options) {
  const board = createBoard(family, null, options);
  board.show(scene);
  return board.element;
}
