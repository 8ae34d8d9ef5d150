import { looks } from "../boards/looks.js";
import { anchor, button, fill, h } from "../dom.js";
import { openFlow } from "../flow.js";
import { say } from "../i18n.js";
import { createCoaching, explained } from "../parts/coach.js";
import { sharing } from "../parts/share.js";
import { createStage, describe } from "../parts/stage.js";
import { redraw } from "../redraw.js";

/** @import {Puzzle, View} from "api" */
/** @import {Act} from "../parts/coach.js" */
/** @import {Visit} from "../types.js" */

/**
 * @param {View} view
 * @param {Puzzle} puzzle
 * @returns {[string, string]}
 */
function status(view, { solved, refutation, verdict, task }) {
  const [headline, detail] = describe(view, view.user);
  if (refutation) return [verdict, detail];
  if (solved) return [say("puzzle.solved"), detail];
  if (!view.mayMove || view.mayUndo || view.imagined.length) return [headline, detail];
  return [headline, looks[view.game.family].tray ? `${task} ${detail}` : task]; // with a tray, a turn has two tasks
}

/**
 * @param {View} view
 * @param {Act} act
 */
function actionButtons({ puzzle, mayUndo, mayMove, finished, helpOn }, act) {
  const wrong = Boolean(puzzle?.refutation);
  return [
    button(say("page.restart"), () => act({ kind: "again" }), { "aria-disabled": !wrong && !mayUndo }),
    button(say("page.take_back"), () => act({ kind: wrong ? "close" : "undo" }), {
      class: wrong && "primary",
      "aria-disabled": !wrong && !mayUndo,
    }),
    helpOn && button(say("page.hint"), () => act({ kind: "hint" }), { "aria-disabled": !mayMove }),
    button(say("page.next_puzzle"), () => act({ kind: "next-puzzle" }), { class: finished && "primary" }),
  ];
}

/**
 * Plays out a puzzle: the position in the link, or else one drawn from a seed.
 * @param {Visit} visit
 */
export async function puzzle({ root, start, signal }) {
  fill(root, h("div", { class: "narrow" }, h("h1", {}, say("page.puzzles")), h("p", { role: "status" }, say("page.looking"))));
  const flow = await openFlow(location.hash, signal);
  const { act } = flow;
  const stage = createStage(root, flow.view.game, (move) => act({ kind: "move", move }));
  const [actions, task, share] = [h("div", { class: "toolbar" }), h("section", { class: "card coach" }), h("div")];
  const coaching = createCoaching();
  fill(stage.controls, actions);
  stage.panel.append(coaching.element, task, h("details", { class: "card" }, h("summary", {}, say("page.share_puzzle")), share));

  stage.follow(flow, (view) => {
    const posed = view.puzzle;
    if (!posed) return;
    stage.tell(view, status(view, posed));
    redraw(actions, actionButtons(view, act));
    redraw(
      task,
      h("h2", {}, say("puzzle.heading", { grade: say(`grade.${posed.grade}`) }).slice(0, -1)),
      h("p", {}, h("strong", {}, posed.task)),
      h("div", { "aria-live": "polite" }, posed.refutation ? explained(posed.refutation, act, true) : h("p", {}, posed.verdict)),
    );
    redraw(share, sharing(start, view.links.shared), anchor(say("page.print"), posed.worksheet));
    coaching.show(view, act);
    if (posed.refutation) task.scrollIntoView({ block: "nearest" });
  });
}
