// Which of a tournament's typed names are pupils. A name alone does not say, so the teacher does.

import { say } from "../../i18n.js";
import { h } from "../../nodes.js";
import { option, remark } from "../../parts/blocks.js";
import { choices, menu, optionsOf } from "../../parts/choices.js";

/** @import {Attendance} from "./attendance.js" */
/** @import {NameList} from "./names.js" */
/** @import {Ask} from "./visit.js" */

/**
 * Asks about each pupil who has a name, and returns the ID of the one who is meant, or "" for none.
 * @param {string} name
 * @param {Ask} ask
 */
export async function pupilCalled(name, ask) {
  const { rows } = await ask("readNames", { class: "", list: name });
  const meant = rows[0]?.namesakes?.find((pupil) => confirm(say("tournament.is_pupil", { pupil: pupil.name })));
  return meant?.id ?? "";
}

/** The part of a new tournament's form that shows who each pasted name is taken for. */
export class Identities {
  /** @type {Record<string, string>} The pupil's ID, or "", that the teacher chose for a row. */
  answers = {};
  /** Whether the list's names that are ticked in the class too are the "same" children or "others", once it is said. */
  both = "";

  /**
   * @param {NameList} list
   * @param {Attendance} attendance
   */
  constructor(list, attendance) {
    this.list = list;
    this.attendance = attendance;
  }

  /** The pupils who are ticked in the class, and whose names are in the list too. */
  get inBoth() {
    const listed = new Set(this.list.ticked.flatMap(({ namesakes = [] }) => namesakes.map(({ id }) => id)));
    return this.attendance.present.filter(({ id }) => listed.has(id));
  }

  /** Whether the teacher has yet to say who those are. A guess would drop a guest, or enter a pupil twice. */
  get isOpen() {
    return !this.both && this.inBoth.length > 0;
  }

  /**
   * Says who each row may be, and who it is. The only pupil of a name is proposed for the first row that has it, unless
   * the teacher gave them to another.
   */
  lines() {
    const apart = new Set(this.both === "same" ? [] : this.attendance.present.map(({ id }) => id));
    const timesListed = new Map();
    const lines = this.list.ticked.map((row) => {
      timesListed.set(row.name, (timesListed.get(row.name) ?? 0) + 1);
      const key = `${row.name} ${timesListed.get(row.name)}`;
      const candidates = (row.namesakes ?? []).filter(({ id }) => !apart.has(id));
      const answer = this.answers[key];
      return { ...row, key, candidates, pupil: candidates.some(({ id }) => id === answer) ? answer : "" };
    });
    const taken = new Set(lines.map(({ pupil }) => pupil));
    for (const line of lines) {
      const { key, candidates } = line;
      if (key in this.answers || candidates.length !== 1 || taken.has(candidates[0].id)) continue;
      line.pupil = candidates[0].id;
      taken.add(line.pupil);
    }
    return lines;
  }

  /** Lists the ticked pupils and then the rows. A pupil who is both plays once, with their row's cells. */
  players() {
    const listed = this.lines();
    const others = this.attendance.present.filter(({ id }) => !listed.some(({ pupil }) => pupil === id));
    return [...others.map(({ id, name }) => ({ name, cells: [], pupil: id })), ...listed];
  }

  /**
   * Says who a row is. Any other row that was that pupil becomes a guest.
   * @param {string} key
   * @param {string} pupil
   */
  choose(key, pupil) {
    for (const [other, answer] of Object.entries(this.answers)) {
      if (answer === pupil) this.answers[other] = "";
    }
    this.answers[key] = pupil;
  }

  question() {
    const names = this.inBoth.map(({ name }) => name);
    const options = [option("same", "tournament.same_children"), option("others", "tournament.other_children")];
    const answered = (/** @type {string} */ both) => Object.assign(this, { both });
    const legend = say("tournament.namesakes", { names: names.join(", ") });
    return names.length > 0 && choices(legend, options, this.both, answered);
  }

  nodes() {
    const doubtful = this.lines().filter(({ candidates }) => candidates.length > 0);
    const menus = doubtful.map(({ key, name, cells, candidates, pupil }) => {
      const options = [option("", "club.guest"), ...optionsOf(candidates)];
      const choice = menu(options, pupil, (id) => this.choose(key, id));
      // The other cells tell two rows of one name apart.
      const details = cells.filter((cell, column) => cell && !this.list.table.columns.includes(column));
      const who = h("span", name, h("small.quiet", details.join(" · ")));
      return h("li", { "data-key": key }, h("label.status-of", who, choice));
    });
    const heading = h("legend", say("tournament.who_are_they"));
    const list = h("ul.goals", menus);
    return [
      this.question(),
      menus.length > 0 && h("fieldset.identities", heading, remark("tournament.about_who"), list),
    ];
  }
}
