import { say, sentence } from "../i18n.js";
import { h } from "../nodes.js";
import { details, dotted } from "./blocks.js";

/** @type {Record<string, string>} */
const signs = { done: "✓", helped: "(✓)", false: "✕", not_done: "–" };

/** @param {api.MarkedPart} part */
const markOf = ({ mark, link }) =>
  h("a.given", { "data-mark": mark, href: link, "aria-label": say(`mark.${mark}`) }, signs[mark]);

/**
 * @param {api.Result} result
 * @param {boolean} open
 */
export function resultCard({ fault, name, title, tasks }, open) {
  if (fault) return h("p.notice", sentence(fault));
  const wrong = tasks.some(({ parts }) => parts.some(({ mark }) => mark === "false"));
  const done = tasks.filter(({ parts }) => parts.every(({ mark }) => mark === "done" || mark === "helped"));
  const count = say("course.part_done", { done: done.length, parts: tasks.length });
  const summary = dotted(name || say("pupil.unnamed"), title, count, wrong && `✕ ${say("mark.false")}`);
  const items = tasks.map((task) => h("li", task.title, h("span", task.parts.map(markOf))));
  return details(summary, { class: "card", open }, h("ul.goals.marked", items));
}

export function marksKey() {
  const meanings = Object.entries(signs).map(([mark, sign]) => `${sign} ${say(`mark.${mark}`)}. `);
  return h("p.quiet", meanings, say("homework.about_marks"));
}

/**
 * @param {api.Result[]} results
 * @param {boolean} open Whether each shows its tasks from the start.
 */
export const resultCards = (results, open) => [...results.map((result) => resultCard(result, open)), marksKey()];
