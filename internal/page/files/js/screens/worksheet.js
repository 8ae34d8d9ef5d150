import { picture } from "../old/boards/board.js";
import { looks } from "../old/boards/looks.js";
import { call } from "../call.js";
import { fill, h, set } from "../dom.js";
import { say } from "../i18n.js";
import { sharedAddress } from "../link.js";
import { answerOf, printBar, taskOf } from "../old/parts/paper.js";
import { qrCode } from "../old/parts/share.js";

/** @import {Exercise} from "api" */
/** @import {Visit} from "../types.js" */

/**
 * @param {string} family
 * @param {Exercise} exercise
 * @param {number} number
 */
function figureOf(family, exercise, number) {
  const grade = h("small", {}, ` (${say(`grade.${exercise.grade}`)})`);
  return h(
    "figure",
    {},
    h(
      "figcaption",
      {},
      h("strong", {}, `${number}. `),
      taskOf(family, exercise),
      grade,
      !looks[family].sheetTask && h("span", { class: "blank cell-name" }),
    ),
    picture(family, exercise.board),
  );
}

/**
 * Puzzles to print on A4, and their answers on a last sheet. With no seed, it has the one
 * position in its link.
 * @param {Visit} visit
 */
export async function worksheet({ root, params, start, signal }) {
  const count = params.has("seed") ? (params.get("count") === "12" ? 12 : 6) : 1;
  const progress = h("progress", { max: count, value: 0, "aria-label": say("page.looking") });
  fill(root, h("div", { class: "narrow" }, h("h1", {}, say("page.worksheet")), progress));

  const request = { link: location.hash, count };
  const { game, exercises, play, theme, notes } = await call(
    "worksheet",
    () => request,
    signal,
    ({ found }) => set(progress, { value: found }),
  );
  const code = sharedAddress(start) && (await qrCode(sharedAddress(start) + play, signal));
  const { family, variant } = game;
  const title = `${say(`${family}.title`)} · ${theme || variant}`;
  const perPage = looks[family].tray ? Math.min(count, 6) : count; // pieces need room to be told apart
  const figures = exercises.map((exercise, i) => figureOf(family, exercise, i + 1));
  const pages = Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) =>
    h(
      "section",
      { class: "sheet" },
      page === 0 && code,
      h("div", { class: "row" }, h("h2", {}, title), h("span", { class: "blank" }, say("page.name"))),
      h(
        "p",
        { class: "instruction" },
        !looks[family].sheetTask && say("page.instruction"),
        " ",
        page === 0 && code && say("page.scan_to_play"),
      ),
      h("div", { class: `exercises of-${perPage}` }, figures.slice(page * perPage, (page + 1) * perPage)),
    ),
  );
  const answers = exercises.map((exercise, i) => answerOf(family, exercise, `${i + 1}.`));
  fill(
    root,
    printBar(say("page.worksheet")),
    notes.length > 0 && h("p", { class: "card unprinted", role: "status" }, notes.join(" ")),
    pages,
    h(
      "section",
      { class: "sheet" },
      h("h2", {}, `${say("page.answers")} · ${title}`),
      h("div", { class: `answers for-${count}` }, answers),
    ),
  );
}
