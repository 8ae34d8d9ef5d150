// How a room's game ended, where the board does not show it.
import { say } from "../i18n.js";

/** @import {Room, View} from "api" */

/**
 * @param {Room} room
 * @param {string[]} players
 */
export function endingOf({ awarded, resigned }, players) {
  if (awarded) return say("class.awarded");
  return resigned ? say("class.resigned", { player: players[resigned - 1] }) : "";
}

/**
 * Adds that ending to a view of the room's last position.
 * @param {View} view
 * @param {Room} [room]
 * @returns {View}
 */
export function withEnding(view, room) {
  const ending = room && endingOf(room, view.game.players);
  if (!ending || view.analysis || view.imagined.length || String(view.board.moves) !== String(room.moves)) return view;
  return { ...view, finished: true, board: { ...view.board, over: true, winner: room.winner, ending, legal: [] } };
}
