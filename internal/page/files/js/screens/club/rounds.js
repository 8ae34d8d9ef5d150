// A tournament's rounds, where the teacher gives each table its result.

import { say, tableName } from "../../i18n.js";
import { link } from "../../link.js";
import { buttonSaying, h } from "../../nodes.js";
import { details, remark } from "../../parts/blocks.js";
import { entry } from "./frame.js";
import { byeOf, nameOf, roundTitle } from "./standings.js";
import { order } from "./visit.js";

/**
 * One tap on the winner gives a result. Changing one, or ending a game in play, asks first.
 * @param {api.Projection} projection
 * @param {number} round
 * @param {api.Table} table
 */
function tableRow({ tournament: event, boards }, round, { table, desk, player1, player2, result, room }) {
  const inPlay = !result && boards.some((board) => board.room.id === room && board.room.moves.length > 0);

  /** @param {string} chosen */
  function choose(chosen) {
    if (chosen === result) return;
    if (result && !confirm(say(chosen ? "tournament.sure_correct" : "tournament.sure_clear", { table: desk }))) return;
    if (inPlay && !confirm(say("tournament.sure_award", { table: desk }))) return;
    return order("setResult", { id: event.id, round, table, result: chosen }, { once: false });
  }

  /**
   * @param {string} value
   * @param {string} label
   */
  const choice = (value, label) =>
    buttonSaying(label, () => choose(value), { "data-key": value, "aria-pressed": value === result });
  const clear = say("tournament.clear");
  const clearing = { "data-key": "clear", "aria-label": clear, title: clear, "aria-disabled": !result };
  return h(
    "li",
    { "data-key": table },
    entry(link("room", { id: room, past: 1 }), tableName(desk || "–"), h("small", inPlay && say("tournament.in_play"))),
    choice("1", nameOf(event, player1)),
    event.draws && choice("draw", say("tournament.draw")),
    choice("2", nameOf(event, player2)),
    choice("none", "0–0"),
    buttonSaying("×", () => choose(""), clearing),
  );
}

/**
 * The latest round comes first, and the earlier ones are folded.
 * @param {api.Projection} projection
 */
export function roundCards(projection) {
  const { tournament: event } = projection;
  const cards = event.rounds.map((round, i) => {
    const number = i + 1;
    const title = roundTitle(event, number);
    const rows = round.tables.map((table) => tableRow(projection, number, table));
    const content = [round.warning && h("p.notice", round.warning), h("ol.results", rows), byeOf(event, round)];
    const attributes = { class: "card", "data-key": number };
    if (number < event.rounds.length) return details(title, attributes, content);
    return h("section", attributes, h("h2", title), remark("tournament.about_results"), content);
  });
  return cards.length > 0 && h("div.stack", { "data-key": "rounds" }, cards.reverse());
}
