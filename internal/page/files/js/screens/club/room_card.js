// The small boards on which a teacher follows a meeting's games.

import { picture } from "../../boards/board.js";
import { say, tableName } from "../../i18n.js";
import { link } from "../../link.js";
import { anchor, button, buttonSaying, h } from "../../nodes.js";
import { details, remark } from "../../parts/blocks.js";
import { order } from "./visit.js";

/**
 * @param {api.Overseen} overseen
 * @param {string} label
 */
export const smallBoard = ({ room, family, diagram, winning }, label) =>
  picture(family, { diagram, winning, moves: room.moves }, { label, tray: false });

/**
 * @param {api.Room} room
 * @param {number} player
 */
const nameAt = ({ seats }, player) => seats[player - 1].nickname || say("player.numbered", { number: player });

/**
 * The ID of a message. Each takes one line, so a card is as tall whatever happens in its game.
 * @param {api.Room} room
 * @param {number} player
 * @param {boolean} isLed The seat's tablet is following the teacher.
 */
function stateOf({ over, winner, turn, seats }, player, isLed) {
  const { taken, connected } = seats[player - 1];
  if (over && !winner) return "value.draw";
  if (over) return winner === player ? "value.win" : "value.loss";
  if (!taken) return "class.free";
  if (!connected) return isLed ? "class.led" : "class.away";
  return turn === player ? "class.to_play" : "class.connected";
}

/** @param {api.Room} room */
function roomOrders(room) {
  const { id } = room;
  const mayClear = room.on_desk && (room.over || !room.tournament);
  const clear = () => order("clearTable", { id });
  return [
    mayClear && button("class.clear", clear, { "data-key": `clear ${id}` }),
    anchor("club.correct", link("game", { id })),
    room.tournament && anchor("tournament.heading", link("tournament", { id: room.tournament })),
  ];
}

/**
 * @param {api.Overseen} overseen
 * @param {number} player
 */
function seatOrders({ room, guests }, player) {
  const seat = { id: room.id, player };
  const named = { player: nameAt(room, player) };
  const removeNickname = () => order("removeNickname", seat, { question: say("class.sure_unname", named) });
  return [
    room.seats[player - 1].taken && buttonSaying(say("class.free_seat", named), () => order("freeSeat", seat)),
    guests[player - 1] && buttonSaying(say("class.unname", named), removeNickname),
  ];
}

/**
 * A table keeps its card from one game to the next.
 * @param {api.Overseen} overseen
 */
const placeOf = ({ room }) => room.table || room.id;

/**
 * @param {api.Overseen} overseen
 * @param {boolean[]} led Says of each seat that its tablet is following the teacher.
 */
function roomCard(overseen, led) {
  const { room, onWood } = overseen;
  const place = room.table ? tableName(room.table) : `${say("class.room")} ${room.id}`;
  const title = onWood ? say("club.wooden") : place;
  const href = onWood ? link("game", { id: room.id }) : link("room", { id: room.id, past: 1 });
  const seats = [1, 2].map((player) =>
    h(
      "li",
      { "data-player": player, "data-connected": room.seats[player - 1].connected, "data-won": room.winner === player },
      h("strong", nameAt(room, player)),
      h("span.presence", say(stateOf(room, player, led[player - 1]))),
    ),
  );
  // The seats' orders come and go, so they are last: an order that ends a game must not slide under a finger.
  const orders = [roomOrders(room), seatOrders(overseen, 1), seatOrders(overseen, 2)];
  return h(
    "section.card",
    { "data-key": placeOf(overseen) },
    h("h3", h("a", { href }, title)),
    onWood ? remark(`${overseen.family}.title`) : smallBoard(overseen, title),
    h("ul.seats", seats),
    details(say("class.manage"), {}, h("div.actions", orders)),
  );
}

/**
 * Returns a function that draws a card for each room. Each keeps its place, and new ones go to the end.
 * @returns {(rooms: api.Overseen[], followers: api.Follower[]) => Nodes}
 */
export function roomCards() {
  /**
   * There may be hundreds, so a card is made anew only when its room has changed.
   * @type {Map<string | number, {of: string, card: Nodes}>}
   */
  const drawn = new Map();
  return (rooms, followers) => {
    const places = new Set(rooms.map(placeOf));
    for (const place of drawn.keys()) {
      if (!places.has(place)) drawn.delete(place);
    }
    for (const overseen of rooms) {
      const place = placeOf(overseen);
      const led = [0, 1].map((i) => followers.some(({ room, seats }) => room === overseen.room.id && seats[i]));
      const of = JSON.stringify([overseen, led]);
      if (drawn.get(place)?.of !== of) drawn.set(place, { of, card: roomCard(overseen, led) });
    }
    const cards = [...drawn.values()].map(({ card }) => card);
    return h("div.rooms", cards);
  };
}
