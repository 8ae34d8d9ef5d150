import { say } from "../i18n.js";
import { h } from "../nodes.js";

/** @import {Goal} from "api" */
/** @import {Nodes} from "../nodes.js" */

/**
 * A card that is a link.
 * @param {string} href
 * @param {string} title
 * @param {string} about
 * @param {string} [kind] A class.
 */
export const tile = (href, title, about, kind = "") =>
  h("a", { class: `card tile-link ${kind}`, href }, h("h2", title), h("p", about));

/**
 * How far a goal has got, as a sign and in words.
 * @param {Goal} goal
 */
export function progressOf({ done, parts }) {
  if (done === parts) return { sign: "✓", words: say("course.done") };
  if (done > 0) return { sign: `${done}/${parts}`, words: say("course.part_done", { done, parts }) };
  return { sign: "", words: say("course.not_done") };
}

/**
 * A line of a list of things to do.
 * @param {Goal} goal
 * @param {Nodes} [beside]
 */
export function goalItem(goal, beside) {
  const { sign, words } = progressOf(goal);
  const tick = h("span.tick", { role: "img", "aria-label": words }, sign);
  const way = h("a.goal-link", { href: goal.link }, tick, goal.title);
  return h("li", { "data-done": goal.done === goal.parts }, way, beside);
}
