// The downloads, and the backup.

import { say } from "../../i18n.js";
import { button, h } from "../../nodes.js";
import { details, primary, remark, section } from "../../parts/blocks.js";
import { backupsCard } from "./backups.js";
import { classField, entryList, frame, periodFields } from "./frame.js";
import { download } from "./visit.js";

/**
 * A download is named after what was chosen.
 * @param {string | undefined} className
 * @param {api.GamesRequest} chosen
 */
export const fileNameOf = (className, { from, to }) => ["tabuleiro", className, from, to].filter(Boolean).join("-");

/** @param {ClubVisit} visit */
export async function files(visit) {
  const { notice, keep, show } = visit;
  const chosen = { class: "", from: "", to: "" };
  const classes = await keep("classes");
  const listed = await keep("games", chosen);
  const relist = () => notice.attempt(listed.refresh);
  const backups = await backupsCard(visit, () => {
    chosen.class = "";
    return classes.refresh();
  });

  /**
   * @param {"downloadWorkbook" | "downloadResults" | "downloadGames"} call
   * @param {string} extension
   */
  function save(call, extension) {
    const group = classes.reply.find(({ id }) => id === chosen.class);
    return download(call, chosen, `${fileNameOf(group?.name, chosen)}.${extension}`);
  }

  show(() => {
    const { games, more } = listed.reply;
    const filters = h("div.row.fields", classField(classes.reply, "club.everybody", chosen), periodFields(chosen));
    return frame(
      "files",
      say("club.files"),
      section(
        "club.downloads",
        h("div", { onchange: relist }, filters),
        h(
          "p.row",
          button("class.workbook", () => save("downloadWorkbook", "xlsx"), primary),
          button("class.results", () => save("downloadResults", "csv")),
          button("class.games", () => save("downloadGames", "zip")),
        ),
        notice.nodes(),
        details(say("club.games_to_correct"), {}, entryList(games), more && remark("club.more_games")),
      ),
      backups(),
    );
  });
}
