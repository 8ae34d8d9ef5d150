import { looks } from "../boards/looks.js";
import { capitalised, gameName, say } from "../i18n.js";
import { go, link, newSeed } from "../link.js";
import { anchorSaying, buttonSaying, h } from "../nodes.js";
import { heading, paragraph, section } from "../parts/blocks.js";
import { BoardChoice, choices, form } from "../parts/choices.js";
import { start } from "../start.js";
import { recall, remember } from "../storage.js";

/** @import {Visit} from "../types.js" */
/** @typedef {{board: BoardChoice, grade: string}} Wanted */

/** The grade that follows the pupil's skill. */
const adaptive = "mine";

/**
 * Goes to some puzzles, if the board is one.
 * @param {Wanted} wanted
 * @param {string} screen
 * @param {Record<string, string | number>} values
 */
async function begin({ board, grade }, screen, values) {
  if (!(await board.check())) return;
  remember("puzzles", { game: board.game, grade });
  go(link(screen, { game: board.game, ...values, seed: newSeed() }));
}

/** @param {Wanted} wanted */
function choosing(wanted) {
  const { grade } = wanted;
  const grades = [adaptive, ...start.grades].map((value) => ({
    value,
    label: capitalised(say(`grade.${value}`)),
    about: say(`grade.about_${value}`),
  }));
  const sheetGrade = grade === adaptive ? start.grades[0] : grade; // a sheet is for a whole class
  const sheets = [6, 12].map((count) =>
    buttonSaying(say("page.worksheet_of", { number: count }), () =>
      begin(wanted, "worksheet", { grade: sheetGrade, count }),
    ),
  );
  return form(
    () => begin(wanted, "puzzle", { grade, fresh: 1 }),
    wanted.board.nodes(),
    choices(say("page.grade"), grades, grade, (value) => {
      wanted.grade = value;
    }),
    h("div.row.start", h("button.primary.large", say("page.start"))),
    h("p.actions", sheets),
  );
}

function ownPuzzle() {
  const editors = start.families
    .filter(({ name }) => looks[name].edit)
    .map(({ name, variants }) =>
      anchorSaying(`${say("page.editor")} (${gameName(name)})`, link("editor", { game: variants[0].value })),
    );
  return section("page.own_puzzle", paragraph("page.about_own_puzzle"), editors);
}

/**
 * Chooses puzzles, to play or to print.
 * @param {Visit} visit
 */
export function puzzles({ signal, show }) {
  const last = recall("puzzles", { game: "", grade: adaptive });
  const wanted = { board: new BoardChoice(last.game, signal), grade: last.grade };
  show(() => h("div.narrow", heading("page.puzzles"), choosing(wanted), ownPuzzle()));
}
