// What a teacher prepares at any device: homework, its results, and paper.

import { call } from "../call.js";
import { say } from "../i18n.js";
import { link, newSeed } from "../link.js";
import { anchorSaying, h } from "../nodes.js";
import { heading, section, submitButton, working } from "../parts/blocks.js";
import { boundTo, familyChoices, form, pasteField } from "../parts/choices.js";
import { Notice } from "../parts/notice.js";
import { resultCards } from "../parts/results.js";
import { isTeacher } from "../server.js";
import { familyCalled } from "../start.js";
import { recall, remember } from "../storage.js";
import { homeworkForm } from "./homework_form.js";

/**
 * @param {api.Family} family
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

/**
 * The form that replays pasted results.
 * @param {AbortSignal} signal
 */
function resultsForm(signal) {
  const pasted = { text: lastChecked };
  /** @type {Nodes} */
  let cards = null;
  const notice = new Notice();
  const check = notice.listener(async () => {
    lastChecked = pasted.text;
    cards = null;
    const results = await call("check", { text: lastChecked }, signal);
    cards = resultCards(results, results.length === 1);
  });

  function nodes() {
    const text = pasteField("teach.paste", boundTo(pasted, "text"));
    const pasting = form(check, text, h("p", submitButton("teach.check")));
    return section("teach.results", pasting, notice.nodes(), h("div.stack", notice.busy && working(), cards));
  }
  if (lastChecked) check();
  return { nodes };
}

/**
 * Returns the forms and the sheets, once they are ready to show.
 * @param {AbortSignal} signal
 * @param {import("./club/homework.js").ClassHomework | null} ofClass Takes the homework, and its results.
 */
export async function preparations(signal, ofClass) {
  const seed = newSeed();
  const formFor = (/** @type {string} */ name) => homeworkForm(familyCalled(name), signal, ofClass?.set);
  let homework = formFor(recall("teach", "rastros"));

  /** @param {string} name */
  function chooseFamily(name) {
    remember("teach", name);
    homework = formFor(name);
    return homework.recallLast();
  }

  // Were it to come later, it would push the results' button from under a finger on a phone.
  await homework.recallLast();
  const results = ofClass ?? resultsForm(signal);
  return () => [
    ofClass?.classMenu,
    familyChoices(homework.family.name, chooseFamily),
    h(
      "div.columns",
      h("div", homework.nodes()),
      h("div.stack", results.nodes(), h("div", paperCard(homework.family, seed))),
    ),
  ];
}

/**
 * On the teacher's own device, all this is one tab of the teacher's page.
 * @param {Visit} visit
 */
export async function teach({ signal, show }) {
  if (isTeacher()) return location.replace(link("prepare"));
  const content = await preparations(signal, null);
  show(() => [heading("teach.heading"), content()]);
}
