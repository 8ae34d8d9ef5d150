// One position for the projector. Its answer is not asked for until the teacher shows it.

import { picture } from "../boards/board.js";
import { pictured } from "../boards/looks.js";
import { call } from "../call.js";
import { viewOf } from "../flow.js";
import { button, h } from "../nodes.js";
import { legend } from "../parts/analysis.js";
import { primary } from "../parts/blocks.js";
import { Notice } from "../parts/notice.js";
import { describe } from "../parts/stage.js";
import { update } from "../render.js";
import { latest, unlessRefused } from "../transport.js";

/** @import {Board, View} from "api" */
/** @import {Nodes} from "../nodes.js" */
/** @import {Visit} from "../types.js" */

/** @typedef {{board: Board, words: Nodes}} Answer */

/**
 * Tells the answer of a position that makes a puzzle, and else what each of its moves is worth.
 * @param {View} view
 * @param {string} query Names the position.
 * @param {AbortSignal} signal
 * @param {(answer: Answer) => void} tell
 */
async function findAnswer({ game, moves }, query, signal, tell) {
  const isPosed = moves.length > 0 || query.includes("board="); // the link of an empty board draws some other puzzle
  const request = { link: `#/puzzle?${query}`, count: 1 };
  const exercise = isPosed ? (await unlessRefused(call("worksheet", request, signal)))?.exercises[0] : undefined;
  if (exercise) return tell({ board: exercise.answered, words: h("p", pictured(game.family, exercise.answer)) });

  /** @param {View} analysed */
  function hear(analysed) {
    const verdict = analysed.analysis && pictured(game.family, analysed.analysis.verdict);
    tell({ board: analysed.board, words: [h("p", verdict), legend(game)] });
  }
  await call("play", { link: `#/play?${query}`, action: { kind: "analyse" } }, signal, hear);
}

/** @param {Visit} visit */
export async function position({ signal, show }) {
  const [, query = ""] = location.hash.split("?");
  const view = await viewOf(`#/play?${query}`, signal);
  const notice = new Notice();
  const fresh = latest(signal);
  /** @type {Answer | null} */
  let answer = null;

  /** @param {Answer} found */
  function tell(found) {
    answer = found;
    update();
  }
  function toggle() {
    const during = fresh();
    if (!answer) return notice.attempt(() => findAnswer(view, query, during, tell));
    answer = null;
  }

  const [headline, detail] = describe(view, 0);
  show(() =>
    h(
      "div.projected",
      h("div", picture(view.game.family, answer?.board ?? view.board)),
      h(
        "div",
        h("h1", headline),
        h("p", pictured(view.game.family, detail)),
        !view.board.over && button(answer ? "club.hide_answer" : "club.show_answer", toggle, primary),
        notice.nodes(),
        h("div", { role: "status" }, answer?.words),
      ),
    ),
  );
}
