import { picture } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { call } from "../call.js";
import { gameName, say } from "../i18n.js";
import { h } from "../nodes.js";
import { dotted, heading, working } from "../parts/blocks.js";
import { answerOf, codeToPrint, printBar, sheet, taskOf } from "../parts/paper.js";
import { update } from "../render.js";

/** @import {Exercise, Worksheet} from "api" */
/** @import {Nodes} from "../nodes.js" */
/** @import {Visit} from "../types.js" */

/**
 * @param {string} family
 * @param {Exercise} exercise
 * @param {number} number
 */
function figureOf(family, exercise, number) {
  const caption = h(
    "figcaption",
    h("strong", `${number}. `),
    taskOf(family, exercise),
    h("small", ` (${say(`grade.${exercise.grade}`)})`),
    !looks[family].sheetTask && h("span.blank.cell-name"),
  );
  return h("figure", caption, picture(family, exercise.board));
}

/**
 * @param {Worksheet} worksheet
 * @param {number} count The puzzles that were asked for.
 * @param {Nodes} code Leads to the same puzzles on a screen.
 */
function worksheetNodes({ game: { family, variant }, exercises, theme, notes }, count, code) {
  const title = dotted(gameName(family), theme || variant);
  const instruction = !looks[family].sheetTask && say("page.instruction");
  const perPage = looks[family].tray ? Math.min(count, 6) : count; // pieces need room to be told apart
  const figures = exercises.map((exercise, i) => figureOf(family, exercise, i + 1));
  const pages = Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) =>
    sheet(
      page === 0 && code,
      h("div.row", h("h2", title), h("span.blank", say("page.name"))),
      h("p.instruction", instruction, " ", page === 0 && code && say("page.scan_to_play")),
      h("div", { class: `exercises of-${perPage}` }, figures.slice(page * perPage, (page + 1) * perPage)),
    ),
  );
  const answers = exercises.map((exercise, i) => answerOf(family, exercise, `${i + 1}.`));
  return [
    printBar("page.worksheet"),
    notes.length > 0 && h("p.card.unprinted", { role: "status" }, notes.join(" ")),
    pages,
    sheet(h("h2", dotted(say("page.answers"), title)), h("div", { class: `answers for-${count}` }, answers)),
  ];
}

/**
 * How many puzzles a link asks for. With no seed, it has one position.
 * @param {URLSearchParams} params
 */
export function countOf(params) {
  if (!params.has("seed")) return 1;
  return params.get("count") === "12" ? 12 : 6;
}

/**
 * Puzzles to print on A4, and their answers on a last sheet.
 * @param {Visit} visit
 */
export async function worksheet({ params, signal, show }) {
  const request = { link: location.hash, count: countOf(params) };
  let found = 0;
  show(() => h("div.narrow", heading("page.worksheet"), working({ max: request.count, value: found })));

  /** @param {Worksheet} soFar */
  function hear(soFar) {
    found = soFar.found;
    update();
  }
  const whole = await call("worksheet", request, signal, hear);
  const code = await codeToPrint(whole.play, signal);
  show(() => worksheetNodes(whole, request.count, code));
}
