// Making a backup, restoring one, and the copies that were set aside.
import { say, sentence } from "../../i18n.js";
import { button, h } from "../../nodes.js";
import { filePicker } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask, askPatiently, saveFile } from "../../server.js";
import { remark, section } from "./frame.js";

/** @import {Copy} from "api" */

/** @param {Copy} copy */
const whenMade = ({ made }) =>
  new Date(made).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

export class Backups {
  /** @type {Copy[]} */
  copies = [];
  /** What was last done, in words. */
  done = "";
  notice = new Notice();

  /**
   * @param {AbortSignal} signal
   * @param {() => unknown} restored Lets the screen ask again for whatever else it shows.
   */
  constructor(signal, restored) {
    this.signal = signal;
    this.restored = restored;
  }

  async refresh() {
    this.copies = (await ask("copies", {}, this.signal)).copies;
  }

  /**
   * Does one thing at a time, and then shows the copies as it left them.
   * @param {() => Promise<unknown>} work
   */
  attempt(work) {
    this.done = "";
    return this.notice.attemptOnce(() => work().finally(() => this.refresh()));
  }

  async save() {
    const today = new Date().toISOString().slice(0, 10);
    await saveFile("downloadBackup", {}, `tabuleiro-${today}.db`, this.signal);
  }

  /** @param {File} file */
  async upload(file) {
    const copy = await askPatiently("receiveBackup", file, this.signal);
    const agreed = await this.restore(copy);
    if (!agreed) await askPatiently("removeCopy", { id: copy.id }, this.signal);
  }

  /**
   * Asks first, and returns the answer.
   * @param {Copy} copy
   */
  async restore(copy) {
    if (!confirm(say("club.sure_restore", { contents: copy.contents }))) return false;
    await askPatiently("restoreCopy", { id: copy.id }, this.signal);
    this.done = say("club.restored", { contents: copy.contents });
    await this.restored();
    return true;
  }

  /** @param {Copy} copy */
  async remove(copy) {
    if (!confirm(say("club.sure_remove_copy", { made: whenMade(copy) }))) return;
    await askPatiently("removeCopy", { id: copy.id }, this.signal);
  }

  /** @param {Copy} copy */
  copyNodes(copy) {
    return h(
      "li",
      { class: "row", "data-key": copy.id },
      h("span", { class: "entry" }, whenMade(copy), h("small", {}, sentence(copy.contents))),
      h(
        "span",
        { class: "row" },
        !copy.broken && button(say("club.restore_copy"), () => this.attempt(() => this.restore(copy))),
        button(say("club.remove_copy"), () => this.attempt(() => this.remove(copy)), { class: "danger" }),
      ),
    );
  }

  nodes() {
    const picker = filePicker((file) => this.attempt(() => this.upload(file)));
    const copies = this.copies.map((copy) => this.copyNodes(copy));
    return section(
      "club.backup",
      h("p", {}, say("club.about_backup")),
      h(
        "p",
        { class: "row backups" },
        button(say("club.make_backup"), () => this.attempt(() => this.save()), { class: "primary" }),
        h("label", { class: "button" }, say("club.restore_backup"), picker),
      ),
      this.notice.nodes(),
      h("p", { role: "status" }, this.notice.busy ? say("club.working_on_backup") : this.done),
      copies.length > 0 && [
        h("h3", {}, say("club.copies")),
        remark("club.about_copies"),
        h("ul", { class: "goals" }, copies),
      ],
    );
  }
}
