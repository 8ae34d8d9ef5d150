// The form on which a teacher makes homework.

import { call } from "../call.js";
import { gradeName, levelName, say } from "../i18n.js";
import { link, newSeed } from "../link.js";
import { h } from "../nodes.js";
import { option, remark, submitButton, working } from "../parts/blocks.js";
import { field, form, labelled, menu, textField, tickBoxes } from "../parts/choices.js";
import { Notice, scrollIntoSight } from "../parts/notice.js";
import { longestName } from "../parts/pupils.js";
import { handOut, reachNote } from "../parts/share.js";
import { start } from "../start.js";
import { recall, remember } from "../storage.js";
import { siteFolder } from "../transport.js";

/** @import {Option} from "../parts/choices.js" */

/**
 * The fields that say what a homework has in it.
 * @param {api.Family} family
 */
function homeworkFields({ lessons, levels, board }) {
  const chosen = { title: "", count: "0", grade: start.grades[0], theme: "", level: "" };
  /** @type {Set<string>} The IDs of the lessons that are ticked. */
  const ticked = new Set();

  function request() {
    const { title, count, grade, theme, level } = chosen;
    const puzzlesGame = lessons.find(({ id }) => id === theme)?.board ?? board;
    return {
      title: title.trim(),
      lessons: lessons.map(({ id }) => id).filter((id) => ticked.has(id)),
      puzzles: link("puzzle", { game: puzzlesGame, theme, grade, seed: newSeed() }),
      count: Number(count),
      level,
      game: board,
    };
  }

  /**
   * @param {keyof typeof chosen} key
   * @param {string} label The ID of a message.
   * @param {Option[]} options
   */
  function menuFor(key, label, options) {
    /** @param {string} value */
    function choose(value) {
      chosen[key] = value;
      const describesPuzzles = key === "grade" || (key === "theme" && value !== "");
      if (describesPuzzles && chosen.count === "0") chosen.count = "3";
    }
    return field(label, menu(options, chosen[key], choose));
  }

  const counts = [option("0", "teach.none"), ...labelled(["3", "5", "10"], String)];
  const themes = lessons.map(({ id, title }) => ({ value: id, label: title }));
  const nodes = () => [
    textField("teach.title", chosen, "title", { maxlength: longestName }),
    themes.length > 0 && h("fieldset", h("legend", say("course.heading")), tickBoxes(themes, ticked)),
    h(
      "div.menus",
      menuFor("count", "page.puzzles", counts),
      menuFor("grade", "page.grade", labelled(start.grades, gradeName)),
      menuFor("theme", "teach.theme", [option("", "teach.any"), ...themes]),
      levels.length > 0 && menuFor("level", "teach.level", [option("", "teach.none"), ...labelled(levels, levelName)]),
    ),
  ];
  return { request, nodes };
}

/**
 * @param {api.Family} family
 * @param {AbortSignal} signal
 * @param {(link: string) => Promise<unknown>} [setForClass] Takes what is made, where there is a class.
 */
export function homeworkForm(family, signal, setForClass) {
  const fields = homeworkFields(family);
  const notice = new Notice();
  /** @type {(() => Nodes) | null} Draws the last homework that was made. */
  let made = null;
  let isNew = false;

  /** @param {api.Assignment} assignment */
  async function present({ tasks, notes = [], link: hash }) {
    const linkAndCode = await handOut(hash, signal);
    const items = tasks.map((task) => h("li", task));
    const opensAtHome = siteFolder || start.public;
    made = () => [
      h("h3", say(setForClass ? "club.is_set" : "teach.made")),
      h("ol", items),
      notes.map((note) => h("p.notice", note)),
      linkAndCode(),
      reachNote(),
      !opensAtHome && remark("teach.only_at_school"),
    ];
  }

  /** Shows the last homework that was made for this game, if any was. */
  async function recallLast() {
    const last = recall(`homework:${family.name}`, /** @type {api.Assignment | null} */ (null));
    if (last && !setForClass) await notice.attempt(() => present(last));
  }

  async function make() {
    made = null;
    const assignment = await call("assign", fields.request(), signal);
    remember(`homework:${family.name}`, assignment);
    await setForClass?.(assignment.link);
    await present(assignment);
    isNew = true;
  }

  function nodes() {
    const outcome = made ? made() : notice.busy && working();
    return h(
      "section.card",
      { "data-key": family.name },
      h("h2", say("homework.heading")),
      form(notice.listener(make), fields.nodes(), submitButton(setForClass ? "club.set_homework" : "teach.make")),
      notice.nodes(),
      h("div", { "aria-live": "polite", onshown: made !== null && isNew && scrollIntoSight }, outcome),
    );
  }
  return { family, recallLast, nodes };
}
