// The form on which a teacher makes homework.

import { call } from "../call.js";
import { capitalised, levelName, say } from "../i18n.js";
import { link, newSeed } from "../link.js";
import { h } from "../nodes.js";
import { option, remark, working } from "../parts/blocks.js";
import { field, form, menu, textInput } from "../parts/choices.js";
import { Notice, scrollIntoSight } from "../parts/notice.js";
import { longestName } from "../parts/pupils.js";
import { handOut, reachNote } from "../parts/share.js";
import { start } from "../start.js";
import { recall, remember } from "../storage.js";
import { siteFolder } from "../transport.js";

/** @import {Assignment, Family, Lesson} from "api" */
/** @import {Nodes} from "../nodes.js" */
/** @import {Option} from "../parts/choices.js" */
/** @import {Visit} from "../types.js" */

export class HomeworkForm {
  title = "";
  /** @type {Set<string>} The IDs of the lessons that are ticked. */
  ticked = new Set();
  /** @type {{tasks: string[], notes: string[], handOut: () => Nodes, isNew: boolean} | null} The last one made. */
  made = null;
  notice = new Notice();

  /**
   * @param {Family} family
   * @param {Visit} visit
   * @param {(link: string) => Promise<unknown>} [setForClass] Takes what is made, where there is a class.
   */
  constructor(family, visit, setForClass) {
    this.setForClass = setForClass;
    this.family = family;
    this.visit = visit;
    this.chosen = { count: "0", grade: start.grades[0], theme: "", level: "" };
  }

  /** Shows the last homework that was made for this game, if any was. */
  async recallLast() {
    const last = recall(`homework:${this.family.name}`, /** @type {Assignment | null} */ (null));
    if (last && !this.setForClass) await this.notice.attempt(() => this.present(last, false));
  }

  /**
   * @param {Assignment} assignment
   * @param {boolean} isNew
   */
  async present({ tasks, notes = [], link: hash }, isNew) {
    this.made = { tasks, notes, isNew, handOut: await handOut(hash, this.visit.signal) };
  }

  async make() {
    const { name, lessons, board } = this.family;
    const { count, grade, theme, level } = this.chosen;
    const puzzlesGame = lessons.find(({ id }) => id === theme)?.board ?? board;
    const request = {
      title: this.title.trim(),
      lessons: lessons.map(({ id }) => id).filter((id) => this.ticked.has(id)),
      puzzles: link("puzzle", { game: puzzlesGame, theme, grade, seed: newSeed() }),
      count: Number(count),
      level,
      game: board,
    };
    this.made = null;
    const assignment = await call("assign", request, this.visit.signal);
    remember(`homework:${name}`, assignment);
    await this.setForClass?.(assignment.link);
    await this.present(assignment, true);
  }

  /** @param {Lesson} lesson */
  lessonBox({ id, title }) {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => (target.checked ? this.ticked.add(id) : this.ticked.delete(id));
    const tick = h("input", { type: "checkbox", value: id, checked: this.ticked.has(id), onchange });
    return h("label.ticked", tick, title);
  }

  /**
   * @param {keyof HomeworkForm["chosen"]} key
   * @param {string} label The ID of a message.
   * @param {Option[]} options
   */
  menuFor(key, label, options) {
    const choose = (/** @type {string} */ value) => {
      this.chosen[key] = value;
      const describesPuzzles = key === "grade" || (key === "theme" && value !== "");
      if (describesPuzzles && this.chosen.count === "0") this.chosen.count = "3";
    };
    return field(label, menu(options, this.chosen[key], choose));
  }

  menus() {
    const counts = ["0", "3", "5", "10"].map((value) => ({ value, label: value === "0" ? say("teach.none") : value }));
    const grades = start.grades.map((value) => ({ value, label: capitalised(say(`grade.${value}`)) }));
    const themes = this.family.lessons.map(({ id, title }) => ({ value: id, label: title }));
    const levels = this.family.levels.map((value) => ({ value, label: levelName(value) }));
    return h(
      "div.menus",
      this.menuFor("count", "page.puzzles", counts),
      this.menuFor("grade", "page.grade", grades),
      this.menuFor("theme", "teach.theme", [option("", "teach.any"), ...themes]),
      this.menuFor("level", "teach.level", [option("", "teach.none"), ...levels]),
    );
  }

  madeNodes() {
    const { made } = this;
    if (!made) return h("div", { "aria-live": "polite" }, this.notice.busy && working());
    const opensAtHome = siteFolder || start.public;
    const tasks = made.tasks.map((task) => h("li", task));
    return h(
      "div",
      { "aria-live": "polite", onshown: made.isNew && scrollIntoSight },
      h("h3", say(this.setForClass ? "club.is_set" : "teach.made")),
      h("ol", tasks),
      made.notes.map((note) => h("p.notice", note)),
      made.handOut(),
      reachNote(),
      !opensAtHome && remark("teach.only_at_school"),
    );
  }

  nodes() {
    const boxes = this.family.lessons.map((lesson) => this.lessonBox(lesson));
    const choosing = form(
      this.notice.listener(() => this.make()),
      field("teach.title", textInput(this, "title", { maxlength: longestName })),
      h("fieldset", h("legend", say("course.heading")), boxes),
      this.menus(),
      h("button.primary", say(this.setForClass ? "club.set_homework" : "teach.make")),
    );
    return h(
      "section.card",
      { "data-key": this.family.name },
      h("h2", say("homework.heading")),
      choosing,
      this.notice.nodes(),
      this.madeNodes(),
    );
  }
}
