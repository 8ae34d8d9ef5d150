import assert from "node:assert/strict";
import { test } from "node:test";
import { statusOf } from "../files/js/screens/room_parts.js";
import { presenceOf } from "../files/js/screens/seating.js";

const here = { taken: true, connected: true };
const away = { taken: true, connected: false };
const free = { taken: false, connected: false };

const roomFor = (me, seats, changes) => ({ me, room: { id: "ABCDE", turn: 1, over: false, seats, ...changes } });

const viewWith = (board) => ({
  game: { family: "velha", players: ["Ana", "Rui"] },
  board: { turn: 1, over: false, winner: 0, ending: "", ...board },
  imagined: false,
});

test("a room's status says what its user is waiting for", () => {
  const view = viewWith();
  assert.deepEqual(statusOf(roomFor(0, [here, free]), view), ["class.choose_seat", ""]);
  assert.deepEqual(statusOf(roomFor(1, [here, free]), view), ["page.your_turn", "class.share_code"]);
  assert.deepEqual(statusOf(roomFor(1, [here, free], { table: 3 }), view), ["page.your_turn", "board.task_mark"]);
  assert.deepEqual(statusOf(roomFor(2, [away, here]), view), ["page.turn", "class.waiting"]);
  assert.deepEqual(statusOf(roomFor(0, [here, here]), view), ["page.turn", ""]);
});

test("a room's ending is the one that the server sent", () => {
  const view = viewWith({ over: true, winner: 2, ending: "Ana resigned." });
  assert.deepEqual(statusOf(roomFor(2, [away, here], { over: true }), view), ["page.you_won", "Ana resigned."]);
  assert.deepEqual(statusOf(roomFor(0, [away, here], { over: true }), view), ["page.won", "Ana resigned."]);
});

test("a seat says where its player is", () => {
  assert.equal(presenceOf(roomFor(1, [away, free]), 1), "page.you");
  assert.equal(presenceOf(roomFor(1, [here, free]), 2), "class.free");
  assert.equal(presenceOf(roomFor(1, [here, here]), 2), "class.connected");
  assert.equal(presenceOf(roomFor(1, [here, away]), 2), "class.away");
  assert.equal(presenceOf(roomFor(1, [here, away], { rematch: "FGHIJ" }), 2), "class.in_rematch");
});
