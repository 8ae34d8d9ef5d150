// The screen from which a teacher runs one tournament.

import { say } from "../../i18n.js";
import { link } from "../../link.js";
import { anchor, button, buttonSaying, h } from "../../nodes.js";
import { folded, option, primary, remark, section } from "../../parts/blocks.js";
import { boundMenu, form, menu } from "../../parts/choices.js";
import { danger, frame, projectorLink } from "./frame.js";
import { pupilCalled } from "./identities.js";
import { roundCards } from "./rounds.js";
import { awaited, nameOf, standingsOf, titleOf } from "./standings.js";
import { download, order } from "./visit.js";

/** @import {Ask} from "./visit.js" */

/** @param {api.Tournament} event */
export function nextStep(event) {
  const { id, rounds, finished, all_paired } = event;
  if (finished) return anchor("tournament.print_diplomas", link("printout", { id, what: "diplomas" }), primary);
  const count = awaited(event).length;
  const number = rounds.length + 1;
  const label = count ? say("tournament.missing", { count }) : say("tournament.pair", { number });
  const pair = () => order("pairRound", { id, number }, { once: false });
  return buttonSaying(label, pair, { "data-key": "pair", class: "primary", "aria-disabled": count > 0 || all_paired });
}

/**
 * @param {string} id Of a tournament, or of a whole day.
 * @param {string} title
 */
export const workbookButton = (id, title) =>
  button("tournament.download", () => download("downloadTournament", { id }, `${title}.xlsx`));

/**
 * A button for each place that is shared at the end.
 * @param {api.Tournament} event
 */
function playOffs({ id, finished, rounds, standings }) {
  const places = standings.map(({ place }) => place);
  const shared = new Set(places.filter((place, i) => place === places[i + 1]));
  const buttons = [...shared].map((place) =>
    buttonSaying(say("tournament.play_off_for", { place }), () =>
      order("playOff", { id, place, number: rounds.length + 1 }),
    ),
  );
  return finished && shared.size > 0 && [remark("tournament.about_play_off"), h("p.actions", buttons)];
}

/** @param {api.Tournament} event */
const waysToShow = ({ id, series, rounds }) => [
  series && anchor("tournament.all_groups", link("groups", { id: series })),
  projectorLink("tournament.project", { id }),
  rounds.length > 0 && anchor("tournament.print_pairings", link("printout", { id, what: "pairings" })),
  anchor("tournament.print_standings", link("printout", { id, what: "standings" })),
];

/**
 * @param {api.Tournament} event
 * @param {Ask} ask
 */
function playerList(event, ask) {
  const { id, players } = event;

  /**
   * @param {"addPlayer" | "mendPlayer"} call
   * @param {number} player
   * @param {string | null} name
   */
  async function enter(call, player, name) {
    if (name) await order(call, { id, player, name, pupil: await pupilCalled(name, ask) });
  }

  const statuses = [
    option("", "tournament.present"),
    option("away", "tournament.away"),
    option("left", "tournament.left"),
  ];
  const items = players.map(({ number, name, status }) => {
    const choice = menu(statuses, status, (chosen, element) => {
      element.value = status; // until the server has the new one
      return order("setStatus", { id, player: number, status: /** @type {api.Status} */ (chosen) });
    });
    const rename = () => enter("mendPlayer", number, prompt(say("tournament.right_name"), name));
    const mend = say("tournament.mend", { name: nameOf(event, number) });
    return h(
      "li",
      h("label.status-of", nameOf(event, number), choice),
      buttonSaying("✎", rename, { "aria-label": mend, title: mend }),
    );
  });
  const add = () => enter("addPlayer", players.length + 1, prompt(say("tournament.latecomer")));
  return [remark("tournament.about_players"), h("ol.goals", items), button("tournament.add", add)];
}

/**
 * @param {api.Tournament} event
 * @param {{one: string, other: string}} swap The numbers of the two players who are picked to change places.
 */
function swapForm(event, swap) {
  const players = event.players.map(({ number }) => ({ value: String(number), label: nameOf(event, number) }));
  function submit() {
    const player = Number(swap.one);
    const other = Number(swap.other);
    const question = say("tournament.sure_swap", { one: nameOf(event, player), other: nameOf(event, other) });
    return order("swapPlayers", { id: event.id, round: event.rounds.length, player, other }, { question });
  }
  return form(
    submit,
    h(
      "div.row.fields",
      boundMenu("tournament.swap_one", players, swap, "one"),
      boundMenu("tournament.swap_other", players, swap, "other"),
      h("button", say("tournament.swap")),
    ),
  );
}

/**
 * @param {api.Tournament} event
 * @param {Ask} ask
 */
function changeButtons({ id, rounds, system, planned, series }, ask) {
  const round = rounds.length;
  const takeBack = () =>
    order("takeBackRound", { id, round }, { question: say("tournament.sure_take_back", { number: round }) });
  function plan() {
    const typed = prompt(say("tournament.rounds"), String(planned));
    if (typed) return order("planRounds", { id, rounds: Number.parseInt(typed, 10) || 0 });
  }
  async function remove() {
    const day = series ? await ask("series", { id: series }) : { tournaments: [] };
    const after = day.tournaments.length > 1 ? link("groups", { id: series }) : link("tournaments");
    const next = () => location.replace(after);
    return order("removeTournament", { id }, { question: say("tournament.sure_remove"), next });
  }
  return h(
    "p.actions",
    round > 0 && buttonSaying(say("tournament.take_back", { number: round }), takeBack),
    system === "swiss" && button("tournament.plan", plan),
    button("tournament.remove", remove, danger),
  );
}

/** @param {ClubVisit} visit */
export async function tournament({ id, notice, ask, keepFresh, show }) {
  const projection = await keepFresh("overseeTournament", { id });
  const swap = { one: "1", other: "2" };

  show(() => {
    const { tournament: event, title } = projection.reply;
    const { system, planned } = event;
    const paired = system === "swiss" ? say("tournament.swiss_of", { count: planned }) : say("tournament.round_robin");
    const sideColumn = h(
      "div.stack",
      { "data-key": "standings" },
      section("tournament.standings", standingsOf(event), playOffs(event)),
      folded("tournament.players", false, playerList(event, ask)),
      folded("tournament.changes", false, event.rounds.length > 0 && swapForm(event, swap), changeButtons(event, ask)),
    );
    return frame(
      "tournaments",
      titleOf(event),
      h("p", `${title} · ${paired}`),
      h("div.actions", nextStep(event), waysToShow(event), workbookButton(id, titleOf(event))),
      notice.nodes(),
      h("div.columns", roundCards(projection.reply), sideColumn),
    );
  });
}
