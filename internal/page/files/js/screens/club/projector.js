// Screens for the whole class to see. They need no secret, and never show one.
import { picture } from "../../old/boards/board.js";
import { call } from "../../call.js";
import { fill, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { reachable } from "../../link.js";
import { qrCode } from "../../old/parts/share.js";
import { redraw } from "../../redraw.js";
import { ask } from "../../server.js";
import { keepFresh, section } from "./frame.js";
import { pairingsOf, standingsOf, titleOf } from "./standings.js";

/** @import {Overseen, Projection} from "api" */
/** @import {Visit} from "../../types.js" */

/** @param {Visit} visit */
async function invitation({ root, signal }) {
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

/** @param {Overseen} overseen */
function liveBoard({ room, family, diagram, winning }) {
  const label = say("class.table", { number: room.table });
  const names = room.seats.map(({ nickname }) => nickname).join(" – ");
  return h(
    "figure",
    { "data-key": room.id },
    picture(family, { diagram, winning, moves: room.moves }, { label, tray: false }),
    h("figcaption", {}, h("strong", {}, label), ` ${names}`),
  );
}

/** @param {Projection} projection */
function scoreboard({ tournament: event, title, boards }) {
  const [round] = event.rounds.slice(-1);
  const live = boards.filter(({ room }) => room.moves.length > 0);
  return [
    h("div", { class: "row" }, h("h1", {}, titleOf(event)), title),
    h(
      "div",
      { class: "scoreboard" },
      round &&
        h(
          "section",
          { class: "card", "data-key": "round" },
          h("h2", {}, say("tournament.round", { number: event.rounds.length })),
          pairingsOf(event, round),
        ),
      live.length > 0 && h("div", { class: "live-boards" }, live.map(liveBoard)),
      section("tournament.standings", standingsOf(event)),
    ),
  ];
}

/** @param {Visit} visit */
export async function projector(visit) {
  const id = visit.params.get("id");
  if (!id) return invitation(visit);
  const shown = h("div");
  await keepFresh(
    visit,
    (during) => ask("projection", { id }, during, { token: "" }),
    (projection) => redraw(shown, scoreboard(projection)),
  );
  fill(visit.root, shown);
}
