// Screens for the whole class to see. They have QR codes, and never the teacher's secret.

import { call } from "../call.js";
import { button, fill, h } from "../dom.js";
import { say } from "../i18n.js";
import { link, reachable } from "../link.js";
import { qrCode } from "../parts/share.js";
import { ask } from "../server.js";

/** @import {Visit} from "../types.js" */

/** @param {Visit} visit */
export async function projector({ root, signal }) {
  const start = await call("start", () => ({}), signal); // the addresses may have changed
  const address = reachable(start);
  const others = start.addresses.filter((other) => other !== address);
  fill(
    root,
    h(
      "div",
      { class: "poster" },
      h("h1", {}, say("class.come")),
      address ? [await qrCode(address, signal), h("p", { class: "address" }, address)] : h("p", {}, say("page.only_here")),
      others.length > 0 && h("p", { class: "quiet" }, say("class.other_addresses", { addresses: others.join(", ") })),
    ),
  );
}

/** @param {Visit} visit */
export async function tables({ root, signal }) {
  const hall = await ask("hall", "", {}, signal);
  const address = reachable(hall);
  const open = hall.rooms.filter(({ room }) => room.table && !room.over).sort((a, b) => a.room.table - b.room.table);
  const cards = open.map(async ({ room, family }) =>
    h(
      "figure",
      {},
      h("h2", {}, say("class.table", { number: room.table })),
      address && (await qrCode(`${address}/${link("room", { id: room.id })}`, signal)),
      h("figcaption", {}, h("p", { class: "code" }, room.id), say(`${family}.title`), h("br"), address),
    ),
  );
  fill(
    root,
    h(
      "div",
      { class: "row unprinted" },
      h("h1", {}, say("class.table_codes")),
      h("a", { class: "button", href: link("teacher") }, say("class.heading")),
      button(say("page.print"), () => window.print(), { class: "primary" }),
    ),
    !address && h("p", {}, say("page.only_here")),
    open.length ? h("div", { class: "sheet table-cards" }, await Promise.all(cards)) : h("p", {}, say("class.no_tables")),
  );
}
