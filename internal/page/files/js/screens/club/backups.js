// Making a backup, restoring one, and the copies that were set aside.

import { dateOf, say, sentence } from "../../i18n.js";
import { button, h } from "../../nodes.js";
import { paragraph, primary, remark, section } from "../../parts/blocks.js";
import { filePicker } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { askPatiently, saveFile } from "../../server.js";
import { danger } from "./frame.js";

/** @param {api.Copy} copy */
const whenMade = ({ made }) => dateOf(Date.parse(made), { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {ClubVisit} visit
 * @param {() => unknown} restored Lets the screen ask again for whatever else it shows.
 */
export async function backupsCard({ keep, signal }, restored) {
  const notice = new Notice();
  const copies = await keep("copies");
  /** What was last done, in words. */
  let done = "";

  /**
   * Does one thing at a time, and then shows the copies as it left them.
   * @param {() => Promise<unknown>} work
   */
  function attempt(work) {
    done = "";
    return notice.attemptOnce(() => work().finally(copies.refresh));
  }

  function save() {
    const today = new Date().toISOString().slice(0, 10);
    return saveFile("downloadBackup", {}, `tabuleiro-${today}.db`, signal);
  }

  /** @param {File} file */
  async function upload(file) {
    const copy = await askPatiently("receiveBackup", file, signal);
    const agreed = await restore(copy);
    if (!agreed) await askPatiently("removeCopy", { id: copy.id }, signal);
  }

  /**
   * Asks first, and returns the answer.
   * @param {api.Copy} copy
   */
  async function restore({ id, contents }) {
    if (!confirm(say("club.sure_restore", { contents }))) return false;
    await askPatiently("restoreCopy", { id }, signal);
    done = say("club.restored", { contents });
    await restored();
    return true;
  }

  /** @param {api.Copy} copy */
  async function remove(copy) {
    if (!confirm(say("club.sure_remove_copy", { made: whenMade(copy) }))) return;
    await askPatiently("removeCopy", { id: copy.id }, signal);
  }

  /** @param {api.Copy} copy */
  const copyItem = (copy) =>
    h(
      "li.row",
      { "data-key": copy.id },
      h("span.entry", whenMade(copy), h("small", sentence(copy.contents))),
      h(
        "span.row",
        !copy.broken && button("club.restore_copy", () => attempt(() => restore(copy))),
        button("club.remove_copy", () => attempt(() => remove(copy)), danger),
      ),
    );

  const picker = filePicker((file) => attempt(() => upload(file)));
  return () =>
    section(
      "club.backup",
      paragraph("club.about_backup"),
      h(
        "p.row.backups",
        button("club.make_backup", () => attempt(save), primary),
        h("label.button", say("club.restore_backup"), picker),
      ),
      notice.nodes(),
      h("p", { role: "status" }, notice.busy ? say("club.working_on_backup") : done),
      copies.reply.length > 0 && [
        h("h3", say("club.copies")),
        remark("club.about_copies"),
        h("ul.goals", copies.reply.map(copyItem)),
      ],
    );
}
