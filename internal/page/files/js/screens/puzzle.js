import { ask, frameOf } from "../api.js";
import { button, fill, h, refill, write } from "../dom.js";
import { say } from "../i18n.js";
import { go, lineIn, link, movesIn, newSeed, stay } from "../link.js";
import { createHint } from "../parts/hint.js";
import { latest } from "../parts/notice.js";
import { rules } from "../parts/rules.js";
import { sharing } from "../parts/share.js";
import { createStage } from "../parts/stage.js";

/** @import {Explanation, Puzzle, Visit} from "../types.js" */

/**
 * Plays out a puzzle: the position in the link, or else one drawn from a seed.
 * @param {Visit} visit
 */
export async function puzzle({ root, params, start, signal }) {
  fill(root, h("div", { class: "narrow" }, h("h1", {}, say("page.puzzles")), h("p", { role: "status" }, say("page.looking"))));
  /** @type {Puzzle} */
  const posed = params.has("seed")
    ? await ask("/ui/invent", signal, {
        body: { game: params.get("game"), grade: params.get("grade"), seed: Number(params.get("seed")) },
      })
    : await ask("/ui/pose", signal, { body: lineIn(params) });
  const first = await frameOf(posed.line, signal);
  const fresh = latest(signal);
  let played = movesIn(params.get("played"));
  const line = () => ({ ...posed.line, moves: [...posed.line.moves, ...played] });

  const tryMove = (/** @type {string} */ move) => stage.attempt(() => judge(move));
  const stage = createStage(root, first, tryMove);
  const hint = createHint(stage, { play: tryMove, close: () => resume(played) });
  const [feedback, actions] = [h("p", { "aria-live": "polite" }), h("div", { class: "actions" })];
  fill(
    stage.panel,
    h(
      "section",
      { class: "card coach" },
      h("h2", {}, say("puzzle.heading", { grade: say(`grade.${posed.grade}`) }).slice(0, -1)),
      h("p", {}, h("strong", {}, posed.task)),
      feedback,
      actions,
    ),
    hint.element,
    h(
      "details",
      { class: "card" },
      h("summary", {}, say("page.share_puzzle")),
      sharing(start, link("puzzle", posed.line)),
      h("a", { class: "button", href: link("worksheet", posed.line) }, say("page.print")),
    ),
    rules(first),
  );

  /**
   * @param {string[]} moves
   * @param {string} [praise]
   */
  function resume(moves, praise = "") {
    played = moves;
    write(feedback, praise);
    stage.attempt(refresh);
  }

  /** @param {string} move */
  async function judge(move) {
    const during = fresh();
    /** @type {{right: boolean, verdict: string, refutation: Explanation}} */
    const { right, verdict, refutation } = await ask("/ui/judge", during, { body: { ...line(), move, goal: posed.goal } });
    if (right) return resume([...played, move], say("puzzle.right", { move }));
    write(feedback, "");
    await refute(refutation, verdict, during);
  }

  /**
   * @param {Explanation} explanation
   * @param {string} verdict
   * @param {AbortSignal} during
   */
  async function refute(explanation, verdict, during) {
    const { text, sequel } = explanation;
    feedback.append(`${text} `);
    await stage.illustrate(line(), explanation, during, verdict);
    fill(actions, sequel && button(say("page.sequel"), () => stage.attempt(() => refute(sequel, verdict, during))));
    const back = button(say("page.take_back"), () => resume(played), { class: "primary" });
    fill(stage.next, back);
    back.focus({ preventScroll: true });
  }

  async function refresh() {
    const during = fresh();
    stay(link("puzzle", { ...posed.line, played }));
    const frame = await frameOf(line(), during);
    const mine = !frame.over && frame.turn === posed.player;
    stage.show({ ...frame, legal: mine ? frame.legal : [] });
    stage.announce(frame, posed.player);
    const solved = frame.over && (frame.winner === posed.player || (!frame.winner && posed.goal === "draw"));
    if (solved) stage.tell(frame, say("puzzle.solved"), frame.ending);
    const next = () => go(link("puzzle", { game: first.game, grade: posed.grade, seed: newSeed() }));
    refill(
      actions,
      button(say("page.next_puzzle"), next, { "data-key": "next", class: frame.over && "primary" }),
      played.length > 0 && button(say("page.restart"), () => resume([]), { "data-key": "restart" }),
      mine &&
        !start.helpOff &&
        button(say("page.hint"), () => stage.attempt(() => hint.give(line(), frame, during)), { "data-key": "hint" }),
    );
    if (!mine && !frame.over)
      resume([...played, await stage.think(line(), frame, "perfect", during)], feedback.textContent ?? "");
  }
  stage.attempt(refresh);
}
