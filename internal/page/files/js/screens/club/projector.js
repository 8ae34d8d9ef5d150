// Screens for the whole class to see. They need no secret, and never show one.

import { call } from "../../call.js";
import { say, tableName } from "../../i18n.js";
import { reachable } from "../../link.js";
import { h } from "../../nodes.js";
import { heading, paragraph, section } from "../../parts/blocks.js";
import { qrCode } from "../../parts/share.js";
import { repeat } from "../../server.js";
import { Pager, pageTime } from "./paging.js";
import { smallBoard } from "./room_card.js";
import { latestRound, pairingsOf, roundTitle, standingsOf, titleOf } from "./standings.js";

/** @param {ClubVisit} visit */
async function invitation({ signal, show }) {
  const start = await call("start", {}, signal); // the addresses may have changed
  const address = reachable(start);
  const code = address && (await qrCode(address, signal));
  const others = start.addresses.filter((other) => other !== address).join(", ");
  show(() =>
    h(
      "div.poster",
      heading("class.come"),
      code,
      address ? h("p.address", address) : paragraph("page.only_here"),
      others && h("p.quiet", say("class.other_addresses", { addresses: others })),
    ),
  );
}

/** @param {api.Overseen} overseen */
function liveBoard(overseen) {
  const { room } = overseen;
  const label = tableName(room.table);
  const names = room.seats.map(({ nickname }) => nickname).join(" – ");
  const caption = h("figcaption", h("strong", label), ` ${names}`);
  return h("figure", { "data-key": room.table }, smallBoard(overseen, label), caption);
}

/**
 * @param {api.Projection} projection
 * @param {number} bye The round in which this device's pupil has it, or 0.
 */
function scoreboard({ tournament: event, title, boards }, bye) {
  const rests = bye > 0 && bye === event.rounds.length;
  const round = latestRound(event);
  const roundHeading = h("h2", roundTitle(event, event.rounds.length));
  const begun = boards.filter(({ room }) => room.moves.length > 0);
  return h(
    "div",
    h("div.row", h("h1", titleOf(event)), title),
    rests && h("p.card", { role: "status" }, h("strong", say("tournament.your_bye", { number: bye }))),
    h(
      "div.scoreboard",
      round && h("section.card.pairings", roundHeading, pairingsOf(event, round)),
      begun.length > 0 && h("div.live-boards", { tabindex: 0 }, begun.map(liveBoard)),
      section("tournament.standings", standingsOf(event)),
    ),
  );
}

/**
 * A tournament as it goes on, or a day's in turn, or with neither the way to this server.
 * @param {ClubVisit} visit
 */
export async function projector(visit) {
  const { id, params, signal, keepFresh, fail, show } = visit;
  if (!id) return invitation(visit);
  const request = { id, turn: 0 };
  const projection = await keepFresh("projection", request, { token: "" });
  const pager = new Pager();

  async function turnPage() {
    const allSeen = pager.turn([...document.querySelectorAll(".scoreboard .tabular, .live-boards")]);
    if (!allSeen) return;
    request.turn += 1;
    await projection.refresh();
  }
  repeat(pageTime, signal, turnPage).catch(fail);
  show(() => scoreboard(projection.reply, Number(params.get("bye"))));
}
