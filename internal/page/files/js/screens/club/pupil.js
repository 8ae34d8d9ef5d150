// One pupil's record, as their teacher sees it.

import { dateOf, say } from "../../i18n.js";
import { go, link, revisit } from "../../link.js";
import { anchor, anchorSaying, button, h, svg } from "../../nodes.js";
import { folded, remark, section } from "../../parts/blocks.js";
import { field, menu, optionsOf } from "../../parts/choices.js";
import { goalItem } from "../../parts/goals.js";
import { danger, entry, entryList, frame, grid, pupilOptions } from "./frame.js";
import { order } from "./visit.js";

/** So that one game in a week does not fill its column. */
const shortestScale = 4;

/**
 * Makes a column of bars, which has its own scale.
 * @param {api.Week[]} weeks
 * @param {(week: api.Week) => {part: number, whole?: number}} amountOf A count, and what it is out of, if anything.
 * @param {boolean} [warning]
 */
function bars(weeks, amountOf, warning) {
  const scale = Math.max(shortestScale, ...weeks.map(amountOf).map(({ part, whole }) => whole ?? part));
  const shape = { viewBox: `0 0 ${scale} 1`, preserveAspectRatio: "none" };
  return (/** @type {api.Week} */ week) => {
    const { part, whole = 0 } = amountOf(week);
    const rects = [svg("rect.whole", { width: whole, height: 1 }), svg("rect", { width: part, height: 1 })];
    const bar = svg("svg.weekly", { "data-warning": warning, ...shape, "aria-hidden": true }, rects);
    return [whole ? `${part} / ${whole}` : String(part), bar];
  };
}

/** @param {api.Week[]} weeks */
const chart = (weeks) =>
  grid("club.weeks", weeks, {
    "club.week": ({ monday }) => dateOf(monday),
    "club.games": bars(weeks, ({ won, drawn, lost }) => ({ part: won, whole: won + drawn + lost })),
    "club.thrown": bars(weeks, ({ thrown }) => ({ part: thrown }), true),
    "club.steps": bars(weeks, ({ steps }) => ({ part: steps })),
    "page.puzzles": bars(weeks, ({ solved, missed }) => ({ part: solved, whole: solved + missed })),
    "homework.heading": bars(weeks, ({ homework }) => ({ part: homework })),
  });

/** @param {api.Path} path */
function trackCard({ family, stops }) {
  const lessons = stops.filter(({ kind }) => kind === "lesson");
  const levels = stops.filter(({ kind }) => kind === "opponent").map(({ goal }) => goal);
  const items = lessons.map(({ goal, tally: { solved, missed } }) => {
    const tried = solved + missed;
    return goalItem(goal, h("small", tried > 0 && `${say("page.puzzles")}: ${solved} / ${tried}`));
  });
  const beaten = levels.filter(({ done }) => done).map(({ title }) => title);
  return section(
    `${family}.title`,
    h("ol.goals", items),
    beaten.length > 0 && h("p", say("club.beaten", { levels: beaten.join(", ") })),
  );
}

/**
 * @param {string} id
 * @param {api.PupilRecord} record
 */
function pupilOrders(id, { name, class: group }) {
  const cardLink = link("cards", { class: group.id, pupil: id });
  function replaceCard() {
    const question = say("club.sure_replace_card", { name });
    return order("replaceCard", { id }, { question, next: () => go(cardLink) });
  }
  function rename() {
    const newName = prompt(say("club.new_name"), name);
    if (newName) return order("renamePupil", { id, name: newName });
  }
  return h(
    "p.row",
    anchor("club.print_card", cardLink),
    button("club.replace_card", replaceCard),
    button("pupil.rename", rename),
    anchor("club.erase_pupil", link("erase", { pupil: id }), danger),
  );
}

/**
 * Moves the pupil to another class, or one of their results to another pupil.
 * @param {string} id
 * @param {api.PupilRecord} record
 * @param {api.Roll[]} classes
 */
function moves(id, record, classes) {
  const moveTo = (/** @type {string} */ group) => order("movePupil", { id, class: group });
  const owners = record.homework.map(({ key, title, day }) => {
    /** @param {string} to */
    function give(to) {
      if (!to && !confirm(say("club.sure_drop_result", { title }))) return revisit(); // which puts the menu back
      return order("moveResult", { key, from: id, to });
    }
    const label = say("club.whose_result", { title, day: dateOf(day) });
    return h("label.field", label, menu(pupilOptions(classes, "club.nobodys"), id, give));
  });
  return folded("club.move", false, field("club.class", menu(optionsOf(classes), record.class.id, moveTo)), owners);
}

/** @param {api.PupilRecord} record */
function recordNodes(record) {
  const needs = record.needs.map((lesson) => anchorSaying(lesson.name, link("guide", { id: lesson.id })));
  return [
    h("p", entry(link("class", { id: record.class.id }), `← ${record.class.name}`)),
    needs.length > 0 && section("club.needs_of_one", h("p.row", needs)),
    section("club.weeks", chart(record.weeks), remark("club.about_weeks")),
    h("div.tracks", record.paths.map(trackCard)),
    h(
      "div.columns",
      section("homework.heading", entryList(record.homework)),
      section("club.all_games", entryList(record.games)),
    ),
  ];
}

/** @param {ClubVisit} visit */
export async function pupil({ id, notice, ask, show }) {
  const [record, classes] = await Promise.all([ask("pupilRecord", { id }), ask("classes")]);
  show(() =>
    frame(
      "classes",
      record.name,
      recordNodes(record),
      moves(id, record, classes),
      pupilOrders(id, record),
      notice.nodes(),
    ),
  );
}
