// The page's end of package play: it sends actions and takes views, and holds no rule.
import { call } from "./call.js";
import { go, stay } from "./link.js";
import { button } from "./nodes.js";
import { Notice } from "./parts/notice.js";
import { currentPupil, keepDeeds, pupilOf } from "./pupils.js";
import { update } from "./render.js";
import { shelfOf, shelve, shelvedFor } from "./shelf.js";
import { latest, pause } from "./transport.js";

/** The least that the computer seems to think, in milliseconds, so that the user sees their own move first. */
const thinkingTime = 350;

/** @type {api.Action} */
const resume = { kind: "resume" };

/**
 * An action that names its position means the same on any view, so it may overtake another such.
 * @param {api.Action} action
 */
const isAbsolute = ({ kind }) => kind === "goto" || kind === "revisit" || kind === "resume";

/**
 * Returns the last view of a link, or of an action on it.
 * @param {string} link
 * @param {AbortSignal} signal
 * @param {api.Action} [action]
 */
export const viewOf = (link, signal, action = resume) => call("play", { link, action }, signal);

/** The state of a screen where a game, a puzzle or a lesson is played. It keeps the address in step. */
export class Flow {
  /** @type {api.View} The latest. There is one by the time that open ends. */
  view = /** @type {any} */ (undefined);
  /** @type {api.Action | null} The action that has had no view yet. */
  unanswered = null;
  notice = new Notice();
  /** @type {api.Action[]} Those that were taken before the last was answered, and wait their turn. */
  waiting = [];
  pupil = currentPupil();
  shelf = shelfOf(this.pupil);
  shownAt = 0;

  /**
   * @param {string} link
   * @param {AbortSignal} visit
   */
  constructor(link, visit) {
    this.link = link;
    this.visit = visit;
    this.fresh = latest(visit);
  }

  /** @returns {Promise<this>} Ends once there is a view of the link. */
  open() {
    return new Promise((opened, notOpened) => {
      this.opened = () => opened(this);
      this.send(resume).catch((error) => (this.view ? this.fail(error) : notOpened(error)));
    });
  }

  /**
   * Is told of each view, before it is drawn.
   * @param {api.View} _view
   * @param {api.View} [_before]
   */
  hear(_view, _before) {}

  /**
   * The board. A move shows on it at once, and only a person's reply can be picked before it is answered.
   * @returns {Scene}
   */
  get scene() {
    const { unanswered, view } = this;
    if (!unanswered) return view.board;
    if (unanswered.kind !== "move") return { ...view.board, legal: [] };
    return { ...view.board, pending: unanswered.move, takesNext: this.peoplePlayBoth };
  }

  get peoplePlayBoth() {
    return this.view.user === 0 || Boolean(this.view.analysis);
  }

  /** The moves and the place in them. A step counts at once, since the next tap may come before the board does. */
  get line() {
    const { moves, movers, at } = this.view;
    return { moves, movers, at: this.unanswered?.kind === "goto" ? (this.unanswered.at ?? 0) : at };
  }

  /** @param {api.Action} action */
  act = async (action) => {
    // Until an action is answered, the screen shows a position that may be gone.
    if (this.unanswered && !(isAbsolute(this.unanswered) && isAbsolute(action))) {
      if (this.mayFollow(this.unanswered, action)) this.waiting.push(action);
      return;
    }
    this.notice.clear();
    await this.send(action).catch(this.fail);
  };

  /** @param {number} at A number of moves. */
  goTo = (at) => this.act({ kind: "goto", at });

  /**
   * A button that takes an action which needs only its kind.
   * @param {string} label The ID of a message.
   * @param {api.Action["kind"]} kind
   * @param {Attributes} [attributes]
   */
  button = (label, kind, attributes) => button(label, () => this.act({ kind }), attributes);

  /**
   * Whether an action means the same once another has been answered: an undo after an undo or a move, or the next
   * move where people play both sides.
   * @param {api.Action} first
   * @param {api.Action} second
   */
  mayFollow(first, second) {
    if (second.kind === "undo") return first.kind === "undo" || first.kind === "move";
    return first.kind === "move" && second.kind === "move" && this.peoplePlayBoth;
  }

  /** Takes the first of the waiting actions that the view allows. */
  actOnWaiting() {
    const { mayUndo, board } = this.view;
    while (!this.unanswered && this.waiting.length > 0) {
      const [action] = this.waiting.splice(0, 1);
      if (action.move ? board.legal.includes(action.move) : mayUndo) this.act(action);
    }
  }

  /**
   * Leaves a game for a screen that may give the answer to its position.
   * @param {string} link
   */
  async consult(link) {
    if (this.unanswered) return;
    await this.act({ kind: "consult" });
    if (!this.notice.failure && !this.visit.aborted) go(link);
  }

  /** @param {unknown} error */
  fail = (error) => this.notice.show(error, this.button("page.retry", "resume", { class: "small" }));

  /** @param {api.Action} action */
  async send(action) {
    const signal = this.fresh();
    this.unanswered = action;
    update();
    try {
      // After a broken connection, an action that was answered is not taken again.
      const request = () => this.requestOf(this.unanswered ?? resume);
      await call("play", request, signal, (view) => this.take(view, action, signal));
    } catch (error) {
      if (signal.aborted) throw new DOMException("overtaken", "AbortError");
      this.unanswered = null;
      this.waiting = [];
      throw error;
    }
  }

  /** @param {api.Action} action */
  requestOf(action) {
    // Only the choice of a puzzle needs all that the pupil has done.
    const choosesPuzzle = action.kind === "next-puzzle" || !this.view;
    const pupil = choosesPuzzle ? pupilOf(this.pupil) : { ...pupilOf(this.pupil), file: "", deeds: [] };
    return { link: this.link, action, pupil, taught: this.view?.taught, shelved: shelvedFor(this.shelf, this.link) };
  }

  /**
   * @param {api.View} view
   * @param {api.Action} action
   * @param {AbortSignal} signal
   */
  async take(view, action, signal) {
    if (view.played) await pause(this.shownAt + thinkingTime - performance.now(), signal);
    const anotherTabWasFirst = view.shelving && !shelve(this.shelf, view.shelving);
    if (anotherTabWasFirst) return this.send(this.unanswered ?? resume).catch(this.fail);
    keepDeeds(this.pupil, view.deeds, this.visit);
    const before = this.view;
    this.view = view;
    this.link = view.link;
    this.unanswered = null;
    this.shownAt = performance.now();
    stay(view.link);
    this.hear(view, before);
    this.opened?.();
    update();
    if (!view.question) return this.actOnWaiting();
    this.waiting = [];
    if (confirm(view.question)) this.act({ ...action, sure: true });
  }
}
