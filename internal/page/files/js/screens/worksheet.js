import { ask, frameOf } from "../api.js";
import { picture } from "../boards/board.js";
import { button, fill, h } from "../dom.js";
import { say } from "../i18n.js";

/** @import {Frame, Puzzle, Visit} from "../types.js" */

/**
 * Puzzles to print on one sheet of A4, and their answers on another.
 * @param {Visit} visit
 */
export async function worksheet({ root, params, signal }) {
  const count = params.get("count") === "12" ? 12 : 6;
  const progress = h("progress", { max: count, value: 0, "aria-label": say("page.looking") });
  fill(root, h("div", { class: "narrow" }, h("h1", {}, say("page.worksheet")), progress));

  /** @type {Map<string, {posed: Puzzle, frame: Frame, answer: string}>} */
  const found = new Map();
  // A small board may not have enough different puzzles.
  for (let tries = 0; found.size < count && tries < 8 * count; tries++) {
    const body = { game: params.get("game"), grade: params.get("grade"), seed: Number(params.get("seed")) + tries };
    /** @type {Puzzle} */
    const posed = await ask("/ui/invent", signal, { body });
    const frame = await frameOf(posed.line, signal);
    const key = [frame.diagram, frame.legal].join();
    if (found.has(key)) continue;
    found.set(key, {
      posed,
      frame,
      answer: (await ask("/ui/answer", signal, { body: { ...posed.line, goal: posed.goal } })).text,
    });
    progress.value = found.size;
  }

  const items = [...found.values()];
  const { family, variant } = items[0].frame;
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
