import { picture } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { call } from "../call.js";
import { button, fill, h, set } from "../dom.js";
import { say } from "../i18n.js";
import { sharedAddress } from "../link.js";
import { qrCode } from "../parts/share.js";

/** @import {Visit} from "../types.js" */

/**
 * Puzzles to print on one sheet of A4, and their answers on another. With no seed, it has
 * the one position in its link.
 * @param {Visit} visit
 */
export async function worksheet({ root, params, start, signal }) {
  const count = params.has("seed") ? (params.get("count") === "12" ? 12 : 6) : 1;
  const progress = h("progress", { max: count, value: 0, "aria-label": say("page.looking") });
  fill(root, h("div", { class: "narrow" }, h("h1", {}, say("page.worksheet")), progress));

  const request = { link: location.hash, count };
  const { game, exercises, play } = await call(
    "worksheet",
    () => request,
    signal,
    ({ found }) => set(progress, { value: found }),
  );
  const code = sharedAddress(start) && (await qrCode(sharedAddress(start) + play, signal));
  const { family, variant } = game;
  const { key } = looks[family];
  const title = `${say(`${family}.title`)} · ${variant}`;
  const figures = exercises.map(({ board, task, grade }, i) =>
    h(
      "figure",
      {},
      h("figcaption", {}, h("strong", {}, `${i + 1}. `), task, h("small", {}, ` (${say(`grade.${grade}`)})`)),
      picture(family, board),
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
      code,
      h("div", { class: "row" }, h("h2", {}, title), h("span", { class: "blank" }, say("page.name"))),
      h("p", { class: "instruction" }, say("page.instruction"), " ", key && say(key), " ", code && say("page.scan_to_play")),
      h("div", { class: `exercises of-${count}` }, figures),
    ),
    h(
      "section",
      { class: "sheet" },
      h("h2", {}, `${say("page.answers")} · ${title}`),
      h(
        "ol",
        {},
        exercises.map(({ answer }) => h("li", {}, answer)),
      ),
    ),
  );
}
