// The card of a room's screen on which players sit down.

import { signedIn } from "../card.js";
import { say, tableName } from "../i18n.js";
import { anchor, button, buttonSaying, h } from "../nodes.js";
import { details, dotted, remark } from "../parts/blocks.js";
import { textField } from "../parts/choices.js";
import { whoIsPlaying } from "../parts/pupils.js";

/** @import {RoomScreen} from "./room.js" */

/**
 * The ID of the message that says where a seat's player is.
 * @param {api.RoomView} live
 * @param {number} player
 */
export function presenceOf({ room, me, shared }, player) {
  const { taken, connected } = room.seats[player - 1];
  if (!taken) return "class.free";
  if (shared) return "class.on_this_tablet";
  if (player === me) return "page.you";
  if (connected) return "class.connected";
  return room.rematch ? "class.in_rematch" : "class.away";
}

/** @param {api.RoomView} live */
function seatList(live) {
  const { signs, players } = live.view.game;
  const seats = live.room.seats.map((seat, i) =>
    h(
      "li",
      { "data-player": i + 1, "data-connected": seat.connected || i + 1 === live.me },
      h("span.token", { "aria-hidden": true }, signs[i]),
      h("strong", players[i]),
      h("span.presence", say(presenceOf(live, i + 1))),
    ),
  );
  return h("ul.seats", seats);
}

/**
 * Only a tournament's seat goes by its player's name. Any other is whose its next player says.
 * @param {api.RoomView} live
 * @param {number} player
 */
function seatName({ room, view: { game } }, player) {
  if (room.tournament || !room.seats[player - 1].nickname) return game.players[player - 1];
  const sign = game.signs[player - 1];
  return sign === String(player) ? say("player.numbered", { number: player }) : sign;
}

/**
 * A button for each free seat, for a guest or for whoever signed in.
 * @param {RoomScreen} screen
 */
function seatButtons(screen) {
  const { live } = screen;
  const asksName = !live.room.tournament && (!signedIn() || live.me > 0);
  const buttons = live.mayTake.map((player) => {
    const label = say("class.sit", { player: seatName(live, player) });
    const sit = screen.seatNotice.listener(() => screen.sit(player));
    return buttonSaying(label, sit, { class: "primary", "data-key": player });
  });
  return [
    asksName && textField("class.nickname", screen, "nickname"),
    signedIn() && !live.me && whoIsPlaying(),
    h("div.actions", buttons),
  ];
}

/**
 * The names of those who are here. The one that is tapped gets the first free seat.
 * @param {RoomScreen} screen
 */
function nameButtons(screen) {
  const { room, me, mayTake } = screen.live;
  const [player] = mayTake;
  const isElsewhere = (/** @type {api.Attendee} */ { table }) => table > 0 && table !== room.table;
  const buttons = screen.names.map((pupil) => {
    const { id, name, table } = pupil;
    const isSeated = room.seats.some((seat) => seat.taken && seat.nickname === name);
    const sit = screen.seatNotice.listener(() => screen.sit(player, id));
    const label = dotted(name, isElsewhere(pupil) && tableName(table));
    return buttonSaying(label, sit, { "data-key": id, "aria-disabled": isSeated || isElsewhere(pupil) });
  });
  return [
    h("h3", say(me ? "class.tap_opponent" : "class.tap_name")),
    me > 0 && remark("class.or_own_tablet"),
    h("div.name-buttons", buttons),
    screen.names.some(isElsewhere) && remark("class.seated_elsewhere"),
  ];
}

/** @param {RoomScreen} screen */
function waysToSit(screen) {
  const { room, me, mayTake } = screen.live;
  if (mayTake.length === 0) return null;
  const fold = (/** @type {string} */ title) => details(say(title), {}, seatButtons(screen));
  if (screen.offersNames) {
    const hasCard = signedIn() && !me;
    return hasCard ? [seatButtons(screen), nameButtons(screen)] : [nameButtons(screen), fold("class.not_listed")];
  }
  const mayHaveNames = !screen.atDesk && room.on_desk && !room.over && !room.tournament;
  return [
    mayHaveNames && screen.deskLink && h("p", anchor("class.tap_name", screen.deskLink)),
    me ? fold("class.share_tablet") : seatButtons(screen),
  ];
}

/** @param {RoomScreen} screen */
export function seatingCard(screen) {
  const { live, leave, changeName } = screen;
  const { room, me, shared, mayLeave } = live;
  const title = room.table ? tableName(room.table) : dotted(say("class.room"), room.id);
  const mayBeAnother = room.tournament && me > 0 && !shared && !signedIn();
  const small = { class: "small" };
  return h(
    "section.card.seating",
    h("div.row", h("h2", title), mayLeave && button("class.leave", leave, small)),
    seatList(live),
    screen.seatNotice.nodes(),
    waysToSit(screen),
    mayBeAnother && h("p", buttonSaying(say("tournament.not_me", { name: seatName(live, me) }), changeName, small)),
  );
}
