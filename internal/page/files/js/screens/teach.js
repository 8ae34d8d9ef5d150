// What a teacher prepares at any device: homework, its results, and paper.

import { call } from "../call.js";
import { say } from "../i18n.js";
import { link, newSeed } from "../link.js";
import { anchorSaying, h } from "../nodes.js";
import { heading, section, submitButton, working } from "../parts/blocks.js";
import { boundTo, choices, familyOptions, field, form } from "../parts/choices.js";
import { Notice } from "../parts/notice.js";
import { resultCards } from "../parts/results.js";
import { isTeacher } from "../server.js";
import { familyCalled } from "../start.js";
import { recall, remember } from "../storage.js";
import { HomeworkForm } from "./homework_form.js";

/** @import {Family, Result} from "api" */
/** @import {Visit} from "../types.js" */

/**
 * @param {Family} family
 * @param {number} seed Draws the worksheets' puzzles.
 */
function paperCard({ lessons, variants }, seed) {
  const items = lessons.map(({ id, title, board }) => {
    const worksheet = link("worksheet", { game: board, theme: id, grade: "easy", count: 6, seed });
    const sheets = [
      h("a", { href: link("guide", { id }) }, say("teach.guide")),
      h("a", { href: worksheet }, say("page.worksheet")),
    ];
    return h("li", title, h("span", sheets));
  });
  const kits = variants.map(({ value, label }) => anchorSaying(label, link("kit", { game: value })));
  return section("teach.paper", h("ol.goals.marked", items), h("h3", say("teach.kit")), h("p.actions", kits));
}

/** What was last checked stays while the page is open, so that Back from a pupil's game finds it again. */
let lastChecked = "";

/** The form that replays pasted results. */
class ResultsForm {
  text = lastChecked;
  /** @type {Result[] | null} */
  results = null;
  notice = new Notice();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  check() {
    return this.notice.attemptOnce(async () => {
      lastChecked = this.text;
      this.results = null;
      this.results = await call("check", { text: lastChecked }, this.signal);
    });
  }

  nodes() {
    const { results, notice } = this;
    const pasting = form(
      () => this.check(),
      field("teach.paste", h("textarea", { rows: 4, spellcheck: "false", ...boundTo(this, "text") })),
      h("p", submitButton("teach.check")),
    );
    const cards = results && resultCards(results, results.length === 1);
    const shown = h("div.stack", notice.busy && working(), cards);
    return section("teach.results", pasting, notice.nodes(), shown);
  }
}

/**
 * Returns the forms and the sheets, once they are ready to show.
 * @param {Visit} visit
 * @param {import("./club/homework.js").ClassHomework | null} ofClass Takes the homework, and its results.
 */
export async function preparations(visit, ofClass) {
  const { signal } = visit;
  const seed = newSeed();
  const results = ofClass ?? new ResultsForm(signal);
  const formFor = (/** @type {string} */ name) =>
    new HomeworkForm(familyCalled(name), visit, ofClass?.set.bind(ofClass));
  let homework = formFor(recall("teach", "rastros"));

  /** @param {string} name */
  function chooseFamily(name) {
    remember("teach", name);
    homework = formFor(name);
    return homework.recallLast();
  }

  const content = () => [
    ofClass?.classMenu(),
    choices(say("page.game"), familyOptions(), homework.family.name, chooseFamily),
    h(
      "div.columns",
      h("div", homework.nodes()),
      h("div.stack", results.nodes(), h("div", paperCard(homework.family, seed))),
    ),
  ];
  // Were it to come later, it would push the results' button from under a finger on a phone.
  await homework.recallLast();
  if (lastChecked && results instanceof ResultsForm) results.check();
  return content;
}

/**
 * On the teacher's own device, all this is one tab of the teacher's page.
 * @param {Visit} visit
 */
export async function teach(visit) {
  if (isTeacher()) return location.replace(link("prepare"));
  const content = await preparations(visit, null);
  visit.show(() => [heading("teach.heading"), content()]);
}
