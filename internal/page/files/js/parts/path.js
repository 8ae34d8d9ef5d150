// The path of lessons, puzzles and opponents. Package progress decides its stars and its next step.

import { gameName, say } from "../i18n.js";
import { link } from "../link.js";
import { h } from "../nodes.js";
import { dotted } from "./blocks.js";
import { progressOf } from "./goals.js";
import { icon } from "./icons.js";

/** @type {Record<string, string>} */
const kinds = { lesson: "course.a_lesson", puzzles: "page.puzzles", opponent: "page.opponent" };

/** @param {api.Stop} stop */
export const hasStar = ({ goal }) => goal.done === goal.parts;

/** @param {Omit<api.Next, "stop">} next */
export const nextStep = ({ title, about, link: href }) =>
  h("a.card.next-step", { href }, h("div", { "data-aloud": true }, h("h2", title), h("p", about)), icon("onward"));

/**
 * A family's stars, as a link to its path.
 * @param {api.Card} card
 */
export const starCount = ({ family, stars, stops }) =>
  h(
    "a.button.stars",
    { href: link("learn", { family }), "data-earned": stars > 0 },
    icon("star"),
    h("span.spoken", `${gameName(family)}: `),
    say("course.stars", { stars, stops }),
  );

/**
 * @param {api.Stop} stop
 * @param {api.Next} next
 */
function stopItem(stop, next) {
  const { id, kind, goal } = stop;
  const notes = dotted(say(kinds[kind]), goal.done > 0 && !hasStar(stop) && progressOf(goal).words);
  const medal = icon(hasStar(stop) ? "star" : /** @type {"lesson" | "puzzles" | "opponent"} */ (kind));
  const way = h(
    "a",
    { href: goal.link, "aria-current": id === next.stop ? "step" : undefined },
    h("span.medal", { role: "img", "aria-label": progressOf(goal).words }, medal),
    h("span", h("small", notes), goal.title),
  );
  return h("li", { "data-kind": kind, "data-earned": hasStar(stop) }, way);
}

/**
 * @param {api.Path} path
 * @param {api.Next} next
 */
export function pathCard({ family, stops }, next) {
  const earned = stops.filter(hasStar).length;
  const count = say("course.stars", { stars: earned, stops: stops.length });
  const stars = h("span.stars", { "data-earned": earned > 0 }, icon("star"), count);
  const items = stops.map((stop) => stopItem(stop, next));
  return h("section.card", h("div.row", h("h2", gameName(family)), stars), h("ol.path", items));
}
