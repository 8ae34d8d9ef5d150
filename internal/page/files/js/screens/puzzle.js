import { looks } from "../old/boards/looks.js";
import { anchor, button, fill, h } from "../dom.js";
import { openFlow } from "../flow.js";
import { say } from "../i18n.js";
import { link } from "../link.js";
import { createCoaching, lessonLink, whatIfLink } from "../old/parts/coach.js";
import { sharing } from "../old/parts/share.js";
import { createStage, describe } from "../old/parts/stage.js";
import { redraw } from "../redraw.js";

/** @import {Puzzle, View} from "api" */
/** @import {Act} from "../old/parts/coach.js" */
/** @import {Visit} from "../types.js" */

/**
 * @param {View} view
 * @param {Puzzle} puzzle
 * @returns {[string, string]}
 */
function status(view, { solved, refutation, verdict, praise, task, step }) {
  const [headline, detail] = describe(view, view.user);
  if (refutation) return [verdict, refutation.text];
  if (solved && step?.last) return [say("course.lesson_done"), step.idea];
  if (solved) return [say(step ? "course.step_done" : "puzzle.solved"), view.board.ending || praise || verdict];
  if (view.imagined.length || view.board.over) return [headline, detail];
  if (view.mayUndo || !view.mayMove) return [verdict ? `${verdict} ${view.mayMove ? headline : ""}` : headline, praise || detail];
  if (step) return ["", task];
  return [headline, looks[view.game.family].tray ? `${task} ${detail}` : task]; // with a tray, a turn has two tasks
}

/**
 * The last button: on to the next, or back to where the user came from.
 * @param {View} view
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
function onward({ back }, { step, solved }, act) {
  const look = { class: solved ? "button primary" : "button" };
  if (back && (!step || (step.last && solved))) return h("a", { ...look, href: back }, say("page.go_back"));
  const label = say(step ? "course.next" : "page.next_puzzle");
  return button(label, () => act({ kind: "next-puzzle" }), { ...look, "aria-disabled": Boolean(step) && !solved });
}

/**
 * @param {View} view
 * @param {Puzzle} puzzle
 * @param {Act} act
 */
function actionButtons({ mayUndo, helpOn }, { refutation, step, solved, mayHint }, act) {
  const again = button(say("page.restart"), () => act({ kind: "again" }), { "aria-disabled": !refutation && !mayUndo });
  if (solved && step?.last)
    return [again, anchor(say("course.all_lessons"), link("learn")), anchor(say("page.puzzles"), step.puzzles)];
  return [
    (helpOn && refutation && whatIfLink(refutation.whatIf)) || again,
    button(say(refutation ? "page.retry" : "page.take_back"), () => act({ kind: refutation ? "close" : "undo" }), {
      "data-key": "take back",
      class: refutation && "primary",
      "aria-disabled": !refutation && !mayUndo,
    }),
    helpOn && button(say("page.hint"), () => act({ kind: "hint" }), { "aria-disabled": !mayHint }),
  ];
}

/**
 * Plays out a puzzle or a step of a lesson, and then those that follow it.
 * @param {Visit} visit
 */
export async function puzzle({ root, start, signal }) {
  fill(
    root,
    h("div", { class: "narrow delayed" }, h("h1", {}, say("page.looking")), h("progress", { "aria-label": say("page.looking") })),
  );
  const flow = await openFlow(location.hash, signal);
  const { act } = flow;
  const stage = createStage(root, flow.view.game, (move) => act({ kind: "move", move }));
  const [actions, ways, share] = [h("div", { class: "toolbar" }), h("div", { class: "row" }), h("div")];
  const [coaching, sharer] = [
    createCoaching(),
    h("details", { class: "card" }, h("summary", {}, say("page.share_puzzle")), share),
  ];
  stage.element.classList.add("telling");
  fill(stage.controls, actions);
  stage.panel.append(coaching.element, ways, sharer);

  stage.follow(flow, (view) => {
    const posed = view.puzzle;
    if (!posed) return;
    stage.name(view.game, posed.title || undefined, posed.heading.replace(/\.$/, ""));
    stage.tell(view, status(view, posed));
    redraw(actions, actionButtons(view, posed, act), onward(view, posed, act));
    const leave =
      posed.step &&
      !(posed.step.last && posed.solved) &&
      anchor(say(view.back ? "page.go_back" : "course.all_lessons"), view.back || link("learn"));
    redraw(ways, leave, lessonLink(posed.refutation?.lesson ?? posed.lesson));
    redraw(share, sharing(start, view.links.shared), anchor(say("page.print"), posed.worksheet));
    sharer.hidden = Boolean(posed.step);
    coaching.show(view, act);
  });
}
