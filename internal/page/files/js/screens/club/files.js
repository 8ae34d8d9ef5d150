// The downloads, and the backup.

import { say } from "../../i18n.js";
import { button, h } from "../../nodes.js";
import { details, primary, remark, section } from "../../parts/blocks.js";
import { boundTo, field } from "../../parts/choices.js";
import { backupsCard } from "./backups.js";
import { classField, entryList, frame } from "./frame.js";

/** @import {GamesRequest, Named} from "api" */
/** @import {ClubVisit} from "./visit.js" */

/**
 * A download is named after what was chosen.
 * @param {string | undefined} className
 * @param {GamesRequest} chosen
 */
export const fileNameOf = (className, { from, to }) => ["tabuleiro", className, from, to].filter(Boolean).join("-");

/**
 * @param {GamesRequest} chosen
 * @param {Named[]} classes
 */
const filters = (chosen, classes) =>
  h(
    "div.row.fields",
    classField(classes, "club.everybody", chosen),
    field("club.from", h("input", { type: "date", ...boundTo(chosen, "from") })),
    field("club.to", h("input", { type: "date", ...boundTo(chosen, "to") })),
  );

/** @param {ClubVisit} visit */
export async function files(visit) {
  const { notice, ask, askAnew, download, show } = visit;
  const chosen = { class: "", from: "", to: "" };
  let classes = await ask("classes");
  const backups = await backupsCard(visit, async () => {
    classes = await ask("classes");
    chosen.class = "";
  });
  let listed = await ask("games", chosen);
  const relist = () =>
    notice.attempt(async () => {
      listed = await askAnew("games", chosen);
    });

  /**
   * @param {"downloadWorkbook" | "downloadResults" | "downloadGames"} call
   * @param {string} extension
   */
  function save(call, extension) {
    const group = classes.find(({ id }) => id === chosen.class);
    return download(call, chosen, `${fileNameOf(group?.name, chosen)}.${extension}`);
  }

  show(() =>
    frame(
      "files",
      say("club.files"),
      section(
        "club.downloads",
        h("div", { onchange: relist }, filters(chosen, classes)),
        h(
          "p.row",
          button("class.workbook", () => save("downloadWorkbook", "xlsx"), primary),
          button("class.results", () => save("downloadResults", "csv")),
          button("class.games", () => save("downloadGames", "zip")),
        ),
        notice.nodes(),
        details(say("club.games_to_correct"), {}, entryList(listed.games), listed.more && remark("club.more_games")),
      ),
      backups(),
    ),
  );
}
