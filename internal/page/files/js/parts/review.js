import { follow } from "../api.js";
import { button, fill, h, refill, write } from "../dom.js";
import { say } from "../i18n.js";
import { link } from "../link.js";

/** @import {Explanation, Frame, Line} from "../types.js" */

/**
 * @typedef {object} Reviewed
 * @property {string} move
 * @property {number} player
 * @property {string} after
 * @property {string} [verdict] Only a mistake has one.
 * @property {Explanation} [fault]
 * @property {Explanation} [remedy]
 */

/**
 * Who is winning after a move: "1", "2", "draw" or "unknown".
 * @param {Reviewed} move
 */
const leader = ({ after, player }) => (after === "win" ? String(player) : after === "loss" ? String(3 - player) : after);

/**
 * A strip of who was winning at each move, and each mistake explained.
 * @param {{goTo: (ply: number) => void, illustrate: (ply: number, explanation: Explanation) => void}} actions
 */
export function createReview({ goTo, illustrate }) {
  const summary = h("p", { role: "status" });
  const strip = h("div", { class: "strip", role: "group", "aria-label": say("page.strip") });
  const key = h("p", { class: "quiet" });
  const details = h("div", { "aria-live": "polite" });
  const element = h(
    "section",
    { class: "card coach", hidden: true },
    h("h2", {}, say("page.review")),
    summary,
    details,
    strip,
    key,
  );
  /** @type {{line: Line, sides: string[], moves: Reviewed[]} | null} */
  let review = null;

  /** @param {number} at The number of moves on the board. */
  function show(at) {
    if (!review) return;
    const { line, sides, moves } = review;
    const bars = moves.map((move, i) => {
      const side = sides[Number(leader(move)) - 1];
      const state = side ? say("page.winning", { player: side }) : say(`value.${move.after}`);
      return button(move.verdict ? "!" : move.after === "unknown" ? "?" : "", () => goTo(i + 1), {
        "data-key": i,
        "data-leader": leader(move),
        "aria-current": i + 1 === at,
        "aria-label": [`${i + 1} ${move.move}`, state, move.verdict && say("review.mistake")].filter(Boolean).join(", "),
      });
    });
    refill(strip, bars);
    const move = moves[at - 1];
    /**
     * @param {Explanation | undefined} explanation
     * @returns {HTMLElement | undefined}
     */
    function paragraph(explanation) {
      if (!explanation) return;
      const { text, sequel } = explanation;
      const told = h(
        "p",
        {},
        text,
        " ",
        button(say("page.show"), () => illustrate(at - 1, explanation), { class: "small" }),
      );
      if (!sequel) return told;
      const more = button(
        say("page.sequel"),
        () => {
          more.remove();
          told.after(paragraph(sequel) ?? "");
          illustrate(at - 1, sequel);
        },
        { class: "small" },
      );
      told.append(" ", more);
      return told;
    }
    const retry = link("play", { ...line, moves: line.moves.slice(0, at - 1), vs: "perfect", side: move?.player });
    fill(
      details,
      move?.verdict && h("p", {}, h("strong", {}, move.verdict)),
      paragraph(move?.fault),
      paragraph(move?.remedy),
      move && h("p", {}, h("a", { class: "button", href: retry }, say("page.try_again"))),
    );
  }

  /**
   * @param {Line} line
   * @param {Frame} frame At the end of the line.
   * @param {number} side The user's, or 0.
   * @param {AbortSignal} signal Ends when the game changes.
   */
  async function run(line, frame, side, signal) {
    signal.addEventListener("abort", () => {
      element.hidden = true;
      review = null;
    });
    element.hidden = false;
    for (const part of [strip, details, key]) fill(part);
    const progress = (/** @type {number} */ done) => write(summary, say("review.progress", { done, total: line.moves.length }));
    progress(0);
    await follow("/ui/review", signal, line, (result) => {
      if (!result.moves) return progress(result.done);
      review = { line, sides: frame.sides, moves: result.moves };
      write(summary, side ? `${say("page.you_were", { player: frame.sides[side - 1] })} ${result.summary}` : result.summary);
      write(key, say("page.strip_key", { first: frame.sides[0], second: frame.sides[1] }));
      goTo(result.decisive >= 0 ? result.decisive + 1 : line.moves.length);
    }).catch((error) => {
      element.hidden = true;
      throw error;
    });
  }
  return { element, run, show };
}
