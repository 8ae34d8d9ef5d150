// Which of a tournament's typed names are pupils. A name alone does not say, so the teacher does.
import { say } from "../../i18n.js";
import { h } from "../../nodes.js";
import { menu } from "../../parts/choices.js";
import { ask } from "../../server.js";
import { optionsOf, remark } from "./frame.js";

/** @import {NameRow} from "api" */

/**
 * Asks about each pupil who has a name, and returns the ID of the one who is meant, or "" for none.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function pupilCalled(name, signal) {
  const { rows } = await ask("readNames", { class: "", list: name }, signal);
  const meant = rows[0]?.namesakes?.find((pupil) => confirm(say("tournament.is_pupil", { pupil: pupil.name })));
  return meant?.id ?? "";
}

/** The part of a new tournament's form that shows who each pasted name is taken for. */
export class Identities {
  /** @type {Record<string, string>} The pupil's ID, or "", that the teacher chose for a row. */
  answers = {};

  /**
   * Says who each row may be, and who it is. The only pupil of its name is proposed, and otherwise a guest.
   * @param {NameRow[]} rows
   * @param {string[]} entered The IDs of the pupils who are in the tournament already.
   */
  of(rows, entered) {
    const taken = new Set(entered);
    const timesListed = new Map();
    return rows.map(({ name, namesakes = [] }) => {
      timesListed.set(name, (timesListed.get(name) ?? 0) + 1);
      const key = `${name} ${timesListed.get(name)}`;
      const candidates = namesakes.filter(({ id }) => !taken.has(id));
      const wanted = this.answers[key] ?? (candidates.length === 1 ? candidates[0].id : "");
      const pupil = candidates.some(({ id }) => id === wanted) ? wanted : "";
      taken.add(pupil);
      return { key, name, candidates, pupil };
    });
  }

  /**
   * @param {NameRow[]} rows
   * @param {string[]} entered
   */
  nodes(rows, entered) {
    const doubtful = this.of(rows, entered).filter(({ candidates }) => candidates.length > 0);
    const menus = doubtful.map(({ key, name, candidates, pupil }) => {
      const options = [{ value: "", label: say("club.guest") }, ...optionsOf(candidates)];
      const choice = menu(options, pupil, (id) => {
        this.answers[key] = id;
      });
      return h("li", { "data-key": key }, h("label", { class: "status-of" }, name, choice));
    });
    const heading = h("legend", {}, say("tournament.who_are_they"));
    const list = h("ul", { class: "goals" }, menus);
    return menus.length > 0 && h("fieldset", { class: "identities" }, heading, remark("tournament.about_who"), list);
  }
}
