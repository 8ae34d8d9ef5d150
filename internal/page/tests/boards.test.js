import assert from "node:assert/strict";
import { test } from "node:test";
import { layoutOf, picture } from "../files/js/boards/board.js";
import { afterKey } from "../files/js/boards/grid.js";
import { LiveBoard } from "../files/js/boards/live.js";
import { looks, pictured, spelt } from "../files/js/boards/looks.js";
import { diagramOf, markClasses } from "../files/js/boards/marks.js";
import { afterTap, inTaps } from "../files/js/boards/steps.js";
import { tagsIn, textOf } from "./nodes.js";

const fromCellToCell = ["a1a2", "a1b2", "c1c2"];

test("a cell or a piece is a whole move at one tap", () => {
  assert.equal(afterTap(["a1", "a10"], [], "a1").move, "a1");
  assert.equal(afterTap(["blsf"], [], "blsf").move, "blsf");
});

test("a move from a cell to a cell takes two taps, and the first can be changed or let go", () => {
  assert.deepEqual(afterTap(fromCellToCell, [], "a1"), { chosen: ["a1"] });
  assert.deepEqual(afterTap(fromCellToCell, ["a1"], "b2"), { move: "a1b2", chosen: [] });
  assert.deepEqual(afterTap(fromCellToCell, ["a1"], "c1"), { chosen: ["c1"] });
  assert.deepEqual(afterTap(fromCellToCell, ["a1"], "a1"), { chosen: [] });
});

test("a cell to tap has the value of the best move through it", () => {
  const scene = { legal: fromCellToCell, values: { a1a2: "win", a1b2: "loss", c1c2: "loss" }, turns: { a1a2: 2 } };
  assert.deepEqual(inTaps(scene).legal, ["a1", "c1"]);
  assert.deepEqual(inTaps(scene).values, { a1: "win", c1: "loss" });
  assert.equal(inTaps(scene).turns.a1, 2);
  assert.deepEqual(inTaps(scene, ["a1"]).legal, ["a1", "c1", "a2", "b2"]);
  assert.deepEqual(inTaps(scene, ["a1"]).values, { a2: "win", b2: "loss" });
});

test("a board forgets a first tap when other moves become legal", () => {
  const picked = [];
  const board = new LiveBoard((move) => picked.push(move));
  const diagram = diagramOf("X.X ... ...");
  board.nodes("velha", { diagram, legal: fromCellToCell });
  board.tap("a1");
  board.tap("a2");
  board.tap("a1");
  board.nodes("velha", { diagram, legal: ["c1c2"] });
  assert.deepEqual(board.chosen, []);
  assert.deepEqual(picked, ["a1a2"]);
});

test("the last move is the latest that names a cell", () => {
  assert.equal(markClasses("a1", { moves: ["blsf", "a1", "tdce"] }), "last");
  assert.equal(markClasses("a1", { moves: ["a1", "a10"] }), "");
  assert.equal(markClasses("a1", { moves: ["a1b2"] }), "last");
});

test("each family says where its first row is", () => {
  const diagram = diagramOf("... ...");
  assert.equal(layoutOf("velha", diagram).names[0], "a1");
  assert.equal(layoutOf("rastros", diagram).names[0], "a2");
});

test("every picture of the rules has a cell for each mark, and no control", () => {
  for (const [family, look] of Object.entries(looks)) {
    for (const { scene } of look.pictures) {
      const tags = tagsIn(picture(family, scene, { tray: false }));
      assert.equal(tags.filter(({ attributes }) => attributes["data-move"]).length, scene.diagram.flat().length);
      assert.ok(tags.every(({ attributes }) => attributes.role !== "button"));
    }
  }
});

test("the arrow keys stop at a grid's edges", () => {
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "x"];
  const from = (place) => keys.map((key) => afterKey(key, place, 3, 6));
  assert.deepEqual(from(0), [0, 1, 0, 3, 0, 2, undefined]);
  assert.deepEqual(from(5), [4, 5, 2, 5, 3, 5, undefined]);
});

test("only Quarto's texts have pieces in them", () => {
  assert.equal(textOf(pictured("quarto", "Give blsf.")), "Give .");
  assert.equal(spelt("quarto", "blsf"), "trait.big trait.light trait.square trait.filled");
  assert.equal(pictured("velha", "Give blsf."), "Give blsf.");
});
