import { call } from "../call.js";
import { say } from "../i18n.js";
import { sharedAddress } from "../link.js";
import { h, svg } from "../nodes.js";
import { update } from "../render.js";
import { unlessRefused } from "../transport.js";
import { remark } from "./blocks.js";

/** @import {Start} from "api" */

/**
 * @param {string} text
 * @param {AbortSignal} signal
 */
export async function qrCode(text, signal) {
  const { size, path } = await call("qr", { text }, signal);
  return svg(
    "svg.qr",
    { viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges", role: "img", "aria-label": say("page.qr") },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: path, fill: "#000" }),
  );
}

/** The link that was copied last, while its field is on the page. */
let copied = "";

/**
 * A link to copy. Over plain HTTP there is no clipboard API, so it is selected in a field.
 * @param {string} url
 */
export function copyable(url) {
  /** @param {{currentTarget: HTMLElement}} event */
  function copy({ currentTarget }) {
    currentTarget.parentElement?.querySelector("input")?.select();
    if (document.execCommand("copy")) copied = url;
  }
  function forgetCopy() {
    if (copied === "") return;
    copied = "";
    update();
  }
  return h(
    "div.row.copyable",
    { "data-showing": url, onshown: forgetCopy },
    h("input", { readonly: true, value: url, "aria-label": say("page.link") }),
    h("button", { type: "button", onclick: copy }, say(copied === url ? "page.copied" : "page.copy")),
  );
}

/**
 * @param {Start} start
 * @param {string} hash
 */
const addressOf = (start, hash) => (sharedAddress(start) || `${location.origin}/`) + hash;

/**
 * Tells whoever runs the server if its links open on no other device.
 * @param {Start} start
 */
export const reachNote = (start) => !sharedAddress(start) && remark("page.only_here");

/**
 * A link for a pupil to pass on.
 * @param {Start} start
 * @param {string} hash
 */
export const sharing = (start, hash) => [
  copyable(addressOf(start, hash)),
  !sharedAddress(start) && remark("page.link_only_here"),
];

/**
 * Makes a link's QR code, unless it is too long for one.
 * @param {Start} start
 * @param {string} hash
 * @param {AbortSignal} signal
 * @returns {Promise<() => import("../nodes.js").Nodes>} Draws the link to copy, and the code.
 */
export async function handOut(start, hash, signal) {
  const code = await unlessRefused(qrCode(addressOf(start, hash), signal));
  return () => [copyable(addressOf(start, hash)), code && h("div.hand-out", code)];
}
