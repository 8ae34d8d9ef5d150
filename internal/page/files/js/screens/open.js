import { call } from "../call.js";
import { base64Of, fill, h, listen } from "../dom.js";
import { say } from "../i18n.js";
import { go } from "../link.js";
import { form } from "../old/parts/choices.js";
import { createNotice } from "../old/parts/notice.js";

/** @import {Visit} from "../types.js" */

const largestFile = 1 << 20;

/**
 * Opens a saved game, or a link to any Tabuleiro's page, also in the middle of a message.
 * @param {Blob | string} content
 * @param {string} game The one being played, for a list of moves that names none.
 * @param {AbortSignal} signal
 */
async function read(content, game, signal) {
  const linked = typeof content === "string" && /#\/[a-z]+\?\S*[\w.*]/.exec(content.replace(/[)\]>"]/g, " "));
  // A full stop is the sentence's, unless the link ends in a board.
  if (linked) return go(/board=[^&]*$/.test(linked[0]) ? linked[0] : linked[0].replace(/\W+$/, ""));
  const file = await base64Of(new Blob([content]).slice(0, largestFile + 1));
  const { link, warning } = await call("open", () => ({ file, game }), signal);
  if (warning) alert(warning);
  go(link);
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
    const content = data?.files[0] ?? (typing ? "" : data?.getData("text/plain"));
    if (!content) return;
    event.preventDefault();
    document.getElementById("main")?.prepend(notice.element);
    notice.attemptOnce(() => read(content, game, signal));
  }
  listen("dragover", (event) => event.preventDefault(), signal);
  listen("drop", (event) => take(event, event.dataTransfer), signal);
  listen("paste", (event) => take(event, event.clipboardData), signal);
}

/** @param {Visit} visit */
export function open({ root, params, signal }) {
  const [aboutFile, aboutText, game] = [createNotice(), createNotice(), params.get("game") ?? ""];
  const picker = h("input", { type: "file" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await aboutFile.attemptOnce(() => read(file, game, signal));
    picker.value = ""; // so that the same file can be picked again once it is mended
  });
  const text = h("textarea", { rows: 8, spellcheck: "false", placeholder: "rastros:7\n01: d4 c3\n02: c4" });
  fill(
    root,
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, say("page.open")),
      h("label", { class: "card field drop" }, say("page.pick_file"), picker),
      aboutFile.element,
      form(
        () => (text.value.trim() ? aboutText.attemptOnce(() => read(text.value, game, signal)) : text.focus()),
        h("label", { class: "field" }, say("page.paste"), text),
        h("button", { class: "primary" }, say("page.open_text")),
        aboutText.element,
      ),
    ),
  );
}
