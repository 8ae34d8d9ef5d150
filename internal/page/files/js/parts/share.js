import { call } from "../call.js";
import { say } from "../i18n.js";
import { reachable } from "../link.js";
import { h, svg } from "../nodes.js";
import { update } from "../render.js";
import { start } from "../start.js";
import { siteFolder, unlessRefused } from "../transport.js";
import { remark } from "./blocks.js";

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

/** The address that goes before a link for use elsewhere, or "" if no other device can reach one. */
export function sharedAddress() {
  if (siteFolder) return location.origin + location.pathname;
  return start.public || (reachable(start) && `${reachable(start)}/`);
}

/** @param {string} hash */
const addressOf = (hash) => (sharedAddress() || `${location.origin}/`) + hash;

/** Tells whoever runs the server if its links open on no other device. */
export const reachNote = () => !sharedAddress() && remark("page.only_here");

/**
 * A link for a pupil to pass on.
 * @param {string} hash
 */
export const sharing = (hash) => [copyable(addressOf(hash)), !sharedAddress() && remark("page.link_only_here")];

/**
 * Makes a link's QR code, unless it is too long for one.
 * @param {string} hash
 * @param {AbortSignal} signal
 * @returns {Promise<() => Nodes>} Draws the link to copy, and the code.
 */
export async function handOut(hash, signal) {
  const code = await unlessRefused(qrCode(addressOf(hash), signal));
  return () => [copyable(addressOf(hash)), code && h("div.hand-out", code)];
}
