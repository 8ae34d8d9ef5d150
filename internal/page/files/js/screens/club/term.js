// A class's report for a term, to print or to download.

import { say } from "../../i18n.js";
import { link, stay } from "../../link.js";
import { button, h } from "../../nodes.js";
import { remark } from "../../parts/blocks.js";
import { field } from "../../parts/choices.js";
import { printBar } from "../../parts/paper.js";
import { fileNameOf } from "./files.js";
import { dateOf, entry, grid } from "./frame.js";

/** @import {GamesRequest, TermReport} from "api" */
/** @import {ClubVisit} from "./visit.js" */

const headings = [
  "club.pupil",
  "club.meetings",
  "course.heading",
  "page.puzzles",
  "homework.heading",
  "club.won_drawn_lost",
  "club.improved",
];

/**
 * @param {TermReport} report
 * @param {GamesRequest} chosen
 */
function reportSheet(report, { from, to }) {
  const rows = report.pupils.map((pupil) => [
    pupil.name,
    String(pupil.meetings),
    String(pupil.lessons),
    `${pupil.solved} / ${pupil.tried}`,
    report.homeworkSet > 0 ? `${pupil.homework} / ${report.homeworkSet}` : String(pupil.homework),
    `${pupil.won} – ${pupil.drawn} – ${pupil.lost}`,
    pupil.improved.map((gain) => h("div", gain)),
  ]);
  const dates = [from, to].map((day) => (day ? dateOf(day, { dateStyle: "medium" }) : "…"));
  return h(
    "div.sheet.term",
    h("h2", report.class, (from || to) && ` · ${dates.join(" – ")}`),
    grid("club.report", headings, rows),
    remark("club.about_report"),
  );
}

/** @param {ClubVisit} visit */
export async function term({ params, notice, ask, askAnew, download, show }) {
  const chosen = { class: params.get("class") ?? "", from: params.get("from") ?? "", to: params.get("to") ?? "" };
  let report = await ask("termReport", chosen);
  let shown = { ...chosen };

  /**
   * @param {"from" | "to"} key
   * @param {string} label The ID of a message.
   */
  function dateField(key, label) {
    /** @param {{target: HTMLInputElement}} event */
    function onchange({ target }) {
      chosen[key] = target.value;
      return notice.attempt(async () => {
        const asked = { ...chosen };
        report = await askAnew("termReport", asked);
        shown = asked;
        stay(link("term", asked));
      });
    }
    return field(label, h("input", { type: "date", value: chosen[key], onchange }));
  }

  const save = () =>
    download("downloadReport", chosen, `${fileNameOf(report.class, chosen)}-${say("club.report")}.xlsx`);

  show(() => [
    h("p.unprinted", entry(link("class", { id: chosen.class }), `← ${report.class}`)),
    printBar(say("club.report")),
    h(
      "div.row.fields.unprinted",
      dateField("from", "club.from"),
      dateField("to", "club.to"),
      button("club.download_report", save),
    ),
    notice.nodes(),
    reportSheet(report, shown),
  ]);
}
