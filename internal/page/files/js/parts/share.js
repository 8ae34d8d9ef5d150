import { h, write } from "../dom.js";
import { say } from "../i18n.js";
import { reachable } from "../link.js";

/** @import {Start} from "api" */

/** @param {string} url */
export const qrCode = (url) => h("img", { class: "qr", src: `/ui/qr?text=${encodeURIComponent(url)}`, alt: say("page.qr") });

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
  copyable(`${reachable(start) || location.origin}/${hash}`),
  !reachable(start) && h("p", { class: "quiet" }, say("page.only_here")),
];
