import { picture } from "../boards/board.js";
import { button, download, fill, h, set, write } from "../dom.js";
import { say } from "../i18n.js";
import { go, link, reachable, stay } from "../link.js";
import { createBoardCheck, form, gameChoices } from "../parts/choices.js";
import { createNotice } from "../parts/notice.js";
import { redraw } from "../redraw.js";
import { ask, inView, newKey, teachersFile } from "../server.js";
import { remember } from "../storage.js";
import { pause } from "../transport.js";

/** @import {Order, Overseen} from "api" */
/** @import {Visit} from "../types.js" */
/** @typedef {(order: Order, question?: string) => unknown} Give */

const pageOfRooms = 120;

/**
 * @param {Overseen} overseen
 * @param {Give} order
 */
function roomCard({ room, family, diagram, winning }, order) {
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
    picture(family, { diagram, winning, moves: room.moves }, { label: title, tray: false }),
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
export async function teacher({ root, params, start, signal, fail }) {
  // The secret leaves the address at once, since this screen too may be seen.
  if (params.has("secret")) remember("teacher", params.get("secret"));
  stay(link("teacher"));
  const notice = createNotice();
  const [grid, address, empty] = [h("div", { class: "rooms" }), h("p"), h("p", { class: "quiet" }, say("class.no_rooms"))];
  /** @type {Map<string, {element: HTMLElement, drawn: string}>} */
  const cards = new Map();
  let [most, helpOn, game] = [pageOfRooms, true, "rastros:7"];

  /** @type {Give} */
  const order = (given, question) =>
    (!question || confirm(question)) &&
    notice.attemptOnce(async () => {
      await ask("order", "", given, signal, { once: true }); // a seat freed later might be another pupil's
      await update();
    });
  const help = button(say("class.help_off"), () => order({ order: helpOn ? "help-off" : "help-on" }));
  const more = button(say("class.more"), () => {
    most += pageOfRooms;
    notice.attempt(update);
  });

  async function update() {
    const hall = await ask("hall", String(most), {}, signal);
    [helpOn, start.addresses] = [hall.helpOn, hall.addresses];
    write(set(help, { class: !helpOn && "primary" }), say(helpOn ? "class.help_off" : "class.help_on"));
    write(address, reachable(hall) ? say("class.pupils_open", { address: reachable(hall) }) : say("page.only_here"));
    more.hidden = hall.total <= most;
    const present = new Set(hall.rooms.map(({ room }) => room.id));
    for (const [id, { element }] of cards) {
      if (!present.has(id) && cards.delete(id)) element.remove();
    }
    // A card keeps its place, and new ones go to the end.
    const byTable = hall.rooms.sort(
      ({ room: a }, { room: b }) => Number(a.over) - Number(b.over) || (a.table || Infinity) - (b.table || Infinity) || 0,
    );
    for (const overseen of byTable) {
      const card = cards.get(overseen.room.id) ?? { element: grid.appendChild(h("section", { class: "card" })), drawn: "" };
      if (card.drawn !== JSON.stringify(overseen)) redraw(card.element, roomCard(overseen, order));
      cards.set(overseen.room.id, { ...card, drawn: JSON.stringify(overseen) });
    }
    empty.hidden = cards.size > 0;
  }

  async function keepUpdating() {
    for (;;) {
      await pause(1500, signal);
      await inView(signal);
      await update();
    }
  }

  /**
   * @param {"results" | "games"} what
   * @param {string} name
   */
  const fetchFile = (what, name) => notice.attemptOnce(async () => download(await teachersFile(what, signal), name));
  const count = h("input", { type: "number", min: 1, max: 200, value: 15, required: true });
  const [board, aboutTables, key] = [createBoardCheck(signal), createNotice(), newKey()];

  async function openTables() {
    if (!count.reportValidity() || !(await board.check(game))) return;
    await ask("tables", "", { game, count: Number(count.value), key }, signal);
    go(link("tables"));
  }
  const opening = form(
    () => aboutTables.attemptOnce(openTables),
    gameChoices(start, game, (name) => {
      game = name;
      board.preview(name);
    }),
    board.element,
    h(
      "div",
      { class: "row" },
      h("label", { class: "field" }, say("class.how_many"), count),
      h("button", { class: "primary" }, say("class.open_tables")),
    ),
    aboutTables.element,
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
    empty,
    grid,
    more,
  );
  keepUpdating().catch(fail);
}
