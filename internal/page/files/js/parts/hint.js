import { ask } from "../api.js";
import { button, fill, h, refill } from "../dom.js";
import { say } from "../i18n.js";

/** @import {Explanation, Frame, Line} from "../types.js" */
/** @import {createStage} from "./stage.js" */

/**
 * Help in three steps: what to look for, the move, and why.
 * @param {ReturnType<typeof createStage>} stage
 * @param {{play: (move: string) => void, close: () => void}} actions
 */
export function createHint(stage, { play, close }) {
  const text = h("div", { "aria-live": "polite" });
  const controls = h("div", { class: "row" });
  const element = h("section", { class: "card coach", hidden: true }, h("h2", {}, say("page.hint")), text, controls);

  /** Takes the next step, short of making the move. */
  let advance = () => {};

  /**
   * @param {Line} line
   * @param {Frame} frame
   * @param {AbortSignal} signal Ends when the position changes.
   */
  async function give(line, frame, signal) {
    if (!element.hidden) return advance();
    element.hidden = false;
    signal.addEventListener("abort", () => {
      element.hidden = true;
    });
    fill(text, h("p", { class: "quiet" }, say("page.looking")));
    fill(controls);
    advance = () => {};
    /** @type {{move: string, clue: string, offer: string, why: Explanation}} */
    const hint = await ask("/ui/hint", signal, { body: line }).catch((error) => {
      element.hidden = true;
      throw error;
    });
    /**
     * @param {string} words
     * @param {string} next
     * @param {() => void} then
     */
    function step(words, next, then) {
      text.append(h("p", {}, words));
      advance = then;
      refill(controls, button(say(next), then, { class: "primary" }), button(say("page.close"), close));
    }
    /** @param {Explanation} explanation */
    function why(explanation) {
      const { sequel } = explanation;
      step(explanation.text, "page.play_it", () => play(hint.move));
      advance = () => sequel && why(sequel);
      if (sequel) controls.prepend(button(say("page.sequel"), advance));
      stage.attempt(() => stage.illustrate(line, explanation, signal));
    }
    fill(text);
    step(hint.clue, "page.show_move", () => {
      stage.show({ ...frame, cells: [hint.move] });
      step(hint.offer, "page.why", () => why(hint.why));
    });
    controls.querySelector("button")?.focus({ preventScroll: true });
  }
  return { element, give };
}
