// One position for the projector. Its answer is not asked for until the teacher shows it.

import { picture } from "../boards/board.js";
import { pictured } from "../boards/looks.js";
import { call } from "../call.js";
import { viewOf } from "../flow.js";
import { partsOf } from "../link.js";
import { button, h } from "../nodes.js";
import { primary } from "../parts/blocks.js";
import { legend } from "../parts/coach.js";
import { Notice } from "../parts/notice.js";
import { describe } from "../parts/stage.js";
import { update } from "../render.js";
import { latest, unlessRefused } from "../transport.js";

/** @param {Visit} visit */
export async function position({ signal, show }) {
  const { query } = partsOf(location.hash);
  const link = `#/play?${query}`;
  const view = await viewOf(link, signal);
  const { game, board, moves } = view;
  const notice = new Notice();
  const fresh = latest(signal);
  /** @type {{board: api.Board, words: Nodes} | null} */
  let answer = null;

  /**
   * Finds the answer of a position that makes a puzzle, and else what each of its moves is worth.
   * @param {AbortSignal} during
   */
  async function findAnswer(during) {
    const isPosed = moves.length > 0 || query.includes("board="); // the link of an empty board draws some other puzzle
    const request = { link: `#/puzzle?${query}`, count: 1 };
    const exercise = isPosed && (await unlessRefused(call("worksheet", request, during)))?.exercises[0];
    if (exercise) {
      answer = { board: exercise.answered, words: h("p", pictured(game.family, exercise.answer)) };
      return;
    }
    await call("play", { link, action: { kind: "analyse" } }, during, (analysed) => {
      const verdict = analysed.analysis && pictured(game.family, analysed.analysis.verdict);
      answer = { board: analysed.board, words: [h("p", verdict), legend(game)] };
      update();
    });
  }

  function toggle() {
    const during = fresh();
    if (!answer) return notice.attempt(() => findAnswer(during));
    answer = null;
  }

  const [headline, detail] = describe(view, 0);
  const words = () => [
    h("h1", headline),
    h("p", pictured(game.family, detail)),
    !board.over && button(answer ? "club.hide_answer" : "club.show_answer", toggle, primary),
    notice.nodes(),
    h("div", { role: "status" }, answer?.words),
  ];
  show(() => h("div.projected", h("div", picture(game.family, answer?.board ?? board)), h("div", words())));
}
