// A class's report for a term, to print or to download.

import { dateOf, say } from "../../i18n.js";
import { link, stay } from "../../link.js";
import { button, h } from "../../nodes.js";
import { printBar, remark } from "../../parts/blocks.js";
import { fileNameOf } from "./files.js";
import { entry, grid, periodFields } from "./frame.js";
import { download } from "./visit.js";

/** @param {api.TermReport} report */
function reportSheet({ class: name, from, to, homeworkSet, pupils }) {
  const table = grid("club.report", pupils, {
    "club.pupil": ({ name }) => name,
    "club.meetings": ({ meetings }) => meetings,
    "course.heading": ({ lessons }) => lessons,
    "page.puzzles": ({ solved, tried }) => `${solved} / ${tried}`,
    "homework.heading": ({ homework }) => (homeworkSet > 0 ? `${homework} / ${homeworkSet}` : homework),
    "club.won_drawn_lost": ({ won, drawn, lost }) => `${won} – ${drawn} – ${lost}`,
    "club.improved": ({ improved }) => improved.map((gain) => h("div", gain)),
  });
  const dates = [from, to].map((day) => (day ? dateOf(day, { dateStyle: "medium" }) : "…"));
  const heading = h("h2", name, (from || to) && ` · ${dates.join(" – ")}`);
  return h("div.sheet.term", heading, table, remark("club.about_report"));
}

/** @param {ClubVisit} visit */
export async function term({ params, notice, keep, show }) {
  const chosen = { class: params.get("class") ?? "", from: params.get("from") ?? "", to: params.get("to") ?? "" };
  const report = await keep("termReport", chosen);

  async function recount() {
    await report.refresh();
    const { from, to } = report.reply;
    stay(link("term", { class: chosen.class, from, to }));
  }
  const onchange = () => notice.attempt(recount);
  const save = () =>
    download("downloadReport", chosen, `${fileNameOf(report.reply.class, chosen)}-${say("club.report")}.xlsx`);

  show(() => [
    h("p.unprinted", entry(link("class", { id: chosen.class }), `← ${report.reply.class}`)),
    printBar(say("club.report")),
    h("div.row.fields.unprinted", { onchange }, periodFields(chosen), button("club.download_report", save)),
    notice.nodes(),
    reportSheet(report.reply),
  ]);
}
