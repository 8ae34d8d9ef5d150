import { h } from "../../dom.js";
import { say } from "../../i18n.js";

/** @import {Goal, Next} from "api" */

/** @param {Next} next */
export const nextStep = ({ title, about, link }) =>
  h("a", { class: "card tile-link next-step", href: link, draggable: "false" }, h("h2", {}, title), h("p", {}, about));

/**
 * A line of a list of things to do.
 * @param {Goal} goal
 * @param {HTMLElement} [beside]
 */
export function goalItem({ title, link, done, parts }, beside) {
  const state =
    done === parts ? say("course.done") : done > 0 ? say("course.part_done", { done, parts }) : say("course.not_done");
  const sign = done === parts ? "✓" : done > 0 ? `${done}/${parts}` : "";
  return h(
    "li",
    { "data-done": done === parts },
    h(
      "a",
      { class: "goal-link", href: link, draggable: "false" },
      h("span", { class: "tick", role: "img", "aria-label": state }, sign),
      title,
    ),
    beside,
  );
}
