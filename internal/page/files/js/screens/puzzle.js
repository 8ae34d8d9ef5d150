// A puzzle, or a step of a lesson.

import { say } from "../i18n.js";
import { link } from "../link.js";
import { anchor, h } from "../nodes.js";
import { folded, heading, primary, working } from "../parts/blocks.js";
import { furtherReading, hintButtons, hintWords, lessonLink } from "../parts/coach.js";
import { hasStar, starCount } from "../parts/path.js";
import { sharing } from "../parts/share.js";
import { describe, toolbar } from "../parts/stage.js";
import { openSession, taskOf } from "../session.js";

/** @import {Words} from "../parts/stage.js" */
/** @import {Session} from "../session.js" */

/**
 * @param {Session} session
 * @param {api.Task} task
 * @returns {Words}
 */
export function solvedWords({ view, stop, earnedStar }, { praise, verdict }) {
  const { lesson, puzzle, board } = view;
  const why = board.ending || praise || verdict;
  if (lesson) return lesson.last ? [say("course.lesson_done"), lesson.idea] : [say("course.step_done"), why];
  const headline = say(puzzle?.practice ? "puzzle.practised" : "puzzle.solved");
  if (!stop || hasStar(stop)) return [headline, earnedStar ? say("course.new_star") : why];
  return [headline, say("course.towards_star", { count: stop.goal.parts - stop.goal.done })];
}

/**
 * @param {api.View} view
 * @param {api.Task} task
 * @returns {Words}
 */
export function tryingWords(view, { text, refutation, verdict, praise }) {
  const [headline, detail] = describe(view, view.user);
  const untouched = view.mayMove && !view.mayUndo;
  if (view.hint) return hintWords(view.hint);
  if (refutation) return [verdict, refutation.text || text];
  if (view.board.over) return [headline, detail];
  if (untouched && view.lesson) return ["", text];
  if (untouched && view.puzzle?.practice) return [say("puzzle.practice"), `${view.puzzle.practice} ${text}`];
  // A puzzle may be for either side and on any board, so the detail says what its goal is, or which half of a turn.
  if (untouched) return [headline, `${text} ${detail}`];
  if (!view.mayMove) return [verdict || headline, praise || detail];
  return [`${verdict} ${headline}`.trim(), praise || `${say("puzzle.go_on")} ${detail}`];
}

/**
 * @param {Session} session
 * @param {api.Task} task
 */
export function taskButtons(session, { solved, refutation }) {
  const { view } = session;
  const { lesson, back } = view;
  const restart = session.button("page.restart", "again");
  const hint = session.hintButton();
  if (view.hint) return hintButtons(view.hint, session);
  if (refutation) return [hint, session.button("page.retry", "close", primary)];
  if (!solved)
    return [session.undoButton(), hint, !lesson && !back && session.button("page.next_puzzle", "next-puzzle")];
  if (lesson?.last) return [restart, anchor("page.puzzles", lesson.puzzles), session.onwardButton()];
  if (lesson) return [restart, session.button("course.next", "next-puzzle", primary)];
  if (back) return [restart, session.onwardButton()];
  const pathGoesOn = view.stop !== "" && session.standing && session.standing.outlook.next.stop !== view.stop;
  const another = session.button("page.next_puzzle", "next-puzzle", { class: !pathGoesOn && "primary" });
  return [restart, another, pathGoesOn && session.onwardButton()];
}

/** @param {Session} session */
function taskNodes(session) {
  const { view } = session;
  const { puzzle, back, links } = view;
  const task = /** @type {api.Task} */ (taskOf(view));
  const reward = session.earnedStar ? "star" : "right";
  const leave = back ? anchor("page.go_back", back) : anchor("course.path", link("learn"));
  const share = puzzle && [sharing(links.shared), anchor("page.print", puzzle.worksheet)];
  return session.stage({
    heading: task.title || undefined,
    subheading: task.heading.replace(/\.$/, ""),
    words: task.solved ? solvedWords(session, task) : tryingWords(view, task),
    mood: task.solved ? reward : "",
    controls: toolbar(taskButtons(session, task)),
    panel: [
      furtherReading(view, view.hint ?? task.refutation),
      h("div.row", session.card && !back ? starCount(session.card) : leave, lessonLink(puzzle?.lesson)),
      share && folded("page.share_puzzle", false, share),
    ],
  });
}

/**
 * Plays out a puzzle or a step of a lesson, and then those that follow it.
 * @param {Visit} visit
 */
export async function puzzle({ signal, show }) {
  show(() => h("div.narrow.delayed", heading("page.looking"), working()));
  const session = await openSession(signal);
  show(() => taskNodes(session));
}
