import { looks } from "../boards/looks.js";
import { gameName, gradeName, say } from "../i18n.js";
import { go, link, newSeed } from "../link.js";
import { anchorSaying, buttonSaying, h } from "../nodes.js";
import { heading, paragraph, section } from "../parts/blocks.js";
import { BoardChoice, boundChoices, form } from "../parts/choices.js";
import { start } from "../start.js";
import { recall, remember } from "../storage.js";

/** The grade that follows the pupil's skill. */
const adaptive = "mine";

const grades = () =>
  [adaptive, ...start.grades].map((value) => ({ value, label: gradeName(value), about: say(`grade.about_${value}`) }));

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
  const { game, ...wanted } = recall("puzzles", { game: "", grade: adaptive });
  const board = new BoardChoice(game, signal);

  /**
   * Goes to some puzzles, if the board is one.
   * @param {string} screen
   * @param {Record<string, string | number>} values
   */
  async function begin(screen, values) {
    if (!(await board.check())) return;
    remember("puzzles", { ...wanted, game: board.game });
    go(link(screen, { game: board.game, ...values, seed: newSeed() }));
  }

  /** @param {number} count */
  function sheetButton(count) {
    const grade = wanted.grade === adaptive ? start.grades[0] : wanted.grade; // a sheet is for a whole class
    return buttonSaying(say("page.worksheet_of", { number: count }), () => begin("worksheet", { grade, count }));
  }

  const choosing = () =>
    form(
      () => begin("puzzle", { grade: wanted.grade, fresh: 1 }),
      board.nodes(),
      boundChoices("page.grade", grades(), wanted, "grade"),
      h("div.row.start", h("button.primary.large", say("page.start"))),
      h("p.actions", [6, 12].map(sheetButton)),
    );
  show(() => h("div.narrow", heading("page.puzzles"), choosing(), ownPuzzle()));
}
