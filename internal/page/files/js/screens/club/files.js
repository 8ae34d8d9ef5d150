// The downloads, and the backup.
import { download } from "../../browser.js";
import { say } from "../../i18n.js";
import { button, h } from "../../nodes.js";
import { boundTo, field } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask, fetchFile } from "../../server.js";
import { latest } from "../../transport.js";
import { Backups } from "./backups.js";
import { classField, entryList, frame, remark, section } from "./frame.js";

/** @import {GamesRequest, Named} from "api" */
/** @import {Visit} from "../../types.js" */

/**
 * A download is named after what was chosen.
 * @param {GamesRequest} chosen
 * @param {Named[]} classes
 */
export function fileNameOf(chosen, classes) {
  const group = classes.find(({ id }) => id === chosen.class);
  return ["tabuleiro", group?.name, chosen.from, chosen.to].filter(Boolean).join("-");
}

/**
 * @param {GamesRequest} chosen
 * @param {Named[]} classes
 */
const filters = (chosen, classes) =>
  h(
    "div",
    { class: "row fields" },
    classField(classes, "club.everybody", chosen.class, (id) => {
      chosen.class = id;
    }),
    field("club.from", h("input", { type: "date", ...boundTo(chosen, "from") })),
    field("club.to", h("input", { type: "date", ...boundTo(chosen, "to") })),
  );

/** @param {Visit} visit */
export async function files({ signal, show }) {
  let { classes } = await ask("hall", {}, signal);
  const backups = new Backups(signal, async () => {
    ({ classes } = await ask("hall", {}, signal));
    chosen.class = "";
  });
  await backups.refresh();
  const chosen = { class: "", from: "", to: "" };
  const notice = new Notice();
  const fresh = latest(signal);
  let listed = await ask("games", chosen, signal);
  const relist = () =>
    notice.attempt(async () => {
      listed = await ask("games", chosen, fresh());
    });

  /**
   * @param {string} name
   * @param {() => Promise<Blob>} fetch
   */
  const save = (name, fetch) => notice.attemptOnce(async () => download(await fetch(), name), name);
  const saveResults = () =>
    save(`${fileNameOf(chosen, classes)}.csv`, () => fetchFile("downloadResults", chosen, signal));
  const saveWorkbook = () =>
    save(`${fileNameOf(chosen, classes)}.xlsx`, () => fetchFile("downloadWorkbook", chosen, signal));
  const saveGames = () => save(`${fileNameOf(chosen, classes)}.zip`, () => fetchFile("downloadGames", chosen, signal));

  show(() =>
    frame(
      "files",
      say("club.files"),
      section(
        "club.downloads",
        h("div", { onchange: relist }, filters(chosen, classes)),
        h(
          "p",
          { class: "row" },
          button(say("class.workbook"), saveWorkbook, { class: "primary" }),
          button(say("class.results"), saveResults),
          button(say("class.games"), saveGames),
        ),
        notice.nodes(),
        h(
          "details",
          {},
          h("summary", {}, say("club.games_to_correct")),
          entryList(listed.games),
          listed.more && remark("club.more_games"),
        ),
      ),
      backups.nodes(),
    ),
  );
}
