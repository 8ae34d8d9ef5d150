// The small parts that screens are put together from. Each text here is the ID of a message.

import { say } from "../i18n.js";
import { link } from "../link.js";
import { anchor, button, h } from "../nodes.js";

/** @param {string} text */
export const heading = (text) => h("h1", say(text));

/** @param {string} text */
export const paragraph = (text) => h("p", say(text));

/** @param {string} text */
export const remark = (text) => h("p.quiet", say(text));

/**
 * @param {string} title
 * @param {...Nodes} content
 */
export const section = (title, ...content) => h("section.card", h("h2", say(title)), content);

/**
 * A section in which the coach speaks.
 * @param {string} title
 * @param {...Nodes} content
 */
export const coachSection = (title, ...content) => h("section.card.coach", h("h2", say(title)), content);

/**
 * @param {string} summary Its words, and not an ID.
 * @param {Attributes} attributes
 * @param {...Nodes} content
 */
export const details = (summary, attributes, ...content) => h("details", attributes, h("summary", summary), content);

/**
 * A section that opens and closes.
 * @param {string} title
 * @param {boolean} open
 * @param {...Nodes} content
 */
export const folded = (title, open, ...content) => details(say(title), { class: "card", open }, content);

/** @type {(value: string, label: string, about?: string) => import("./choices.js").Option} */
export const option = (value, label, about) => ({ value, label: say(label), about: about && say(about) });

/** The attributes of the button that is the thing to press. */
export const primary = { class: "primary" };

/** @param {string} label */
export const submitButton = (label) => h("button.primary", say(label));

/** @param {string} title Its words, and not an ID. */
export function printBar(title) {
  const print = button("page.print", () => window.print(), primary);
  return h("div.row.unprinted", h("h1", title), print);
}

/**
 * Stands in for a screen that cannot be shown.
 * @param {string} title
 * @param {string} cause Its words, and not an ID.
 * @param {Nodes} wayOn
 */
export function deadEnd(title, cause, wayOn) {
  const ways = h("div.row", anchor("page.home", link("")), wayOn);
  return h("div.narrow.card", heading(title), h("p", { role: "alert" }, cause), ways);
}

/** Shows that a search is going on. */
export const working = (attributes = {}) => h("progress", { "aria-label": say("page.looking"), ...attributes });

/** @param {(string | false | undefined)[]} parts Words, of which those that are empty are left out. */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
