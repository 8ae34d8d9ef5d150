import { ask } from "../api.js";
import { fill, h, listen } from "../dom.js";
import { say } from "../i18n.js";
import { go, link } from "../link.js";
import { form } from "../parts/choices.js";
import { createNotice } from "../parts/notice.js";

/** @import {Visit} from "../types.js" */

const largestFile = 1 << 20;

/**
 * Opens a saved game. The server reads the bytes, in whatever encoding they are.
 * @param {Blob} file
 * @param {string} game The one being played, for a list of moves that names none.
 * @param {AbortSignal} signal
 */
async function read(file, game, signal) {
  const body = file.slice(0, largestFile + 1);
  go(link("play", await ask(`/ui/open?game=${encodeURIComponent(game)}`, signal, { body, once: true })));
}

/**
 * Lets a file be dropped, or a game pasted, anywhere on the page.
 * @param {string} game
 * @param {AbortSignal} signal
 */
export function takeFiles(game, signal) {
  const notice = createNotice();
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function take(event, data) {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    const text = typing ? "" : data?.getData("text/plain");
    const file = data?.files[0] ?? (text ? new Blob([text]) : undefined);
    if (!file) return;
    event.preventDefault();
    document.getElementById("main")?.prepend(notice.element);
    notice.attempt(() => read(file, game, signal));
  }
  listen("dragover", (event) => event.preventDefault(), signal);
  listen("drop", (event) => take(event, event.dataTransfer), signal);
  listen("paste", (event) => take(event, event.clipboardData), signal);
}

/** @param {Visit} visit */
export function open({ root, params, signal }) {
  const notice = createNotice();
  const take = (/** @type {Blob} */ file) => notice.attempt(() => read(file, params.get("game") ?? "", signal));
  const picker = h("input", { type: "file" });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await take(picker.files[0]);
    picker.value = ""; // so that the same file can be picked again once it is mended
  });
  const text = h("textarea", { rows: 12, spellcheck: "false", placeholder: "rastros:7\n01: d4 c3\n02: c4" });
  fill(
    root,
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, say("page.open")),
      notice.element,
      h("label", { class: "card field drop" }, say("page.pick_file"), picker),
      form(
        () => take(new Blob([text.value])),
        h("label", { class: "field" }, say("page.paste"), text),
        h("button", { class: "primary" }, say("page.open_text")),
      ),
    ),
  );
}
