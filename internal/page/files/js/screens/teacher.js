import { ask, pause, request } from "../api.js";
import { picture } from "../boards/board.js";
import { button, download, fill, h, refill, set, write } from "../dom.js";
import { say } from "../i18n.js";
import { go, link, reachable, stay } from "../link.js";
import { form, gameChoices } from "../parts/choices.js";
import { createNotice } from "../parts/notice.js";
import { remember } from "../storage.js";

/** @import {Room, Visit} from "../types.js" */
/** @typedef {Room & {family: string, diagram: string[][], winning: string[]}} Overseen */
/** @typedef {(body: object, question?: string) => unknown} Order */

const pageOfRooms = 120;

/**
 * @param {Overseen} room
 * @param {Order} order
 */
function roomCard(room, order) {
  const title = `${room.table ? say("class.table", { number: room.table }) : say("class.room")} · ${room.id}`;
  const names = room.seats.map(({ nickname }, i) => nickname || say("player.numbered", { number: i + 1 }));
  const result = room.winner ? say("page.won", { player: names[room.winner - 1] }) : say("page.drawn");
  const seats = room.seats.map((seat, i) =>
    h(
      "li",
      { "data-player": i + 1, "data-connected": seat.connected },
      h("strong", {}, names[i]),
      h("span", { class: "presence" }, say(!seat.taken ? "class.free" : seat.connected ? "class.connected" : "class.away")),
    ),
  );
  const orders = room.seats.flatMap((seat, i) => {
    const about = { room: room.id, player: i + 1 };
    return [
      seat.taken && button(say("class.free_seat", { player: names[i] }), () => order({ ...about, order: "free" })),
      seat.nickname !== "" && button(say("class.unname", { player: names[i] }), () => order({ ...about, order: "unname" })),
    ];
  });
  const remove = button(say("class.remove"), () =>
    order({ room: room.id, order: "remove" }, say("class.sure_remove", { code: room.id })),
  );
  return [
    h("h3", {}, h("a", { href: link("room", { id: room.id, past: 1 }) }, title)),
    picture(room.family, room, { label: title, tray: false }),
    h(
      "p",
      {},
      room.over
        ? result
        : room.seats[room.turn - 1].taken
          ? say("page.turn", { player: names[room.turn - 1] })
          : say("class.waiting"),
    ),
    h("ul", { class: "seats" }, seats),
    h("details", {}, h("summary", {}, say("class.manage")), h("div", { class: "actions" }, orders, remove)),
  ];
}

/** @param {Visit} visit */
export async function teacher({ root, params, start, signal }) {
  // The secret leaves the address at once, since this screen too may be seen.
  if (params.has("secret")) remember("teacher", params.get("secret"));
  stay(link("teacher"));
  const notice = createNotice();
  const [grid, address] = [h("div", { class: "rooms" }), h("p")];
  /** @type {Map<string, {element: HTMLElement, drawn: string}>} */
  const cards = new Map();
  let [most, helpOff, game] = [pageOfRooms, false, "rastros:7"];

  /** @type {Order} */
  const order = (body, question) =>
    (!question || confirm(question)) &&
    notice.attempt(async () => {
      await ask("/ui/teacher/order", signal, { body, once: true });
      await update();
    });
  const help = button(say("class.help_off"), () => order({ order: helpOff ? "help-on" : "help-off" }));
  const more = button(say("class.more"), () => {
    most += pageOfRooms;
    notice.attempt(update);
  });

  async function update() {
    /** @type {{rooms: Overseen[], total: number, helpOff: boolean, addresses: string[]}} */
    const hall = await ask(`/ui/teacher/rooms?most=${most}`, signal);
    [helpOff, start.addresses, start.helpOff] = [hall.helpOff, hall.addresses, false];
    write(set(help, { class: helpOff && "primary" }), say(helpOff ? "class.help_on" : "class.help_off"));
    write(address, reachable(hall) ? say("class.pupils_open", { address: reachable(hall) }) : say("page.only_here"));
    more.hidden = hall.total <= most;
    const rooms = hall.rooms.sort(
      (a, b) => Number(a.over) - Number(b.over) || (a.table || Infinity) - (b.table || Infinity) || 0,
    );
    const elements = rooms.map((room) => {
      const card = cards.get(room.id) ?? { element: h("section", { class: "card" }), drawn: "" };
      cards.set(room.id, card);
      if (card.drawn !== JSON.stringify(room)) {
        const open = card.element.querySelector("details")?.open;
        refill(card.element, roomCard(room, order));
        card.element.querySelector("details")?.toggleAttribute("open", Boolean(open));
        card.drawn = JSON.stringify(room);
      }
      return card.element;
    });
    if (elements.length === 0) fill(grid, h("p", { class: "quiet" }, say("class.no_rooms")));
    else if (elements.length !== grid.children.length || elements.some((element, i) => element !== grid.children[i]))
      fill(grid, elements);
  }

  /**
   * @param {string} what
   * @param {string} name
   */
  const fetchFile = (what, name) =>
    notice.attempt(async () =>
      download(await request(`/ui/teacher/${what}`, signal, { once: true }, (response) => response.blob()), name),
    );
  const count = h("input", { type: "number", min: 1, max: 200, value: 15, required: true });
  const opening = form(
    () =>
      notice.attempt(async () => {
        await ask("/ui/teacher/tables", signal, { body: { game, count: Number(count.value) }, once: true });
        go(link("tables"));
      }),
    gameChoices(start, game, (name) => {
      game = name;
    }),
    h(
      "div",
      { class: "row" },
      h("label", { class: "field" }, say("class.how_many"), count),
      h("button", { class: "primary" }, say("class.open_tables")),
    ),
  );

  await update();
  fill(
    root,
    h("h1", {}, say("class.heading")),
    address,
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: link("projector"), target: "_blank" }, say("class.project")),
      h("a", { class: "button", href: link("tables") }, say("class.table_codes")),
      help,
      button(say("class.results"), () => fetchFile("results", "tabuleiro.csv")),
      button(say("class.games"), () => fetchFile("games", "tabuleiro.zip")),
      button(say("class.close_tables"), () => order({ order: "close-tables" }, say("class.sure_close_tables"))),
      button(say("class.free_all"), () => order({ order: "free-all" }, say("class.sure_free_all"))),
    ),
    notice.element,
    h("details", { class: "card opening", open: cards.size === 0 }, h("summary", {}, say("class.open_tables")), opening),
    h("h2", {}, say("class.boards")),
    grid,
    more,
  );
  document.title = `${say("class.heading")} · Tabuleiro`;
  for (;;) {
    await pause(1500, signal);
    await update();
  }
}
