// What the sheets to print share.

import { button, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { picture } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { pictured } from "../boards/quarto.js";

/** @import {Exercise} from "api" */

/** @param {string} heading */
export const printBar = (heading) =>
  h(
    "div",
    { class: "row unprinted" },
    h("h1", {}, heading),
    button(say("page.print"), () => window.print(), { class: "primary" }),
  );

/**
 * @param {string} family
 * @param {Exercise} exercise
 */
export const taskOf = (family, { task, board }) => [task, looks[family].sheetTask?.(board)].filter(Boolean).join(" ");

/**
 * @param {string} family
 * @param {Exercise} exercise
 * @param {string} label
 */
export const answerOf = (family, { answer, answered }, label) =>
  h(
    "figure",
    { class: "answer" },
    picture(family, answered, { tray: false }),
    h("figcaption", {}, h("strong", {}, `${label} `), pictured(answer)),
  );
