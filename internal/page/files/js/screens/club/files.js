import { button, download, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { createNotice } from "../../old/parts/notice.js";
import { ask, fetchFile } from "../../server.js";
import { classMenu, field, frame, section } from "./frame.js";

/** @import {Visit} from "../../types.js" */

/**
 * The downloads, and the backup.
 * @param {Visit} visit
 */
export async function files({ root, signal }) {
  const { classes } = await ask("hall", {}, signal);
  const [notice, group] = [createNotice(), classMenu(classes, "club.everybody")];
  const [from, to] = [h("input", { type: "date" }), h("input", { type: "date" })];
  const filter = () => ({ class: group.value, from: from.value, to: to.value });
  const chosenName = () =>
    ["tabuleiro", classes.find(({ id }) => id === group.value)?.name, from.value, to.value].filter(Boolean).join("-");
  /**
   * @param {Parameters<typeof fetchFile>[0]} what
   * @param {string} name
   */
  const save = (what, name) =>
    notice.attemptOnce(async () => download(await fetchFile(what, filter(), signal), name), name);
  const backUp = () => save("downloadBackup", `tabuleiro-${new Date().toISOString().slice(0, 10)}.db`);
  frame(
    root,
    "files",
    say("club.files"),
    section(
      "club.downloads",
      h("div", { class: "row fields" }, field("club.class", group), field("club.from", from), field("club.to", to)),
      h(
        "p",
        { class: "row" },
        button(say("class.results"), () => save("downloadResults", `${chosenName()}.csv`)),
        button(say("class.games"), () => save("downloadGames", `${chosenName()}.zip`)),
      ),
    ),
    section("club.backup", h("p", {}, say("club.about_backup")), button(say("club.make_backup"), backUp, { class: "primary" })),
    notice.element,
  );
}
