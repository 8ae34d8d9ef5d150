// One pupil's record, as their teacher sees it.
import { anchor, button, h, svg } from "../../dom.js";
import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { goalItem } from "../../old/parts/goals.js";
import { createNotice } from "../../old/parts/notice.js";
import { ask } from "../../server.js";
import { dateOf, entryList, frame, grid, section } from "./frame.js";

/** @import {Order, TrackStanding, Week} from "api" */
/** @import {Visit} from "../../types.js" */

/** @type {{title: string, of: (week: Week) => [number, number?], warning?: boolean}[]} Each gives a part, and any whole. */
const measures = [
  { title: "club.games", of: ({ won, drawn, lost }) => [won, won + drawn + lost] },
  { title: "club.thrown", of: ({ thrown }) => [thrown], warning: true },
  { title: "club.steps", of: ({ steps }) => [steps] },
  { title: "page.puzzles", of: ({ solved, missed }) => [solved, solved + missed] },
  { title: "homework.heading", of: ({ homework }) => [homework] },
];

/**
 * A row of bars for each week. Each measure has its own scale.
 * @param {Week[]} weeks
 */
function chart(weeks) {
  const columns = measures.map(({ of, warning }) => {
    const longest = Math.max(4, ...weeks.map((week) => of(week)[1] ?? of(week)[0]));
    return weeks.map(of).map(([part, whole]) => [
      whole ? `${part} / ${whole}` : String(part),
      svg(
        "svg",
        {
          class: "weekly",
          "data-warning": warning,
          viewBox: `0 0 ${longest} 1`,
          preserveAspectRatio: "none",
          "aria-hidden": true,
        },
        svg("rect", { class: "whole", width: whole ?? 0, height: 1 }),
        svg("rect", { width: part, height: 1 }),
      ),
    ]);
  });
  const rows = weeks.map(({ monday }, i) => [dateOf(monday), ...columns.map((column) => column[i])]);
  return grid(say("club.weeks"), [say("club.week"), ...measures.map(({ title }) => say(title))], rows);
}

/** @param {TrackStanding} track */
function trackCard({ family, lessons, levels }) {
  const items = lessons.map(({ goal, tally: { solved, missed } }) =>
    goalItem(goal, h("small", {}, solved + missed > 0 && `${say("page.puzzles")}: ${solved} / ${solved + missed}`)),
  );
  const beaten = levels.filter(({ done }) => done).map(({ title }) => title);
  return h(
    "section",
    { class: "card" },
    h("h2", {}, say(`${family}.title`)),
    h("ol", { class: "goals" }, items),
    beaten.length > 0 && h("p", {}, say("club.beaten", { levels: beaten.join(", ") })),
  );
}

/** @param {Visit} visit */
export async function pupil({ root, params, signal }) {
  const id = params.get("id") ?? "";
  const record = await ask("pupilRecord", { id }, signal);
  const { name } = record;
  const [notice, card, group] = [
    createNotice(),
    link("cards", { class: record.class.id, pupil: id }),
    link("class", { id: record.class.id }),
  ];
  /**
   * @param {Order} order
   * @param {string} next The link to open then.
   */
  const give = (order, next) =>
    notice.attemptOnce(() => ask(order.order, order, signal, { once: true }).then(() => go(next)), order);
  function rename() {
    const text = prompt(say("club.new_name"), name);
    if (text) give({ order: "renamePupil", id, name: text }, location.hash);
  }
  const needs = record.needs.map((lesson) => anchor(lesson.name, link("guide", { id: lesson.id })));
  frame(
    root,
    "classes",
    name,
    h("p", {}, h("a", { class: "entry", href: group }, `← ${record.class.name}`)),
    needs.length > 0 && section("club.needs_of_one", h("p", { class: "row" }, needs)),
    section("club.weeks", chart(record.weeks), h("p", { class: "quiet" }, say("club.about_weeks"))),
    h("div", { class: "tracks" }, record.tracks.map(trackCard)),
    h(
      "div",
      { class: "columns" },
      section("homework.heading", entryList(record.homework)),
      section("club.all_games", entryList(record.games)),
    ),
    h(
      "p",
      { class: "row" },
      anchor(say("club.print_card"), card),
      button(
        say("club.replace_card"),
        () => confirm(say("club.sure_replace_card", { name })) && give({ order: "replaceCard", id }, card),
      ),
      button(say("pupil.rename"), rename),
      button(
        say("club.erase_pupil"),
        () => confirm(say("club.sure_erase_pupil", { name })) && give({ order: "erasePupil", id }, group),
        { class: "danger" },
      ),
    ),
    notice.element,
  );
}
