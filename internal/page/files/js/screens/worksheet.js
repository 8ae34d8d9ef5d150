import { ask, frameOf } from "../api.js";
import { picture } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { button, fill, h, set } from "../dom.js";
import { say } from "../i18n.js";
import { lineIn } from "../link.js";
import { grades } from "../parts/choices.js";

/** @import {Puzzle, Visit} from "../types.js" */

/**
 * Draws puzzles that differ in more than a mirror, and are not all for one side. A small
 * board has few, so later tries ask for less.
 * @param {URLSearchParams} params
 * @param {number} count
 * @param {(found: number) => void} progress
 * @param {AbortSignal} signal
 */
async function invent(params, count, progress, signal) {
  /** @type {Puzzle[]} */
  const found = [];
  for (let tries = 0; found.length < count && tries < 8 * count; tries++) {
    const grade = tries < 5 * count ? params.get("grade") : grades[tries % grades.length];
    const body = { game: params.get("game"), grade, seed: Number(params.get("seed")) + tries };
    /** @type {Puzzle} */
    const posed = await ask("/ui/invent", signal, { body });
    const lopsided = tries < 3 * count && found.filter(({ player }) => player === posed.player).length >= (2 * count) / 3;
    if (!lopsided && !found.some(({ key }) => key === posed.key)) progress(found.push(posed));
  }
  return found;
}

/**
 * Puzzles to print on one sheet of A4, and their answers on another. With no seed, it has
 * the one position in its link.
 * @param {Visit} visit
 */
export async function worksheet({ root, params, signal }) {
  const count = params.has("seed") ? (params.get("count") === "12" ? 12 : 6) : 1;
  const progress = h("progress", { max: count, value: 0, "aria-label": say("page.looking") });
  fill(root, h("div", { class: "narrow" }, h("h1", {}, say("page.worksheet")), progress));

  /** @type {Puzzle[]} */
  const puzzles = params.has("seed")
    ? await invent(params, count, (value) => set(progress, { value }), signal)
    : [await ask("/ui/pose", signal, { body: lineIn(params) })];
  const items = [];
  for (const posed of puzzles) {
    const { text } = await ask("/ui/answer", signal, { body: { ...posed.line, goal: posed.goal } });
    items.push({ posed, frame: await frameOf(posed.line, signal), answer: text });
  }
  const { family, variant } = items[0].frame;
  const { key } = looks[family];
  const title = `${say(`${family}.title`)} · ${variant}`;
  const figures = items.map(({ posed, frame }, i) =>
    h(
      "figure",
      {},
      h("figcaption", {}, h("strong", {}, `${i + 1}. `), posed.task, h("small", {}, ` (${say(`grade.${posed.grade}`)})`)),
      picture(family, { ...frame, legal: [] }),
    ),
  );
  fill(
    root,
    h(
      "div",
      { class: "row unprinted" },
      h("h1", {}, say("page.worksheet")),
      button(say("page.print"), () => window.print(), { class: "primary" }),
    ),
    h(
      "section",
      { class: "sheet" },
      h("div", { class: "row" }, h("h2", {}, title), h("span", { class: "blank" }, say("page.name"))),
      h("p", { class: "instruction" }, say("page.instruction"), " ", key && say(key)),
      h("div", { class: `exercises of-${count}` }, figures),
    ),
    h(
      "section",
      { class: "sheet" },
      h("h2", {}, `${say("page.answers")} · ${title}`),
      h(
        "ol",
        {},
        items.map(({ answer }) => h("li", {}, answer)),
      ),
    ),
  );
}
