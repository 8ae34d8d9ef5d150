// What a teacher prints for a club.

import { dateOf, say, tableName } from "../../i18n.js";
import { go, link, reachable } from "../../link.js";
import { h } from "../../nodes.js";
import { dotted, paragraph, printBar } from "../../parts/blocks.js";
import { field } from "../../parts/choices.js";
import { qrCode } from "../../parts/share.js";
import { usualTables } from "./meeting_form.js";
import { latestRound, pairingsOf, roundTitle, standingsOf, titleOf } from "./standings.js";

/**
 * A sheet of codes to cut out.
 * @param {{title: string, hash: string, code: string, note?: string}[]} slips
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function slipSheet(slips, address, signal) {
  const figures = slips.map(async ({ title, hash, code, note }) =>
    h(
      "figure",
      h("h2", title),
      address && (await qrCode(`${address}/${hash}`, signal)),
      h("figcaption", h("p.code", code), note && [note, h("br")], address),
    ),
  );
  return [!address && h("p.unprinted", say("page.only_here")), h("div.sheet.table-cards", await Promise.all(figures))];
}

/**
 * The desks' codes.
 * @param {ClubVisit} visit
 */
export async function tables({ params, signal, ask, show }) {
  const hall = await ask("hall");
  const desks = hall.desks.slice(0, Number(params.get("count")) || hall.opened || usualTables);
  const slips = desks.map((code, i) => ({ title: tableName(i + 1), hash: link("room", { id: code }), code }));
  const sheet = await slipSheet(slips, reachable(hall), signal);

  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    if (target.reportValidity()) go(link("tables", { count: target.value }));
  }
  const count = h("input", { type: "number", min: 1, max: hall.desks.length, value: desks.length, onchange });
  show(() => [
    printBar(say("class.table_codes")),
    h("div.unprinted", paragraph("club.about_desks"), field("class.how_many", count)),
    sheet,
  ]);
}

/**
 * The cards of a class, or of one of its pupils.
 * @param {ClubVisit} visit
 */
export async function cards({ params, signal, ask, show }) {
  const [hall, group] = await Promise.all([ask("hall"), ask("class", { id: params.get("class") ?? "" })]);
  const pupils = group.pupils.filter(({ id }) => !params.has("pupil") || id === params.get("pupil"));
  const slips = pupils.map(({ name, card }) => ({
    title: name,
    hash: link("card", { code: card }),
    code: card.replace(/(.{4})(?=.)/g, "$1 "), // in groups of four
    note: group.name,
  }));
  const sheet = await slipSheet(slips, reachable(hall), signal);
  show(() => [printBar(say("club.cards")), h("p.unprinted", say("club.about_cards")), h("div.pupil-cards", sheet)]);
}

const podium = ["tournament.first_place", "tournament.second_place", "tournament.third_place"];

/**
 * @param {api.Projection} projection
 * @param {api.Place} standing
 */
function diploma({ tournament: event, title }, { place, number }) {
  const date = dateOf(event.day, { day: "numeric", month: "long", year: "numeric" });
  return h(
    "section.sheet.diploma",
    h("h2", say("tournament.diploma")),
    h("p.honoured", event.players[number - 1].name),
    h("p.feat", say(podium[place - 1] ?? "tournament.took_part")),
    h("p", titleOf(event), h("br"), title, h("br"), date),
    h("p.signature", say("tournament.signature")),
  );
}

/**
 * Whoever played a game gets a diploma, unless their name was erased.
 * @param {api.Tournament} event
 */
function honoured({ rounds, standings, players }) {
  const games = rounds.flatMap((round) => round.tables);
  const played = new Set(games.flatMap(({ player1, player2 }) => [player1, player2]));
  return standings.filter(({ number }) => played.has(number) && players[number - 1].name);
}

/**
 * A tournament's pairings, standings or diplomas.
 * @param {ClubVisit} visit
 */
export async function printout({ id, params, ask, show }) {
  const projection = await ask("projection", { id });
  const { tournament: event, title } = projection;
  const what = params.get("what");
  if (what === "diplomas") {
    const diplomas = honoured(event).map((standing) => diploma(projection, standing));
    return show(() => [printBar(say("tournament.diplomas")), diplomas]);
  }
  const round = latestRound(event);
  const pairings = round ? pairingsOf(event, round) : paragraph("club.none_yet");
  const heading = say(what === "pairings" ? "tournament.pairings" : "tournament.standings");
  const about = dotted(title, heading, round && roundTitle(event, event.rounds.length));
  const table = what === "pairings" ? pairings : standingsOf(event);
  show(() => [printBar(heading), h("div.sheet", h("h2", titleOf(event)), h("p", about), table)]);
}
