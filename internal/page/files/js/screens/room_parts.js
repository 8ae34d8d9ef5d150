// The parts of a room's screen.
import { signedIn } from "../card.js";
import { say } from "../i18n.js";
import { link } from "../link.js";
import { anchor, button, h } from "../nodes.js";
import { field, textInput } from "../parts/choices.js";
import { moveList, stepButtons } from "../parts/moves.js";
import { copyable } from "../parts/share.js";
import { describe, save, stage } from "../parts/stage.js";

/** @import {RoomView, View} from "api" */
/** @import {Words} from "../parts/stage.js" */
/** @import {RoomScreen} from "./room.js" */

/**
 * What the status line says of the position on the board.
 * @param {RoomView} live
 * @param {View} view
 * @returns {Words}
 */
export function statusOf({ room, me }, view) {
  const neitherSide = -1;
  const [headline, detail] = describe(view, me || neitherSide);
  if (room.over || view.lookingBack) return [headline, detail];
  const seatIsFree = room.seats.some((seat) => !seat.taken);
  if (seatIsFree && !me) return [say("class.choose_seat"), ""];
  if (seatIsFree && !room.table) return [headline, say("class.share_code", { code: room.id })];
  const moverIsAway = room.turn !== me && !room.seats[room.turn - 1].connected;
  return [headline, moverIsAway ? say("class.waiting") : detail];
}

/**
 * The ID of the message that says where a seat's player is.
 * @param {RoomView} live
 * @param {number} player
 */
export function presenceOf({ room, me }, player) {
  const { taken, connected } = room.seats[player - 1];
  if (!taken) return "class.free";
  if (player === me) return "page.you";
  if (connected) return "class.connected";
  return room.rematch ? "class.in_rematch" : "class.away";
}

/** @param {RoomView} live */
function seatList(live) {
  const { signs, players } = live.view.game;
  const seats = live.room.seats.map((seat, i) =>
    h(
      "li",
      { "data-player": i + 1, "data-connected": seat.connected || i + 1 === live.me },
      h("span", { class: "token", "aria-hidden": true }, signs[i]),
      h("strong", {}, players[i]),
      h("span", { class: "presence" }, say(presenceOf(live, i + 1))),
    ),
  );
  return h("ul", { class: "seats" }, seats);
}

/** @param {RoomScreen} screen */
function seatingCard(screen) {
  const { room, view, mayTake } = screen.live;
  const heading = room.table ? say("class.table", { number: room.table }) : say("class.room");
  const asksName = !signedIn() && mayTake.some((player) => !room.seats[player - 1].nickname);
  const sitButtons = mayTake.map((player) => {
    const label = say("class.sit", { player: view.game.players[player - 1] });
    const sit = () => screen.seatNotice.attemptOnce(() => screen.sit(player));
    return button(label, sit, { class: "primary", "data-key": player });
  });
  return h(
    "section",
    { class: "card seating" },
    h("h2", {}, `${heading} · ${room.id}`),
    seatList(screen.live),
    asksName && field("class.nickname", textInput(screen, "nickname")),
    screen.seatNotice.nodes(),
    h("div", { class: "actions" }, sitButtons),
  );
}

/** @param {RoomScreen} screen */
function invitationCard({ invitation, live: { room, me } }) {
  if (!invitation || !me || room.seats.every((seat) => seat.taken)) return null;
  const { address, url, code } = invitation;
  return h(
    "section",
    { class: "card invitation" },
    h("h2", {}, say("class.invite")),
    h("p", { class: "code" }, room.id),
    code,
    h("p", {}, address ? say("class.how_to_join", { address }) : say("page.only_here")),
    copyable(url),
  );
}

/** @param {RoomScreen} screen */
function rematchButton(screen) {
  const { room, me } = screen.live;
  const forPlayer = room.rematch ? "class.join_rematch" : "class.rematch";
  const label = say(me ? forPlayer : "class.watch_rematch");
  const follow = () => screen.seatNotice.attemptOnce(() => screen.goToRematch());
  return button(label, follow, { class: "primary", "data-key": "rematch", "aria-disabled": !me && !room.rematch });
}

/** @param {RoomScreen} screen */
function toolbar(screen) {
  const { room, mayResign, mayRematch, review } = screen.live;
  const standings = room.over && room.tournament && link("projector", { id: room.tournament });
  return h(
    "div",
    { class: "toolbar thirds" },
    button(say("page.download"), () => save(screen.live.view)),
    standings && anchor(say("tournament.standings"), standings),
    mayRematch && rematchButton(screen),
    mayResign && button(say("class.resign"), () => screen.seatNotice.attemptOnce(() => screen.resign())),
    review && screen.helpOn && anchor(say("page.review"), review),
  );
}

/** @param {RoomScreen} screen */
export function roomNodes(screen) {
  const { live, view, line, pending } = screen;
  const goTo = screen.goTo.bind(screen);
  const boardIsOutdated = view.at !== line.at;
  return stage({
    view,
    board: screen.board,
    scene: { ...view.board, pending, legal: boardIsOutdated ? [] : view.board.legal },
    words: statusOf(live, view),
    controls: [toolbar(screen), stepButtons(line, goTo)],
    notice: screen.notice,
    panel: [seatingCard(screen), invitationCard(screen), moveList(line, live.view.game, goTo)],
    attributes: { "data-seating": live.mayTake.length > 0 && !live.room.over },
  });
}
