import { looks } from "../boards/looks.js";
import { openFlow } from "../flow.js";
import { say } from "../i18n.js";
import { noteTask } from "../lead.js";
import { link } from "../link.js";
import { anchor, button, h } from "../nodes.js";
import { coaching, lessonLink, moreOnRequest, whatIfLink } from "../parts/coach.js";
import { sharing } from "../parts/share.js";
import { boardFor, describe, flowStage } from "../parts/stage.js";

/** @import {Puzzle, Start, Step, Task, View} from "api" */
/** @import {Nodes} from "../nodes.js" */
/** @import {Act} from "../parts/coach.js" */
/** @import {Words} from "../parts/stage.js" */
/** @import {Visit} from "../types.js" */

/**
 * What to say of a task that is under way, or null if the user has yet to begin it.
 * @param {View} view
 * @param {Task} task
 * @param {string} solvedHeadline
 * @returns {Words | null}
 */
function progressWords(view, { solved, refutation, verdict, praise }, solvedHeadline) {
  const [headline, detail] = describe(view, view.user);
  if (refutation) return [verdict, refutation.text];
  if (solved) return [solvedHeadline, view.board.ending || praise || verdict];
  if (view.imagined.length > 0 || view.board.over) return [headline, detail];
  if (view.mayMove && !view.mayUndo) return null;
  if (!verdict) return [headline, praise || detail];
  return [view.mayMove ? `${verdict} ${headline}` : verdict, praise || detail];
}

/**
 * @param {View} view
 * @param {Task} task
 * @param {Act} act
 */
const restartButton = ({ mayUndo }, { refutation }, act) =>
  button(say("page.restart"), () => act({ kind: "again" }), { "aria-disabled": !refutation && !mayUndo });

/**
 * @param {View} view
 * @param {Task} task
 * @param {Act} act
 */
function tryingButtons(view, task, act) {
  const { refutation } = task;
  const retry = button(say("page.retry"), () => act({ kind: "close" }), { "data-key": "take back", class: "primary" });
  const undo = button(say("page.take_back"), () => act({ kind: "undo" }), {
    "data-key": "take back",
    "aria-disabled": !view.mayUndo,
    "data-repeats": true,
  });
  const doubt = view.helpOn && refutation && whatIfLink(refutation.whatIf);
  return [
    doubt || restartButton(view, task, act),
    refutation ? retry : undo,
    view.helpOn && button(say("page.hint"), () => act({ kind: "hint" }), { "aria-disabled": !task.mayHint }),
  ];
}

/** @param {Task} task */
const onwardLook = ({ solved }) => ({ class: solved ? "button primary" : "button" });

/**
 * @param {View} view
 * @param {Puzzle} puzzle
 * @param {Act} act
 * @param {Start} start
 */
function puzzleParts(view, puzzle, act, start) {
  const { task } = puzzle;
  const [headline, detail] = describe(view, view.user);
  // With a tray, a turn has two parts, and the detail says which is due.
  const setting = looks[view.game.family].tray ? `${task.text} ${detail}` : task.text;
  const onward = view.back
    ? h("a", { ...onwardLook(task), href: view.back }, say("page.go_back"))
    : button(say("page.next_puzzle"), () => act({ kind: "next-puzzle" }), onwardLook(task));
  const share = h("div", {}, sharing(start, view.links.shared), anchor(say("page.print"), puzzle.worksheet));
  return {
    task,
    words: progressWords(view, task, say("puzzle.solved")) ?? /** @type {Words} */ ([headline, setting]),
    buttons: [tryingButtons(view, task, act), onward],
    ways: lessonLink(task.refutation?.lesson ?? puzzle.lesson),
    more: h("details", { class: "card" }, h("summary", {}, say("page.share_puzzle")), share),
  };
}

/**
 * @param {View} view
 * @param {Step} step
 * @param {Act} act
 */
function lessonParts(view, step, act) {
  const { task } = step;
  const next = button(say("course.next"), () => act({ kind: "next-puzzle" }), {
    ...onwardLook(task),
    "aria-disabled": !task.solved,
  });
  const allLessons = anchor(say("course.all_lessons"), link("learn"));
  if (step.last && task.solved) {
    const onward = view.back ? h("a", { ...onwardLook(task), href: view.back }, say("page.go_back")) : next;
    return {
      task,
      words: /** @type {Words} */ ([say("course.lesson_done"), step.idea]),
      buttons: [restartButton(view, task, act), allLessons, anchor(say("page.puzzles"), step.puzzles), onward],
    };
  }
  return {
    task,
    words: progressWords(view, task, say("course.step_done")) ?? /** @type {Words} */ (["", task.text]),
    buttons: [tryingButtons(view, task, act), next],
    ways: view.back ? anchor(say("page.go_back"), view.back) : allLessons,
  };
}

/**
 * The parts of the screen in which a puzzle and a lesson differ.
 * @param {View} view
 * @param {Act} act
 * @param {Start} start
 * @returns {{task: Task, words: Words, buttons: Nodes, ways?: Nodes, more?: Nodes}}
 */
export function partsOf(view, act, start) {
  if (view.lesson) return lessonParts(view, view.lesson, act);
  if (view.puzzle) return puzzleParts(view, view.puzzle, act, start);
  throw new Error("the view has no task");
}

/**
 * Plays out a puzzle or a step of a lesson, and then those that follow it. The last lesson leads on to puzzles.
 * @param {Visit} visit
 */
export async function puzzle({ start, signal, show }) {
  const looking = say("page.looking");
  show(() => h("div", { class: "narrow delayed" }, h("h1", {}, looking), h("progress", { "aria-label": looking })));
  const flow = await openFlow(location.hash, signal, { hear: noteTask });
  const board = boardFor(flow);
  show(() => {
    const { task, words, buttons, ways, more } = partsOf(flow.view, flow.act, start);
    return flowStage(flow, {
      board,
      words,
      heading: task.title || undefined,
      subheading: task.heading.replace(/\.$/, ""),
      controls: h("div", { class: "toolbar" }, buttons),
      panel: [
        moreOnRequest(flow.view.game.family, task.refutation?.more),
        coaching(flow.view, flow.act),
        h("div", { class: "row" }, ways),
        more,
      ],
      attributes: { class: "stage telling" },
    });
  });
}
