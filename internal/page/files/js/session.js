// What the screens of a game, a puzzle, a lesson and a "What if?" share: a flow, its board, its sounds, and the way on.

import { LiveBoard } from "./boards/live.js";
import { listen } from "./browser.js";
import { Flow } from "./flow.js";
import { say } from "./i18n.js";
import { noteTask } from "./lead.js";
import { go, link } from "./link.js";
import { button } from "./nodes.js";
import { primary } from "./parts/blocks.js";
import { stage } from "./parts/stage.js";
import { standingOf } from "./pupils.js";
import { update } from "./render.js";
import { sound, wakeSound } from "./sounds.js";

/** @import {Staging} from "./parts/stage.js" */
/** @import {Tune} from "./sounds.js" */

/** After this many milliseconds of thinking, the page says that it is still waiting. */
const longWait = 2500;

/** @param {api.View} view */
export const taskOf = (view) => (view.lesson ?? view.puzzle)?.task;

/**
 * The sound of a change from one view to the next, if a move made it.
 * @param {api.View} before
 * @param {api.View} view
 * @returns {Tune | undefined}
 */
export function tuneOf(before, view) {
  const task = taskOf(view);
  if (task?.refutation) return taskOf(before)?.refutation ? undefined : "wrong";
  if (String(view.moves.slice(0, -1)) !== String(before.moves) || view.moves.length === 0) return undefined;
  if (task?.solved) return view.lesson && !view.lesson.last ? "right" : "win";
  const { over, winner } = view.board;
  if (!over || !winner || view.analysis) return "move";
  return view.user && winner !== view.user ? "wrong" : "win";
}

export class Session extends Flow {
  /** @type {api.Standing | undefined} How far the pupil has got. It is asked for whenever they finish something. */
  standing = undefined;
  /** @type {Promise<unknown>} Ends when the standing is up to date. */
  asking = Promise.resolve();
  /** Whether what the pupil last finished earned a star that they did not have. */
  earnedStar = false;
  /** @type {api.View | undefined} The latest view on which the computer has been thinking for long. */
  overdue = undefined;
  board = new LiveBoard((move) => this.act({ kind: "move", move }));

  /** @type {Flow["hear"]} */
  hear(view, before) {
    noteTask(view);
    const tune = before && tuneOf(before, view);
    if (tune) sound(tune);
    if (tune || !before) this.askIfFinished(view);
    if (!view.thinking) return;
    setTimeout(() => {
      this.overdue = view;
      update();
    }, longWait);
  }

  /** @param {api.View} view */
  askIfFinished(view) {
    this.earnedStar = false;
    if (view.stop === "" || !(taskOf(view)?.solved ?? view.finished)) return;
    this.asking = standingOf(this.pupil, this.visit).then(
      (standing) => {
        this.standing = standing;
        this.earnedStar = standing.earned.includes(view.stop);
        update();
      },
      () => {}, // the path's own screen says why progress cannot be read
    );
  }

  /** The stop of a path that is being played, as it stood when the pupil last finished something. */
  get stop() {
    return this.standing?.paths.flatMap(({ stops }) => stops).find(({ id }) => id === this.view.stop);
  }

  /** The pupil's stars in this family, if it has any to earn. */
  get card() {
    return this.standing?.outlook.cards.find(({ family, stops }) => family === this.view.game.family && stops > 0);
  }

  /** Leads back to where the user came from, such as their homework, or else to their next step. */
  onwardButton() {
    const { back } = this.view;
    const onward = async () => {
      await this.asking;
      if (!this.visit.aborted) go(back || (this.standing?.outlook.next.link ?? link("learn")));
    };
    const isAside = back !== "" && !back.startsWith(link("homework"));
    return button(isAside ? "page.go_back" : "course.next", onward, primary);
  }

  undoButton() {
    return this.button("page.undo", "undo", { "aria-disabled": !this.view.mayUndo, "data-repeats": true });
  }

  hintButton() {
    const { helpOn, mayMove } = this.view;
    return helpOn && this.button("page.hint", "hint", { "data-key": "hint", "aria-disabled": !mayMove });
  }

  /** @param {Omit<Staging, "view" | "board" | "scene" | "notice">} staging */
  stage({ words: [headline, detail], ...staging }) {
    const { view, scene, board, notice, overdue, unanswered } = this;
    return stage({
      view,
      scene,
      board,
      notice,
      words: [headline, view === overdue ? say("page.waiting") : detail],
      attributes: { class: "telling", "aria-busy": unanswered ? true : undefined },
      ...staging,
    });
  }
}

/**
 * Opens the state in the page's address.
 * @param {AbortSignal} signal
 */
export function openSession(signal) {
  listen("click", wakeSound, signal);
  return new Session(location.hash, signal).open();
}
