import { call } from "../call.js";
import { h, svg, write } from "../dom.js";
import { say } from "../i18n.js";
import { sharedAddress } from "../link.js";

/** @import {Start} from "api" */

/**
 * @param {string} text
 * @param {AbortSignal} signal
 */
export async function qrCode(text, signal) {
  const { size, path } = await call("qr", () => ({ text }), signal);
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges", role: "img", "aria-label": say("page.qr") },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: path, fill: "#000" }),
  );
}

/**
 * A link to copy. Over plain HTTP there is no clipboard API, so it is selected in a field.
 * @param {string} url
 */
export function copyable(url) {
  /** @param {{currentTarget: HTMLElement}} event */
  function copy({ currentTarget }) {
    currentTarget.parentElement?.querySelector("input")?.select();
    if (document.execCommand("copy")) write(currentTarget, say("page.copied"));
  }
  const field = h("input", { readonly: true, value: url, "aria-label": say("page.link") });
  return h("div", { class: "row copyable" }, field, h("button", { type: "button", onclick: copy }, say("page.copy")));
}

/**
 * @param {Start} start
 * @param {string} hash
 */
export const sharing = (start, hash) => [
  copyable((sharedAddress(start) || `${location.origin}/`) + hash),
  !sharedAddress(start) && h("p", { class: "quiet" }, say("page.only_here")),
];
