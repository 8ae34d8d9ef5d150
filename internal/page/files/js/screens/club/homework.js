// A class's homework: what was set, who has done it, and the results that come back as links.

import { dateOf, say } from "../../i18n.js";
import { link } from "../../link.js";
import { button, h } from "../../nodes.js";
import { details, dotted, remark, section } from "../../parts/blocks.js";
import { field, menu, optionsOf } from "../../parts/choices.js";
import { handOut, reachNote } from "../../parts/share.js";
import { unlessRefused } from "../../transport.js";
import { preparations } from "../teach.js";
import { danger, frame, pupilLink } from "./frame.js";
import { handInForm } from "./hand_in.js";
import { order } from "./visit.js";

/**
 * @param {string} label The ID of a message.
 * @param {api.Named[]} pupils
 */
function pupilsLine(label, pupils) {
  const counted = h("strong", `${say(label)} (${pupils.length}):`);
  return pupils.length > 0 && h("div.row.spaced", counted, pupils.map(pupilLink));
}

/** @typedef {Awaited<ReturnType<typeof classHomework>>} ClassHomework */

/**
 * The homework of the class in the link, or of the usual one.
 * @param {ClubVisit} visit
 * @param {api.Roll[]} classes
 */
async function classHomework(visit, classes) {
  const { params, signal, notice, ask, keep } = visit;
  const wanted = params.get("class") ?? (await ask("hall")).class;
  const group = classes.find(({ id }) => id === wanted) ?? classes[0];
  const assignments = await keep("assignments", { id: group.id });
  const { refresh } = assignments;
  /** @type {Map<string, () => Nodes>} The ways to hand each out, once they were asked for. */
  const handOuts = new Map();
  const handIn = handInForm(visit, group, refresh);

  /** @param {string} hash */
  const set = (hash) => ask("setHomework", { class: group.id, link: hash, set: true }).then(refresh);

  const choose = (/** @type {string} */ id) => location.replace(link("prepare", { class: id }));
  const classMenu = h("div.row.fields", field("club.class", menu(optionsOf(classes), group.id, choose)));

  /**
   * @param {api.SetWork} assignment
   * @param {number} i Only the first is open.
   */
  function assignmentNodes({ link: hash, title, day, done, begun, notBegun }, i) {
    const share = () => notice.attempt(async () => handOuts.set(hash, await handOut(hash, signal)));
    const question = say("club.sure_withdraw", { title });
    const request = { class: group.id, link: hash, set: false };
    const withdraw = () => order("setHomework", request, { question, next: refresh });
    const count = say("course.part_done", { done: done.length, parts: group.pupils.length });
    const handedOut = handOuts.get(hash);
    return details(
      dotted(title, dateOf(day), count),
      { class: "assignment", "data-key": hash, open: i === 0 },
      pupilsLine("club.not_begun", notBegun),
      pupilsLine("club.begun", begun),
      pupilsLine("club.done", done),
      handedOut && [handedOut(), reachNote()],
      h("p.row", !handedOut && button("club.homework_link", share), button("club.withdraw", withdraw, danger)),
    );
  }

  function nodes() {
    const list = assignments.reply.length > 0 ? assignments.reply.map(assignmentNodes) : remark("club.none_yet");
    return [section("club.was_set", list, notice.nodes()), section("club.hand_in", handIn())];
  }

  return { set, classMenu, nodes };
}

/** @param {ClubVisit} visit */
export async function prepare(visit) {
  const classes = await unlessRefused(visit.ask("classes"));
  const ofClass = classes?.length ? await classHomework(visit, classes) : null;
  const content = await preparations(visit.signal, ofClass);
  visit.show(() => frame("prepare", say("club.prepare"), content()));
}
