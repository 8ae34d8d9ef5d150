// The screen from which a teacher runs one tournament.
import { anchor, button, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { link } from "../../link.js";
import { form } from "../../old/parts/choices.js";
import { createNotice } from "../../old/parts/notice.js";
import { redraw } from "../../redraw.js";
import { ask } from "../../server.js";
import { field, folded, frame, keepFresh, optionsOf, section } from "./frame.js";
import { byeOf, nameOf, standingsOf, titleOf } from "./standings.js";

/** @import {Direction, Projection, Round, Table, Tournament} from "api" */
/** @import {Visit} from "../../types.js" */
/** @typedef {(round: number, table: number, result: string) => unknown} Decide */
/** @typedef {(direction: Direction, question?: string) => unknown} Direct */

/**
 * One tap on the winner gives a result. Changing one, or ending a game in play, asks first.
 * @param {Projection} projection
 * @param {number} round
 * @param {Table} table
 * @param {Decide} decide
 */
function tableRow({ tournament: event, boards }, round, { table, player1, player2, result, room }, decide) {
  const moves = boards.find((board) => board.room.id === room)?.room.moves.length ?? 0;
  const question = result ? say("tournament.sure_correct", { table }) : moves > 0 && say("tournament.sure_award", { table });
  /**
   * @param {string} value
   * @param {string} label
   */
  const choice = (value, label) =>
    button(label, () => value !== result && (!question || confirm(question)) && decide(round, table, value), {
      "data-key": value,
      "aria-pressed": value === result,
    });
  const title = h(
    "a",
    { class: "entry", href: link("room", { id: room, past: 1 }) },
    say("class.table", { number: table }),
    h("small", {}, !result && moves > 0 && say("tournament.in_play")),
  );
  return h(
    "li",
    { "data-key": table },
    title,
    choice("1", nameOf(event, player1)),
    event.draws && choice("draw", say("tournament.draw")),
    choice("2", nameOf(event, player2)),
  );
}

/**
 * @param {Projection} projection
 * @param {Decide} decide
 */
function roundCards(projection, decide) {
  const { tournament: event } = projection;
  /**
   * @param {Round} round
   * @param {number} i
   */
  function roundCard(round, i) {
    const title = say("tournament.round", { number: i + 1 });
    const content = [
      round.warning && h("p", { class: "notice" }, round.warning),
      h(
        "ol",
        { class: "results" },
        round.tables.map((table) => tableRow(projection, i + 1, table, decide)),
      ),
      byeOf(event, round),
    ];
    return i + 1 === event.rounds.length
      ? h(
          "section",
          { class: "card", "data-key": i },
          h("h2", {}, title),
          h("p", { class: "quiet" }, say("tournament.about_results")),
          content,
        )
      : h("details", { class: "card", "data-key": i }, h("summary", {}, title), content);
  }
  return event.rounds.map(roundCard).reverse();
}

/**
 * The next thing to do comes first.
 * @param {Tournament} event
 * @param {() => unknown} pair
 */
function steps({ id, rounds, finished, all_paired }, pair) {
  const missing = rounds.flatMap(({ tables }) => tables).filter(({ result }) => !result).length;
  const label = missing ? say("tournament.missing", { count: missing }) : say("tournament.pair", { number: rounds.length + 1 });
  return [
    finished
      ? h("a", { class: "button primary", href: link("printout", { id, what: "diplomas" }) }, say("tournament.print_diplomas"))
      : button(label, pair, { "data-key": "pair", class: "primary", "aria-disabled": missing > 0 || all_paired }),
    h(
      "a",
      { class: "button", "data-key": "project", href: link("projector", { id }), target: "_blank" },
      say("tournament.project"),
    ),
    anchor(say("tournament.print_pairings"), link("printout", { id, what: "pairings" })),
    anchor(say("tournament.print_standings"), link("printout", { id, what: "standings" })),
  ];
}

/**
 * @param {Tournament} event
 * @param {Direct} direct
 */
function playerList(event, direct) {
  const statuses = [
    { id: "", name: say("tournament.present") },
    { id: "away", name: say("tournament.away") },
    { id: "left", name: say("tournament.left") },
  ];
  const items = event.players.map(({ number, status }) => {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      direct({ order: "setStatus", player: number, status: target.value });
    return h(
      "li",
      {},
      h(
        "label",
        { class: "status-of" },
        nameOf(event, number),
        h("select", { "data-key": status, onchange }, optionsOf(statuses, status)),
      ),
    );
  });
  function add() {
    const text = prompt(say("tournament.latecomer"));
    if (text) direct({ order: "addPlayer", number: event.players.length + 1, name: text });
  }
  return [
    h("p", { class: "quiet" }, say("tournament.about_players")),
    h("ol", { class: "goals" }, items),
    button(say("tournament.add"), add),
  ];
}

/**
 * @param {Tournament} event
 * @param {Direct} direct
 */
function changes(event, direct) {
  const round = event.rounds.length;
  const players = event.players.map(({ number }) => ({ id: String(number), name: nameOf(event, number) }));
  function swap() {
    const [player, other] = ["one", "other"].map((id) =>
      Number(/** @type {HTMLSelectElement} */ (document.getElementById(id)).value),
    );
    const names = { one: nameOf(event, player), other: nameOf(event, other) };
    direct({ order: "swapPlayers", round, player, other }, say("tournament.sure_swap", names));
  }
  function plan() {
    const rounds = prompt(say("tournament.rounds"), String(event.planned));
    if (rounds) direct({ order: "planRounds", rounds: Number.parseInt(rounds, 10) || 0 });
  }
  const swapping = h(
    "div",
    { class: "row fields" },
    field("tournament.swap_one", h("select", { id: "one" }, optionsOf(players))),
    field("tournament.swap_other", h("select", { id: "other" }, optionsOf(players, "2"))),
    h("button", {}, say("tournament.swap")),
  );
  return [
    round > 0 && form(swap, swapping),
    h(
      "p",
      { class: "actions" },
      round > 0 &&
        button(say("tournament.take_back", { number: round }), () =>
          direct({ order: "takeBackRound", round }, say("tournament.sure_take_back", { number: round })),
        ),
      event.system === "swiss" && button(say("tournament.plan"), plan),
      button(say("tournament.remove"), () => direct({ order: "removeTournament" }, say("tournament.sure_remove")), { class: "danger" }),
    ),
  ];
}

/** @param {Visit} visit */
export async function tournament(visit) {
  const { root, params, signal } = visit;
  const [id, notice] = [params.get("id") ?? "", createNotice()];
  const [about, next, rounds] = [h("p"), h("div", { class: "actions" }), h("div", { class: "stack" })];
  const [standings, players, changing] = [h("div"), h("div"), h("div")];
  let heading = "";

  /** @param {Promise<unknown>} asking */
  const change = (asking) => notice.attempt(() => asking.then(refresh));
  /** @type {Decide} */
  const decide = (round, table, result) => change(ask("setResult", { id, round, table, result }, signal));
  /** @type {Direct} */
  function direct(direction, question) {
    if (question && !confirm(question)) return;
    notice.attemptOnce(async () => {
      await ask(direction.order, { id, ...direction }, signal, { once: true }); // a swap made twice is undone
      if (direction.order === "removeTournament") location.replace(link("tournaments"));
      else await refresh();
    }, direction);
  }

  /** @param {Projection} projection */
  function draw(projection) {
    const { tournament: event } = projection;
    const system =
      event.system === "swiss" ? say("tournament.swiss_of", { count: event.planned }) : say("tournament.round_robin");
    heading = titleOf(event);
    redraw(about, `${projection.title} · ${system}`);
    redraw(
      next,
      steps(event, () => change(ask("pairRound", { id, number: event.rounds.length + 1 }, signal))),
    );
    redraw(rounds, roundCards(projection, decide));
    redraw(standings, standingsOf(event));
    redraw(players, playerList(event, direct));
    redraw(changing, changes(event, direct));
  }
  await ask("hall", {}, signal); // anybody may see a projection, but this screen is the teacher's
  const refresh = await keepFresh(visit, (during) => ask("projection", { id }, during), draw);
  const beside = [
    section("tournament.standings", standings),
    folded("tournament.players", false, players),
    folded("tournament.changes", false, changing),
  ];
  frame(
    root,
    "tournaments",
    heading,
    about,
    next,
    notice.element,
    h("div", { class: "columns" }, rounds, h("div", { class: "stack" }, beside)),
  );
}
