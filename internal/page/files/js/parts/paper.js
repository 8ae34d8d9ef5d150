// What the sheets to print share.

import { picture } from "../boards/board.js";
import { looks, pictured } from "../boards/looks.js";
import { button, h } from "../nodes.js";
import { heading, primary } from "./blocks.js";
import { qrCode, sharedAddress } from "./share.js";

/** @import {Exercise} from "api" */

/**
 * One side of A4.
 * @param {...import("../nodes.js").Nodes} content
 */
export const sheet = (...content) => h("section.sheet", content);

/**
 * The QR code of a link, if other devices can reach it.
 * @param {string} hash
 * @param {AbortSignal} signal
 */
export async function codeToPrint(hash, signal) {
  const address = sharedAddress();
  return address ? qrCode(address + hash, signal) : null;
}

/** @param {string} title The ID of a message. */
export const printBar = (title) =>
  h(
    "div.row.unprinted",
    heading(title),
    button("page.print", () => window.print(), primary),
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
    "figure.answer",
    picture(family, answered, { tray: false }),
    h("figcaption", h("strong", `${label} `), pictured(family, answer)),
  );
