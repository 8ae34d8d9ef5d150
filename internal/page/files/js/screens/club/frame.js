// What the teacher's screens share.
import { fill, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { link } from "../../link.js";
import { latest } from "../../old/parts/notice.js";
import { pulseGap } from "../../pulse.js";
import { inView } from "../../server.js";
import { pause } from "../../transport.js";

/** @import {Entry, Named} from "api" */
/** @import {Child} from "../../dom.js" */
/** @import {Visit} from "../../types.js" */

const tabs = { teacher: "club.today", classes: "club.classes", tournaments: "tournament.all", files: "club.files" };

/**
 * @param {HTMLElement} root
 * @param {keyof typeof tabs} tab
 * @param {string} heading
 * @param {...(Child | Child[])} content
 */
export function frame(root, tab, heading, ...content) {
  const links = Object.entries(tabs).map(([screen, label]) =>
    h("a", { href: link(screen), "aria-current": screen === tab, draggable: "false" }, say(label)),
  );
  fill(
    root,
    h("nav", { class: "tabs", "aria-label": say("class.heading") }, links),
    h("div", { class: "stack club" }, h("h1", {}, heading), ...content),
  );
}

/**
 * Draws a reply, and again whenever it changes.
 * @template Reply
 * @param {Visit} visit
 * @param {(signal: AbortSignal) => Promise<Reply>} fetch
 * @param {(reply: Reply) => void} draw
 * @returns {Promise<() => Promise<void>>} Asks again at once, in place of any request under way.
 */
export async function keepFresh({ signal, fail }, fetch, draw) {
  const fresh = latest(signal);
  let drawn = "";
  async function refresh() {
    const during = fresh();
    try {
      const reply = await fetch(during);
      if (JSON.stringify(reply) !== drawn) draw(reply);
      drawn = JSON.stringify(reply);
    } catch (error) {
      if (signal.aborted || !during.aborted) throw error;
    }
  }
  async function repeat() {
    for (;;) {
      await pause(pulseGap, signal);
      await inView(signal);
      await refresh();
    }
  }
  await refresh();
  repeat().catch(fail);
  return refresh;
}

/**
 * @param {string} title The ID of a message.
 * @param {...(Child | Child[])} content
 */
export const section = (title, ...content) => h("section", { class: "card" }, h("h2", {}, say(title)), ...content);

/**
 * @param {string} title The ID of a message.
 * @param {boolean} open
 * @param {...(Child | Child[])} content
 */
export const folded = (title, open, ...content) =>
  h("details", { class: "card", open }, h("summary", {}, say(title)), ...content);

/**
 * @param {string} label The ID of a message.
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { class: "field" }, say(label), control);

/**
 * @param {Named[]} options
 * @param {string} [chosen]
 */
export const optionsOf = (options, chosen) =>
  options.map(({ id, name }) => h("option", { value: id, selected: id === chosen }, name));

/**
 * @param {Named[]} classes
 * @param {string} none The ID of the message for choosing none.
 * @param {string} [chosen]
 */
export const classMenu = (classes, none, chosen) => h("select", {}, optionsOf([{ id: "", name: say(none) }, ...classes], chosen));

/**
 * A table whose rows are each headed by their first cell. On a narrow screen it scrolls by itself.
 * @param {string} label
 * @param {string[]} headings
 * @param {(Child | Child[])[][]} rows
 */
export function grid(label, headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "div",
    { class: "tabular", tabindex: 0, role: "group", "aria-label": label },
    h("table", {}, h("thead", {}, head), h("tbody", {}, body)),
  );
}

/**
 * @param {string} day As in 2026-10-05.
 * @param {Intl.DateTimeFormatOptions} [format]
 */
export const dateOf = (day, format = { day: "numeric", month: "short" }) =>
  new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, format);

/** @param {Entry[]} entries */
export function entryList(entries) {
  const items = entries.map(({ day, title, detail, link: href }) =>
    h("li", {}, h("a", { class: "entry", href }, title, h("small", {}, detail)), h("span", { class: "quiet" }, dateOf(day))),
  );
  return items.length ? h("ul", { class: "goals" }, items) : h("p", { class: "quiet" }, say("club.none_yet"));
}
