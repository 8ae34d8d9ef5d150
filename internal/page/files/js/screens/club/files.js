// The downloads, and the backup.
import { say } from "../../i18n.js";
import { button, h } from "../../nodes.js";
import { boundTo, field } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask, saveFile } from "../../server.js";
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
    classField(classes, "club.everybody", chosen),
    field("club.from", h("input", { type: "date", ...boundTo(chosen, "from") })),
    field("club.to", h("input", { type: "date", ...boundTo(chosen, "to") })),
  );

/** @param {Visit} visit */
export async function files({ signal, show }) {
  let { classes } = await ask("classes", {}, signal);
  const backups = new Backups(signal, async () => {
    ({ classes } = await ask("classes", {}, signal));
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
   * @param {"downloadWorkbook" | "downloadResults" | "downloadGames"} call
   * @param {string} extension
   */
  const save = (call, extension) =>
    notice.attemptOnce(() => saveFile(call, chosen, `${fileNameOf(chosen, classes)}.${extension}`, signal), call);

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
          button(say("class.workbook"), () => save("downloadWorkbook", "xlsx"), { class: "primary" }),
          button(say("class.results"), () => save("downloadResults", "csv")),
          button(say("class.games"), () => save("downloadGames", "zip")),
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
