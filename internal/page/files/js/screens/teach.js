// What a teacher prepares at any device: homework, its results, and paper.
import { call } from "../call.js";
import { anchor, fill, h } from "../dom.js";
import { say, sentence } from "../i18n.js";
import { link, newSeed } from "../link.js";
import { choices, form } from "../old/parts/choices.js";
import { createNotice } from "../old/parts/notice.js";
import { longestName } from "../old/parts/pupils.js";
import { resultCards } from "../old/parts/results.js";
import { handOut } from "../old/parts/share.js";
import { recall, remember } from "../storage.js";
import { siteFolder } from "../transport.js";

/** @import {Assignment, Family} from "api" */
/** @import {Visit} from "../types.js" */

/**
 * @param {string} label The ID of a message.
 * @param {string[][]} options A value and a label for each.
 */
function menu(label, options) {
  const select = h(
    "select",
    {},
    options.map(([value, text]) => h("option", { value }, text)),
  );
  return { select, element: h("label", { class: "field" }, say(label), select) };
}

const working = () => h("progress", { "aria-label": say("page.looking") });

/**
 * @param {Family} family
 * @param {Visit} visit
 */
function homeworkCard({ name, lessons, board, levels }, { start, signal }) {
  const title = h("input", { maxlength: longestName, autocomplete: "off" });
  const ticks = lessons.map(({ id }) => h("input", { type: "checkbox", value: id }));
  const count = menu(
    "page.puzzles",
    [0, 3, 5, 10].map((number) => [String(number), number ? String(number) : say("teach.none")]),
  );
  const theme = menu("teach.theme", [["", say("teach.any")], ...lessons.map((lesson) => [lesson.id, lesson.title])]);
  const grade = menu(
    "page.grade",
    start.grades.map((value) => [value, sentence(say(`grade.${value}`)).slice(0, -1)]),
  );
  const level = menu("teach.level", [["", say("teach.none")], ...levels.map((value) => [value, say(`level.${value}`)])]);
  const [made, notice] = [h("div", { "aria-live": "polite" }), createNotice()];

  /** @param {Assignment} assignment */
  async function show(assignment) {
    const atHome = siteFolder || start.public;
    const tasks = h(
      "ol",
      {},
      assignment.tasks.map((task) => h("li", {}, task)),
    );
    fill(
      made,
      h("h3", {}, say("teach.made")),
      tasks,
      await handOut(start, assignment.link, signal),
      !atHome && h("p", { class: "quiet" }, say("teach.only_at_school")),
    );
  }

  async function make() {
    const game = lessons.find(({ id }) => id === theme.select.value)?.board ?? board;
    const request = {
      title: title.value.trim(),
      lessons: ticks.filter(({ checked }) => checked).map(({ value }) => value),
      puzzles: link("puzzle", { game, theme: theme.select.value, grade: grade.select.value, seed: newSeed() }),
      count: Number(count.select.value),
      level: level.select.value,
      game: board,
    };
    fill(made, working());
    const assignment = await call("assign", () => request, signal).finally(() => fill(made));
    remember(`homework:${name}`, assignment);
    await show(assignment);
    made.scrollIntoView({ block: "nearest" });
  }

  const last = recall(`homework:${name}`, /** @type {Assignment | null} */ (null));
  if (last) notice.attempt(() => show(last));
  const choosing = form(
    () => notice.attemptOnce(make),
    h("label", { class: "field" }, say("teach.title"), title),
    h(
      "fieldset",
      {},
      h("legend", {}, say("course.heading")),
      lessons.map((lesson, i) => h("label", { class: "ticked" }, ticks[i], lesson.title)),
    ),
    h("div", { class: "menus" }, count.element, grade.element, theme.element, level.element),
    h("button", { class: "primary" }, say("teach.make")),
  );
  return h("section", { class: "card" }, h("h2", {}, say("homework.heading")), choosing, notice.element, made);
}

/** @param {Family} family */
function paperCard({ lessons, variants }) {
  const items = lessons.map(({ id, title, board }) =>
    h(
      "li",
      {},
      title,
      h(
        "span",
        {},
        h("a", { class: "theme", href: link("guide", { id }) }, say("teach.guide")),
        h(
          "a",
          { class: "theme", href: link("worksheet", { game: board, theme: id, grade: "easy", count: 6, seed: newSeed() }) },
          say("page.worksheet"),
        ),
      ),
    ),
  );
  return h(
    "section",
    { class: "card" },
    h("h2", {}, say("teach.paper")),
    h("ol", { class: "goals marked" }, items),
    h("h3", {}, say("teach.kit")),
    h(
      "p",
      { class: "actions" },
      variants.map(({ value, label }) => anchor(label, link("kit", { game: value }))),
    ),
  );
}

/** What was pasted stays while the page is open, so that Back from a pupil's game finds it again. */
let pasted = "";

/** @param {AbortSignal} signal */
function resultsCard(signal) {
  const [text, shown, notice] = [
    h("textarea", { rows: 4, spellcheck: "false" }, pasted),
    h("div", { class: "stack" }),
    createNotice(),
  ];
  async function check() {
    pasted = text.value;
    fill(shown, working());
    const { results } = await call("check", () => ({ text: pasted }), signal).finally(() => fill(shown));
    fill(shown, resultCards(results, results.length === 1));
  }
  if (pasted) notice.attemptOnce(check);
  const pasting = form(
    () => notice.attemptOnce(check),
    h("label", { class: "field" }, say("teach.paste"), text),
    h("p", {}, h("button", { class: "primary" }, say("teach.check"))),
  );
  return h("section", { class: "card" }, h("h2", {}, say("teach.results")), pasting, notice.element, shown);
}

/** @param {Visit} visit */
export function teach(visit) {
  const { root, start, signal } = visit;
  const [left, paper] = [h("div"), h("div")];
  const options = start.families.map(({ name }) => ({ value: name, label: say(`${name}.title`) }));
  const game = choices(say("page.game"), options, recall("teach", "rastros"), (value) => {
    const family = start.families.filter(({ name }) => name === value)[0];
    remember("teach", value);
    fill(left, homeworkCard(family, visit));
    fill(paper, paperCard(family));
  });
  fill(
    root,
    h("h1", {}, say("teach.heading")),
    game,
    h("div", { class: "columns" }, left, h("div", { class: "stack" }, resultsCard(signal), paper)),
  );
}
