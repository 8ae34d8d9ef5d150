import { say } from "../i18n.js";
import { h } from "../nodes.js";

/**
 * How far a goal has got, as a sign and in words.
 * @param {api.Goal} goal
 */
export function progressOf({ done, parts }) {
  if (done === parts) return { sign: "✓", words: say("course.done") };
  if (done > 0) return { sign: `${done}/${parts}`, words: say("course.part_done", { done, parts }) };
  return { sign: "", words: say("course.not_done") };
}

/**
 * A line of a list of things to do.
 * @param {api.Goal} goal
 * @param {Nodes} [beside]
 */
export function goalItem(goal, beside) {
  const { sign, words } = progressOf(goal);
  const tick = h("span.tick", { role: "img", "aria-label": words }, sign);
  const way = h("a.goal-link", { href: goal.link }, tick, goal.title);
  return h("li", { "data-done": goal.done === goal.parts }, way, beside);
}
