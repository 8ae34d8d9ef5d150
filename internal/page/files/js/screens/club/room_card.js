import { picture } from "../../old/boards/board.js";
import { button, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { link } from "../../link.js";
import { redraw } from "../../redraw.js";

/** @import {Order, Overseen, Room} from "api" */
/** @typedef {(order: Order, question?: string) => unknown} Give */

/** @param {Room} room */
const namesOf = ({ seats }) => seats.map(({ nickname }, i) => nickname || say("player.numbered", { number: i + 1 }));

/**
 * It takes one line, so a card is as tall whatever happens in its game.
 * @param {Room} room
 * @param {number} player
 */
function stateOf({ over, winner, turn, seats }, player) {
  const { taken, connected } = seats[player - 1];
  if (over) return !winner ? "value.draw" : winner === player ? "value.win" : "value.loss";
  if (!taken || !connected) return taken ? "class.away" : "class.free";
  return turn === player ? "class.to_play" : "class.connected";
}

/**
 * @param {Overseen} overseen
 * @param {Give} give
 */
function ordersFor({ room, guests }, give) {
  const { id } = room;
  const forSeats = namesOf(room).flatMap((player, i) => [
    room.seats[i].taken && button(say("class.free_seat", { player }), () => give({ order: "freeSeat", id, player: i + 1 })),
    guests[i] &&
      button(say("class.unname", { player }), () =>
        give({ order: "removeNickname", id, player: i + 1 }, say("class.sure_unname", { player })),
      ),
  ]);
  const inPlay = !room.over && room.moves.length > 0;
  return [
    room.table > 0 &&
      (room.over || !room.tournament) &&
      button(say("class.clear"), () => give({ order: "clearTable", id }, inPlay ? say("class.sure_clear") : undefined), {
        "data-key": `clear ${id}`,
      }),
    room.tournament
      ? h("a", { class: "button", href: link("tournament", { id: room.tournament }) }, say("tournament.heading"))
      : button(say("class.remove"), () => give({ order: "removeRoom", id }, say("class.sure_remove", { code: id }))),
    ...forSeats, // last, since they come and go: an order that ends a game must not slide under a finger
  ];
}

/**
 * @param {Overseen} overseen
 * @param {Give} give
 */
function roomCard(overseen, give) {
  const { room, family, diagram, winning } = overseen;
  const title = room.table ? say("class.table", { number: room.table }) : `${say("class.room")} ${room.id}`;
  const seats = room.seats.map((seat, i) =>
    h(
      "li",
      { "data-player": i + 1, "data-connected": seat.connected, "data-won": room.winner === i + 1 },
      h("strong", {}, namesOf(room)[i]),
      h("span", { class: "presence" }, say(stateOf(room, i + 1))),
    ),
  );
  return [
    h("h3", {}, h("a", { href: link("room", { id: room.id, past: 1 }) }, title)),
    picture(family, { diagram, winning, moves: room.moves }, { label: title, tray: false }),
    h("ul", { class: "seats" }, seats),
    h("details", {}, h("summary", {}, say("class.manage")), h("div", { class: "actions" }, ordersFor(overseen, give))),
  ];
}

/**
 * A card for each table or room. Each keeps its place, and new ones go to the end.
 * @param {Give} give
 */
export function createRoomCards(give) {
  const element = h("div", { class: "rooms" });
  /** @type {Map<string | number, {card: HTMLElement, drawn: string}>} */
  const cards = new Map();
  /** @param {Overseen[]} rooms */
  function show(rooms) {
    const present = new Map(rooms.map((overseen) => [overseen.room.table || overseen.room.id, overseen]));
    for (const [place, { card }] of cards) {
      if (!present.has(place) && cards.delete(place)) card.remove();
    }
    for (const [place, overseen] of present) {
      const { card, drawn } = cards.get(place) ?? { card: element.appendChild(h("section", { class: "card" })), drawn: "" };
      if (drawn !== JSON.stringify(overseen)) redraw(card, roomCard(overseen, give));
      cards.set(place, { card, drawn: JSON.stringify(overseen) });
    }
  }
  return { element, show };
}
