import assert from "node:assert/strict";
import { test } from "node:test";
import { link } from "../files/js/link.js";
import { stepButtons } from "../files/js/parts/moves.js";
import { describe } from "../files/js/parts/stage.js";
import { crossPoints, diagramAfter, unpack } from "../files/js/report/games.js";
import { linkIn } from "../files/js/screens/open.js";
import { statusOf, toolbar } from "../files/js/screens/play.js";
import { partsOf } from "../files/js/screens/puzzle.js";
import { matchLink } from "../files/js/screens/setup.js";
import { offeredIn } from "./nodes.js";

const viewWith = ({ board, ...changes } = {}) => ({
  game: { family: "velha", players: ["X", "O"] },
  board: { turn: 1, over: false, winner: 0, ending: "", ...board },
  imagined: [],
  terms: {},
  user: 1,
  back: "",
  helpOn: true,
  mayMove: true,
  mayUndo: true,
  ...changes,
});

const won = { finished: true, mayMove: false, board: { over: true, winner: 1, ending: "Three in a row." } };

test("the status speaks to the person at the screen", () => {
  assert.deepEqual(describe(viewWith(), 1), ["page.your_turn", "board.task_mark"]);
  assert.deepEqual(describe(viewWith(), 0), ["page.turn", "board.task_mark"]);
  assert.deepEqual(describe(viewWith(), -1), ["page.turn", ""]);
  assert.deepEqual(describe(viewWith(won), 1), ["page.you_won", "Three in a row."]);
  assert.equal(describe(viewWith(won), 2)[0], "page.won");
});

test("a win with no help beats the level, but not one in analysis", () => {
  const terms = { beaten: true, computer: "club" };
  assert.equal(statusOf(viewWith({ ...won, terms }))[0], "course.beaten");
  assert.equal(statusOf(viewWith({ ...won, terms, analysis: {} }))[0], "page.won");
});

test("help is offered unless it is switched off", () => {
  const offered = (changes) => offeredIn(toolbar(viewWith(changes), () => {}));
  assert.deepEqual(offered({}), ["page.restart", "page.undo", "page.hint", "page.analysis"]);
  assert.deepEqual(offered({ helpOn: false }), ["page.restart", "page.undo"]);
  assert.deepEqual(offered({ ...won, back: "#/homework" }), [
    "page.again",
    "page.go_back",
    "page.review",
    "page.analysis",
  ]);
});

test("a lesson goes on only once its step is solved, and its last leads back", () => {
  const offered = (lesson) => offeredIn(partsOf(viewWith({ lesson, back: "#/homework" }), () => {}, {}).buttons);
  assert.ok(!offered({ task: { solved: false } }).includes("course.next"));
  assert.equal(offered({ task: { solved: true } }).pop(), "course.next");
  assert.equal(offered({ task: { solved: true }, last: true }).pop(), "page.go_back");
});

test("the steps through a line stop at its ends", () => {
  const offered = (at) => offeredIn(stepButtons({ moves: ["a1", "b2"], at }, () => {})).join("");
  assert.deepEqual([0, 1, 2].map(offered), ["›»", "«‹›»", "«‹"]);
});

test("a match's link has its terms", () => {
  assert.equal(matchLink("velha", { vs: "friend", first: "lot" }), "#/play?game=velha");
  assert.equal(matchLink("velha", { vs: "club", first: "opponent" }), "#/play?game=velha&vs=club&side=2");
  assert.equal(matchLink("velha", { vs: "club", first: "lot" }), "#/play?game=velha&vs=club&lot=1");
});

test("a link is readable, and is found again in a message", () => {
  const hash = link("play", { game: "rastros:7", moves: ["d4", "c3"], vs: "" });
  assert.equal(hash, "#/play?game=rastros:7&moves=d4,c3");
  assert.equal(linkIn(`Look (https://school.example/${hash}).`), hash);
  assert.equal(linkIn("#/play?game=rastros:5&board=....2/1...."), "#/play?game=rastros:5&board=....2/1....");
  assert.equal(linkIn("01: d4 c3"), "");
});

test("the report replays a game from its changes, and adds up the points", () => {
  const data = { names: ["ana", "rui"], texts: [""] };
  const game = unpack({ p: [1, 0], w: 1, m: "a1b1 b1a1", c: "1 0 . 1 P,2 0 Q 1 .", e: 0 }, 0, data);
  assert.equal(game.title, "rui 1–0 ana");
  assert.deepEqual(game.movers, [1, 2]);
  assert.deepEqual(diagramAfter([["P", "."]], game, 1), [[".", "P"]]);
  assert.deepEqual(crossPoints(data.names, [game, { ...game, winner: 0 }]), [
    [0, 0.5],
    [1.5, 0],
  ]);
});
