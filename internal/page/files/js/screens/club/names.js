import { say } from "../../i18n.js";
import { h } from "../../nodes.js";
import { field } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask } from "../../server.js";
import { latest } from "../../transport.js";
import { remark } from "./frame.js";

/** @import {Names} from "api" */

/** @param {Names} found */
function namesFound({ names, known }) {
  const alreadyThere = known > 0 && say("club.names_known", { count: known });
  const items = names.map((name) => h("li", {}, name));
  return [
    h("p", {}, say("club.names_found", { count: names.length }), " ", alreadyThere),
    h("ol", { class: "names" }, items),
  ];
}

/** A place to paste a list, which shows the names that were found in it. */
export class NameList {
  text = "";
  /** @type {Names | null} */
  found = null;
  notice = new Notice();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    this.fresh = latest(signal);
  }

  /**
   * Returns the names of the list that a class lacks.
   * @param {string} classID Empty for none.
   * @param {AbortSignal} [during]
   */
  async read(classID, during = this.signal) {
    this.found = null;
    if (!this.text.trim()) return [];
    this.found = await ask("readNames", { class: classID, list: this.text }, during);
    return this.found.names;
  }

  /**
   * @param {string} label The ID of a message.
   * @param {string} classID
   */
  nodes(label, classID) {
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = ({ target }) => {
      this.text = target.value;
      return this.notice.attempt(() => this.read(classID, this.fresh()));
    };
    return h(
      "div",
      {},
      field(label, h("textarea", { rows: 6, spellcheck: "false", value: this.text, oninput })),
      remark("club.about_names"),
      this.notice.nodes(),
      h("div", { "aria-live": "polite" }, this.found && namesFound(this.found)),
    );
  }
}
