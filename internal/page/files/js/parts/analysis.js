// What is proven of a position, in words.
import { pictured } from "../boards/looks.js";
import { valueBadge } from "../boards/marks.js";
import { say } from "../i18n.js";
import { button, h, svg } from "../nodes.js";

/** @import {About, Analysis, View} from "api" */
/** @import {Act} from "./coach.js" */

/** @type {Record<string, string>} */
const verdicts = { win: "page.proven_win", draw: "page.proven_draw", loss: "page.proven_loss" };

/**
 * Says what is proven of the position.
 * @param {Analysis} analysis
 * @param {View} view
 */
export function verdictOf({ value, turns, stubborn, proving }, { board, game }) {
  const player = game.players[board.turn - 1];
  const other = game.players[2 - board.turn];
  const unproven = Object.values(board.values ?? {}).includes("unknown");
  const sentences = [
    value in verdicts && say(verdicts[value], { player, other }),
    turns > 0 && say("value.wins_in", { player: value === "win" ? player : other, count: turns }),
    stubborn.length > 0 && say("value.stubborn", { moves: stubborn.join(" ") }),
    unproven && say(proving ? "page.proving" : "page.not_proven"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {About} game */
export function legend({ draws }) {
  const values = draws ? ["win", "draw", "loss", "unknown"] : ["win", "loss", "unknown"];
  const items = values.map((value) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "-28 -28 56 56", "aria-hidden": true }, valueBadge(value)),
      say(`value.${value}`),
    ),
  );
  return h("ul", { class: "legend" }, items);
}

/**
 * @param {Analysis} analysis
 * @param {View} view
 * @param {Act} act
 */
export function analysisCard(analysis, view, act) {
  const { board, game } = view;
  const back = button(say("page.back_to_game"), () => act({ kind: "back-to-game" }));
  const playOn = button(say("page.play_on"), () => act({ kind: "play-on" }), { "aria-disabled": !analysis.strayed });
  return h(
    "section",
    { class: "card coach" },
    h("h2", {}, say("page.analysis")),
    h("div", { class: "actions" }, back, playOn),
    legend(game),
    h("p", { role: "status" }, board.over ? board.ending : pictured(game.family, verdictOf(analysis, view))),
    board.turns && h("p", { class: "quiet" }, say("value.turns_key")),
  );
}
