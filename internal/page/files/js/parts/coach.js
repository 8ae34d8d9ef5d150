// The coach speaks above the board, and is answered with the buttons under it, so that all three are seen together.

import { pictured } from "../boards/looks.js";
import { valueBadge } from "../boards/marks.js";
import { say } from "../i18n.js";
import { anchor, anchorSaying, button, h, svg } from "../nodes.js";
import { coachSection, details, remark } from "./blocks.js";

/** @import {Flow} from "../flow.js" */
/** @import {Words} from "./stage.js" */

/** @param {api.Way} [lesson] */
export const lessonLink = (lesson) =>
  lesson && anchorSaying(say("course.lesson", { title: lesson.title }), lesson.link);

/**
 * What else there is to an explanation: the rest of its words, a way to test it, and the lesson on its idea.
 * @param {api.View} view
 * @param {api.Explanation | api.Hint} [told]
 */
export function furtherReading({ game, helpOn }, told) {
  if (!told) return null;
  const { more, whatIf, lesson } = told;
  const rest = h("p", pictured(game.family, more));
  return [
    // The key folds a new text away again.
    more && details(say("page.tell_more"), { class: "card coach", "data-key": more }, rest),
    h("div.actions", helpOn && whatIf && anchor("page.test_it", whatIf), lessonLink(lesson)),
  ];
}

/**
 * A hint has three steps: what to look for, the move, and why. Each takes the place of the last.
 * @param {api.Hint} hint
 * @returns {Words}
 */
export const hintWords = ({ steps }) => ["", steps[steps.length - 1] ?? say("page.looking")];

/**
 * @param {api.Hint} hint
 * @param {Flow} flow
 */
export function hintButtons({ steps, move }, flow) {
  const look = { "data-key": "hint", class: "primary", "aria-disabled": steps.length === 0 };
  const next = move
    ? button("page.play_it", () => flow.act({ kind: "move", move }), look)
    : flow.button(steps.length < 2 ? "page.show_move" : "page.why", "hint", look);
  return [flow.button("page.close", "close"), next];
}

/**
 * What the badges of an analysis mean.
 * @param {api.About} game
 */
export function legend({ draws }) {
  const values = draws ? ["win", "draw", "loss", "unknown"] : ["win", "loss", "unknown"];
  const items = values.map((value) =>
    h("li", svg("svg", { viewBox: "-28 -28 56 56", "aria-hidden": true }, valueBadge(value)), say(`value.${value}`)),
  );
  return h("ul.legend", items);
}

/**
 * What is proven of a position, in words.
 * @param {api.Analysis} analysis
 * @param {Flow} flow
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
