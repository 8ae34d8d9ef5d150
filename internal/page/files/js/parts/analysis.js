// What is proven of a position, in words.
import { pictured } from "../boards/looks.js";
import { valueBadge } from "../boards/marks.js";
import { say } from "../i18n.js";
import { button, h, svg } from "../nodes.js";

/** @import {About, Analysis, View} from "api" */
/** @import {Act} from "./coach.js" */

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
export function analysisCard(analysis, { board, game }, act) {
  const back = button(say("page.back_to_game"), () => act({ kind: "back-to-game" }));
  const playOn = button(say("page.play_on"), () => act({ kind: "play-on" }), { "aria-disabled": !analysis.strayed });
  return h(
    "section",
    { class: "card coach" },
    h("h2", {}, say("page.analysis")),
    h("div", { class: "actions" }, back, playOn),
    legend(game),
    h("p", { role: "status" }, pictured(game.family, analysis.verdict)),
    board.turns && h("p", { class: "quiet" }, say("value.turns_key")),
  );
}
