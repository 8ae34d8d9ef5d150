// A class's homework: what was set, who has done it, and the results that come back as links.
import { say } from "../../i18n.js";
import { link } from "../../link.js";
import { button, h } from "../../nodes.js";
import { field, menu } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { handOut, reachNote } from "../../parts/share.js";
import { ask } from "../../server.js";
import { unlessRefused } from "../../transport.js";
import { preparations } from "../teach.js";
import { dateOf, frame, optionsOf, pupilLink, remark, section } from "./frame.js";
import { HandIn } from "./hand_in.js";
import { ordering } from "./orders.js";

/** @import {Named, Roll, SetWork} from "api" */
/** @import {Nodes} from "../../nodes.js" */
/** @import {Visit} from "../../types.js" */

/**
 * @param {string} label The ID of a message.
 * @param {Named[]} pupils
 */
function pupilsLine(label, pupils) {
  if (pupils.length === 0) return null;
  const links = pupils.map(pupilLink);
  return h("div", { class: "row spaced" }, h("strong", {}, `${say(label)} (${pupils.length}):`), links);
}

export class ClassHomework {
  /** @type {SetWork[]} */
  assignments = [];
  /** @type {Map<string, () => Nodes>} The ways to hand each out, once they were asked for. */
  handOuts = new Map();
  notice = new Notice();

  /**
   * @param {Roll[]} classes
   * @param {Roll} group
   * @param {Visit} visit
   */
  constructor(classes, group, visit) {
    this.classes = classes;
    this.group = group;
    this.visit = visit;
    this.order = ordering(this.notice, visit.signal, () => this.load());
    this.handIn = new HandIn(group, visit.signal, () => this.load());
  }

  async load() {
    this.assignments = (await ask("assignments", { id: this.group.id }, this.visit.signal)).assignments;
  }

  /** @param {string} hash */
  async set(hash) {
    await ask("setHomework", { class: this.group.id, link: hash, set: true }, this.visit.signal);
    await this.load();
  }

  classMenu() {
    const choose = (/** @type {string} */ id) => location.replace(link("prepare", { class: id }));
    return h("div", { class: "row fields" }, field("club.class", menu(optionsOf(this.classes), this.group.id, choose)));
  }

  /**
   * @param {SetWork} set
   * @param {boolean} open
   */
  assignmentNodes({ link: hash, title, day, done, begun, notBegun }, open) {
    const { start, signal } = this.visit;
    const share = () => this.notice.attempt(async () => this.handOuts.set(hash, await handOut(start, hash, signal)));
    const question = say("club.sure_withdraw", { title });
    const withdraw = () => this.order("setHomework", { class: this.group.id, link: hash, set: false }, { question });
    const count = say("course.part_done", { done: done.length, parts: this.group.pupils.length });
    return h(
      "details",
      { class: "assignment", "data-key": hash, open },
      h("summary", {}, [title, dateOf(day), count].join(" · ")),
      pupilsLine("club.not_begun", notBegun),
      pupilsLine("club.begun", begun),
      pupilsLine("club.done", done),
      this.handOuts.get(hash)?.(),
      this.handOuts.has(hash) && reachNote(start),
      h(
        "p",
        { class: "row" },
        !this.handOuts.has(hash) && button(say("club.homework_link"), share),
        button(say("club.withdraw"), withdraw, { class: "danger" }),
      ),
    );
  }

  nodes() {
    const list = this.assignments.map((set, i) => this.assignmentNodes(set, i === 0));
    return [
      section("club.was_set", list.length > 0 ? list : remark("club.none_yet"), this.notice.nodes()),
      section("club.hand_in", this.handIn.nodes()),
    ];
  }
}

/**
 * The homework of the class in the link, or of the usual one.
 * @param {Visit} visit
 */
async function classHomework(visit) {
  const { params, signal } = visit;
  const reply = await unlessRefused(ask("classes", {}, signal));
  if (!reply || reply.classes.length === 0) return null;
  const wanted = params.get("class") ?? (await ask("hall", {}, signal)).class;
  const group = reply.classes.find(({ id }) => id === wanted) ?? reply.classes[0];
  const homework = new ClassHomework(reply.classes, group, visit);
  await homework.load();
  return homework;
}

/** @param {Visit} visit */
export async function prepare(visit) {
  const content = await preparations(visit, await classHomework(visit));
  visit.show(() => frame("prepare", say("club.prepare"), content()));
}
