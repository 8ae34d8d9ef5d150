// The parts of a room's screen.

import { say } from "../i18n.js";
import { link, reachable } from "../link.js";
import { anchor, button, h } from "../nodes.js";
import { primary } from "../parts/blocks.js";
import { moveList, stepButtons } from "../parts/moves.js";
import { copyable, qrCode } from "../parts/share.js";
import { describe, save, stage } from "../parts/stage.js";
import { isTeacher } from "../server.js";
import { start } from "../start.js";
import { seatingCard } from "./seating.js";

/** @import {Words} from "../parts/stage.js" */
/** @import {RoomScreen} from "./room.js" */

/**
 * What the status line says of the position on the board.
 * @param {api.RoomView} live
 * @param {api.View} view
 * @returns {Words}
 */
export function statusOf({ room, me, shared }, view) {
  const [bothSides, neitherSide] = [0, -1];
  const [headline, detail] = describe(view, shared ? bothSides : me || neitherSide);
  if (room.over || view.lookingBack) return [headline, detail];
  if (room.put_away) return [say("class.put_away"), room.moves.length > 0 ? say("class.about_put_away") : ""];
  const seatIsFree = room.seats.some((seat) => !seat.taken);
  if (seatIsFree && !me) return [say("class.choose_seat"), ""];
  if (seatIsFree && !room.table) return [headline, say("class.share_code", { code: room.id })];
  const moverIsAway = room.turn !== me && !room.seats[room.turn - 1].connected;
  return [headline, moverIsAway ? say("class.waiting") : detail];
}

/**
 * @param {string} id The room's.
 * @param {AbortSignal} signal
 */
export async function invitationCard(id, signal) {
  const address = reachable(start);
  const url = `${address || location.origin}/${link("room", { id })}`;
  const code = address && (await qrCode(url, signal));
  const wayIn = address ? say("class.how_to_join", { address }) : say("page.only_here");
  return () =>
    h("section.card.invitation", h("h2", say("class.invite")), h("p.code", id), code, h("p", wayIn), copyable(url));
}

/** @param {RoomScreen} screen */
function rematchButton({ live: { room, me }, goToRematch }) {
  const forPlayer = room.rematch ? "class.join_rematch" : "class.rematch";
  const attributes = { ...primary, "data-key": "rematch", "aria-disabled": !me && !room.rematch };
  return button(me ? forPlayer : "class.watch_rematch", goToRematch, attributes);
}

/** @param {RoomScreen} screen */
function toolbar(screen) {
  const { room, view, mayResign, mayRematch, review } = screen.live;
  const mayMakeWay = screen.deskCode && (room.put_away || (room.over && !room.tournament));
  return h(
    "div.toolbar.thirds",
    button("page.download", () => save(view)),
    room.over && room.tournament && anchor("tournament.standings", link("projector", { id: room.tournament })),
    mayRematch && rematchButton(screen),
    mayMakeWay && button("class.next_players", screen.makeWay, primary),
    mayResign && button("class.resign", screen.resign),
    review && screen.helpOn && anchor("page.review", review),
    isTeacher() && anchor("club.correct", link("game", { id: room.id })),
  );
}

/** @param {RoomScreen} screen */
export function roomNodes(screen) {
  const { live, view, line, goTo, pending } = screen;
  const boardIsOutdated = view.at !== line.at;
  const { room, me, mayTake } = live;
  const isNaming = screen.offersNames && room.moves.length === 0;
  const isSeating = isNaming || (mayTake.length > 0 && !room.over && !me);
  const awaitsFriend = me > 0 && room.seats.some((seat) => !seat.taken);
  return stage({
    view,
    board: screen.board,
    scene: { ...view.board, pending, legal: boardIsOutdated ? [] : view.board.legal },
    words: isNaming && !me ? [say("class.tap_name"), ""] : statusOf(live, view),
    controls: [toolbar(screen), stepButtons(line, goTo)],
    notice: screen.notice,
    panel: [seatingCard(screen), awaitsFriend && screen.invitation?.(), moveList(line, live.view.game, goTo)],
    attributes: { "data-seating": isSeating, "data-naming": isNaming },
  });
}
