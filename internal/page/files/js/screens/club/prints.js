// What a teacher prints for a club.
import { fill, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { go, link, reachable } from "../../link.js";
import { printBar } from "../../old/parts/paper.js";
import { qrCode } from "../../old/parts/share.js";
import { ask } from "../../server.js";
import { dateOf, field } from "./frame.js";
import { nameOf, pairingsOf, standingsOf, titleOf } from "./standings.js";

/** @import {Place, Projection} from "api" */
/** @import {Visit} from "../../types.js" */

const usualDesks = 15;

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
      {},
      h("h2", {}, title),
      address && (await qrCode(`${address}/${hash}`, signal)),
      h("figcaption", {}, h("p", { class: "code" }, code), note && [note, h("br")], address),
    ),
  );
  return [
    !address && h("p", { class: "unprinted" }, say("page.only_here")),
    h("div", { class: "sheet table-cards" }, await Promise.all(figures)),
  ];
}

/**
 * The desks' codes.
 * @param {Visit} visit
 */
export async function tables({ root, params, signal }) {
  const hall = await ask("hall", {}, signal);
  const desks = hall.desks.slice(0, Number(params.get("count")) || hall.tables.length || usualDesks);
  const slips = desks.map((code, i) => ({
    title: say("class.table", { number: i + 1 }),
    hash: link("room", { id: code }),
    code,
  }));
  const count = h("input", {
    type: "number",
    min: 1,
    max: hall.desks.length,
    value: desks.length,
  });
  count.addEventListener("change", () => count.reportValidity() && go(link("tables", { count: count.value })));
  const about = h("div", { class: "unprinted" }, h("p", {}, say("club.about_desks")), field("class.how_many", count));
  fill(root, printBar(say("class.table_codes")), about, await slipSheet(slips, reachable(hall), signal));
}

/**
 * The cards of a class, or of one of its pupils.
 * @param {Visit} visit
 */
export async function cards({ root, params, signal }) {
  const [hall, group] = await Promise.all([
    ask("hall", {}, signal),
    ask("class", { id: params.get("class") ?? "" }, signal),
  ]);
  const slips = group.pupils
    .filter(({ id }) => id === (params.get("pupil") ?? id))
    .map(({ name, card }) => ({
      title: name,
      hash: link("card", { code: card }),
      code: card.replace(/(.{4})(?=.)/g, "$1 "),
      note: group.name,
    }));
  const sheet = await slipSheet(slips, reachable(hall), signal);
  fill(
    root,
    printBar(say("club.cards")),
    h("p", { class: "unprinted" }, say("club.about_cards")),
    h("div", { class: "pupil-cards" }, sheet),
  );
}

const podium = ["tournament.first_place", "tournament.second_place", "tournament.third_place"];

/**
 * @param {Projection} projection
 * @param {Place} standing
 */
const diploma = ({ tournament: event, title }, { place, number }) =>
  h(
    "section",
    { class: "sheet diploma" },
    h("h2", {}, say("tournament.diploma")),
    h("p", { class: "honoured" }, nameOf(event, number)),
    h("p", { class: "feat" }, say(podium[place - 1] ?? "tournament.took_part")),
    h("p", {}, titleOf(event), h("br"), title, h("br"), dateOf(event.day, { day: "numeric", month: "long", year: "numeric" })),
    h("p", { class: "signature" }, say("tournament.signature")),
  );

/**
 * A tournament's pairings, standings or diplomas.
 * @param {Visit} visit
 */
export async function printout({ root, params, signal }) {
  const projection = await ask("projection", { id: params.get("id") ?? "" }, signal);
  const { tournament: event } = projection;
  const [round] = event.rounds.slice(-1);
  if (params.get("what") === "diplomas") {
    const played = new Set(event.rounds.flatMap(({ tables }) => tables.flatMap(({ player1, player2 }) => [player1, player2])));
    const honoured = event.standings.filter(({ number }) => played.has(number) && event.players[number - 1].name);
    return fill(
      root,
      printBar(say("tournament.diplomas")),
      honoured.map((standing) => diploma(projection, standing)),
    );
  }
  const pairings = params.get("what") === "pairings";
  const heading = say(pairings ? "tournament.pairings" : "tournament.standings");
  const about = [projection.title, heading, round && say("tournament.round", { number: event.rounds.length })]
    .filter(Boolean)
    .join(" · ");
  const content = pairings ? (round ? pairingsOf(event, round) : h("p", {}, say("club.none_yet"))) : standingsOf(event);
  fill(root, printBar(heading), h("div", { class: "sheet" }, h("h2", {}, titleOf(event)), h("p", {}, about), content));
}
