import { say } from "../i18n.js";
import { svg } from "../nodes.js";
import { diagramOf } from "./marks.js";

/**
 * @param {number} player
 * @param {number} x
 * @param {number} y
 */
const goal = (player, x, y) =>
  svg(
    "g",
    { class: `goal ${player === 1 ? "first" : "second"}`, transform: `translate(${x} ${y})`, "aria-hidden": true },
    svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 8 }),
    svg("circle", { r: 36 }),
    svg("text", String(player)),
  );

/** @param {string} colour */
const stone = (colour) =>
  svg(
    `g.stone.${colour}`,
    svg("circle.shadow", { cx: 2, cy: 4, r: 37 }),
    svg("circle.body", { r: 36 }),
    svg("path.shine", { d: "M-24-8a26 26 0 0 1 17-17" }),
  );

/** @type {Record<string, string>} */
const descriptions = { ".": "board.empty", "#": "board.black", "*": "board.white" };

/** @type {Look} */
export const rastros = {
  rowOneAtBottom: true,
  backdrop({ cells, rows }) {
    const tiles = cells.map(({ row, column, x, y }) =>
      svg((row + column) % 2 ? "rect.tile.odd" : "rect.tile", { x: x - 48, y: y - 48, width: 96, height: 96, rx: 8 }),
    );
    return [tiles, goal(1, 50, 100 * rows - 50), goal(2, 100 * rows - 50, 50)];
  },
  paint(mark, cell, scene) {
    if (mark === "#" || mark === "*") return stone(mark === "#" ? "black" : "white");
    if (scene.pending === cell) return stone("white");
    return scene.legal?.includes(cell) && svg("circle.dot", { r: mark === "." ? 13 : 44 });
  },
  trail({ moves = [] }, { cells }) {
    // The piece set out from the one black cell that no move names, if there is just one.
    const unnamed = cells.filter(({ name, mark }) => mark === "#" && !moves.includes(name));
    return unnamed.length === 1 ? [unnamed[0].name, ...moves] : moves;
  },
  describe: (mark) => (mark in descriptions ? say(descriptions[mark]) : say("board.goal", { player: mark })),
  task: (scene) => say("board.task_step", { player: String(scene.turn) }),
  cutouts: (cells) => ["*", ...Array(cells - 1).fill("#")],
  editMarks: ["#", "*"],
  edit(diagram, row, column, mark) {
    for (const cells of mark === "*" ? diagram : []) {
      if (cells.includes("*")) cells[cells.indexOf("*")] = ".";
    }
    diagram[row][column] = diagram[row][column] === mark ? "." : mark;
  },
  cover: {
    diagram: diagramOf("......2 ....... ...##.. ...*#.. ....... ....... 1......"),
    moves: ["d5", "e4", "d4"],
    legal: ["c5", "c4", "c3", "d3", "e3"],
  },
  pictures: [
    {
      scene: {
        diagram: diagramOf("....2 ..##. ..*#. ..... 1...."),
        moves: ["c4", "d3", "c3"],
        legal: ["b4", "b3", "b2", "c2", "d2"],
      },
      caption: "board.picture_step",
    },
    {
      scene: { diagram: diagramOf("....2 ...#. ..#.. .#... *...."), moves: ["c3", "b2", "a1"], winning: ["a1"] },
      caption: "board.picture_goal",
    },
    {
      scene: {
        diagram: diagramOf("*##.2 ##.#. ..... ..... 1...."),
        moves: ["c5", "b5", "b4", "a4", "a5"],
        winning: ["a5"],
      },
      caption: "board.picture_trap",
    },
  ],
};
