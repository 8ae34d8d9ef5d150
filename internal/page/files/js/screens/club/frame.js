// The parts that the teacher's screens share.

import { dateOf, say } from "../../i18n.js";
import { link } from "../../link.js";
import { anchor, h } from "../../nodes.js";
import { option, remark } from "../../parts/blocks.js";
import { boundMenu, optionsOf, textField } from "../../parts/choices.js";

const tabs = {
  teacher: "club.today",
  classes: "club.classes",
  prepare: "club.homework_tab",
  tournaments: "tournament.all",
  files: "club.files",
};

/**
 * @param {keyof typeof tabs} tab
 * @param {string} heading
 * @param {...Nodes} content
 */
export function frame(tab, heading, ...content) {
  const links = Object.entries(tabs).map(([screen, label]) =>
    h("a", { href: link(screen), "aria-current": screen === tab }, say(label)),
  );
  return [h("nav.tabs", { "aria-label": say("class.heading") }, links), h("div.stack.club", h("h1", heading), content)];
}

/** The attributes of a button that removes something. */
export const danger = { class: "danger" };

/**
 * @param {api.Named[]} classes
 * @param {string} none The ID of the message for choosing none.
 * @param {{class: string}} chosen Is edited.
 */
export const classField = (classes, none, chosen) =>
  boundMenu("club.class", [option("", none), ...optionsOf(classes)], chosen, "class");

/** @param {{from: string, to: string}} chosen Is edited. */
export const periodFields = (chosen) => [
  textField("club.from", chosen, "from", { type: "date" }),
  textField("club.to", chosen, "to", { type: "date" }),
];

/**
 * A link that is large enough to tap.
 * @param {string} href
 * @param {...Nodes} content
 */
export const entry = (href, ...content) => h("a.entry", { href }, content);

/** @param {api.Named} pupil */
export const pupilLink = ({ id, name }) => entry(link("pupil", { id }), name);

/**
 * The projector's screen opens in a tab of its own, which can be moved to the projector.
 * @param {string} label The ID of a message.
 * @param {Record<string, string>} [what]
 */
export const projectorLink = (label, what) => anchor(label, link("projector", what), { target: "_blank" });

/**
 * Every pupil, by class.
 * @param {api.Roll[]} classes
 * @param {string} none The ID of the message for choosing none.
 */
export const pupilOptions = (classes, none) => [
  option("", none),
  ...classes.map(({ name, pupils }) => ({ label: name, options: optionsOf(pupils) })),
];

/**
 * The game that a form starts with.
 * @param {api.Hall} hall
 */
export const usualGame = (hall) => hall.game || "rastros:7";

/**
 * On a narrow screen it scrolls by itself.
 * @param {string} label The ID of a message.
 * @param {string[]} headings
 * @param {Nodes} rows
 */
export function scrollingTable(label, headings, rows, className = "") {
  const headingCells = headings.map((heading) => h("th", { scope: "col" }, heading));
  const table = h("table", h("thead", h("tr", headingCells)), h("tbody", rows));
  return h("div.tabular", { class: className, tabindex: 0, role: "group", "aria-label": say(label) }, table);
}

/**
 * A table with a row for each item, which is headed by its first cell.
 * @template Item
 * @param {string} label The ID of a message.
 * @param {Item[]} items
 * @param {Record<string, (item: Item) => Nodes | number>} columns Each one's cell, by the ID of its heading.
 */
export function grid(label, items, columns) {
  const headings = Object.keys(columns).map((id) => say(id));
  const rows = items.map((item) => {
    const cells = Object.values(columns).map((cellOf) => cellOf(item));
    const [first, ...rest] = cells.map((cell) => (typeof cell === "number" ? String(cell) : cell));
    const others = rest.map((cell) => h("td", cell));
    return h("tr", h("th", { scope: "row" }, first), others);
  });
  return scrollingTable(label, headings, rows);
}

/** @param {api.Entry[]} entries */
export function entryList(entries) {
  if (entries.length === 0) return remark("club.none_yet");
  const items = entries.map(({ day, title, detail, link: href }) =>
    h("li", entry(href, title, h("small", detail)), h("span.quiet", dateOf(day))),
  );
  return h("ul.goals", items);
}
