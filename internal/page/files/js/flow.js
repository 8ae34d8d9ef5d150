// The page's end of package play: it sends actions and takes views, and holds no rule.

import { call } from "./call.js";
import { currentPupil, keepDeeds, pupilOf } from "./pupils.js";
import { latest, pause } from "./transport.js";

/** @import {Action, View} from "api" */

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} draw
 * @property {(action: Action) => void} [wait] An action is on its way, so the view is out of date.
 * @property {(error: unknown) => void} fail
 */

/** @typedef {{view: View, act: (action: Action) => void, listen: (listener: Listener) => void}} Flow */

/** The least that the computer seems to think, so that the user sees their own move first. */
const thinkingTime = 350;

/** @type {Action} */
const resume = { kind: "resume" };

/**
 * An action that names its position means the same on any view, so it may overtake another such.
 * @param {Action} action
 */
const isAbsolute = ({ kind }) => kind === "goto" || kind === "revisit" || kind === "resume";

/**
 * Returns the last view of a link, or of an action on it.
 * @param {string} link
 * @param {AbortSignal} signal
 * @param {{action?: Action, names?: string[]}} [options]
 */
export const viewOf = (link, signal, { action = resume, names } = {}) => call("play", () => ({ link, action, names }), signal);

/**
 * Opens the state in a link, and returns once there is a view of it.
 * @param {string} link
 * @param {AbortSignal} visit
 * @param {string[]} [names] The players', if they have any.
 * @returns {Promise<Flow>}
 */
export function openFlow(link, visit, names) {
  const fresh = latest(visit);
  /** @type {Action | null} The action that has had no view yet. */
  let unanswered = null;
  /** @type {Flow | undefined} */
  let flow;
  /** @type {Listener | undefined} */
  let listener;
  /** @type {unknown} A failure that came before the listener did. */
  let missed;
  let shownAt = 0;
  const pupil = currentPupil();

  /** @param {Action} action */
  function requestOf(action) {
    const draws = action.kind === "next-puzzle" || !flow;
    return {
      link: flow?.view.link ?? link,
      action,
      names,
      pupil: draws ? pupilOf(pupil) : { ...pupilOf(pupil), file: "", deeds: [] },
    };
  }

  return new Promise((opened, notOpened) => {
    /** @param {Action} action */
    async function act(action) {
      // Until an action is answered, the screen shows a position that may be gone.
      if (unanswered && !(isAbsolute(unanswered) && isAbsolute(action))) return;
      const signal = fresh();
      unanswered = action;
      listener?.wait?.(action);
      try {
        // After a broken connection, an action that was answered is not taken again.
        await call(
          "play",
          () => requestOf(unanswered ?? resume),
          signal,
          (view) => take(view, action, signal),
        );
      } catch (error) {
        if (signal.aborted) return;
        unanswered = null;
        missed = error;
        if (!flow) return notOpened(error);
        listener?.draw(flow.view);
        listener?.fail(error);
      }
    }

    /**
     * @param {View} view
     * @param {Action} action
     * @param {AbortSignal} signal
     */
    async function take(view, action, signal) {
      if (view.played) await pause(shownAt + thinkingTime - performance.now(), signal);
      keepDeeds(pupil, view.deeds, visit);
      [unanswered, shownAt] = [null, performance.now()];
      flow = Object.assign(flow ?? { act, listen }, { view });
      opened(flow);
      listener?.draw(view);
      if (view.question && confirm(view.question)) act({ ...action, sure: true });
    }

    /** @param {Listener} given */
    function listen(given) {
      listener = given;
      if (flow) given.draw(flow.view);
      if (missed) given.fail(missed);
    }

    visit.addEventListener("abort", () => notOpened(new DOMException("left", "AbortError")));
    act(resume);
  });
}
