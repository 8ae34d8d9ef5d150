// What is proven of a position, in words.

import { pictured } from "../boards/looks.js";
import { valueBadge } from "../boards/marks.js";
import { say } from "../i18n.js";
import { h, svg } from "../nodes.js";
import { coachSection, remark } from "./blocks.js";

/** @import {About, Analysis} from "api" */

/** @param {About} game */
export function legend({ draws }) {
  const values = draws ? ["win", "draw", "loss", "unknown"] : ["win", "loss", "unknown"];
  const items = values.map((value) =>
    h("li", svg("svg", { viewBox: "-28 -28 56 56", "aria-hidden": true }, valueBadge(value)), say(`value.${value}`)),
  );
  return h("ul.legend", items);
}

/**
 * @param {Analysis} analysis
 * @param {import("../flow.js").Flow} flow
 */
export function analysisCard({ verdict, strayed }, flow) {
  const { board, game } = flow.view;
  const back = flow.button("page.back_to_game", "back-to-game");
  const playOn = flow.button("page.play_on", "play-on", { "aria-disabled": !strayed });
  return coachSection(
    "page.analysis",
    h("div.actions", back, playOn),
    legend(game),
    h("p", { role: "status" }, pictured(game.family, verdict)),
    board.turns && remark("value.turns_key"),
  );
}
