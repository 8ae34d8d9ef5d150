import { contentOf, listen } from "../browser.js";
import { call } from "../call.js";
import { say } from "../i18n.js";
import { go } from "../link.js";
import { h } from "../nodes.js";
import { heading, submitButton } from "../parts/blocks.js";
import { boundTo, filePicker, form, pasteField } from "../parts/choices.js";
import { Notice } from "../parts/notice.js";

/**
 * Opens a saved game, or a link.
 * @param {Blob | string} content
 * @param {string} game The one being played, for a list of moves that names none.
 * @param {AbortSignal} signal
 */
async function read(content, game, signal) {
  const file = await contentOf(new Blob([content]));
  const { link, warning } = await call("open", { file, game }, signal);
  if (warning) alert(warning);
  go(link);
}

/**
 * Lets a file be dropped, or a game pasted, anywhere on the page.
 * @param {string} game
 * @param {Notice} notice
 * @param {AbortSignal} signal
 */
export function takeFiles(game, notice, signal) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function take(event, data) {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    const content = data?.files[0] ?? (typing ? "" : data?.getData("text/plain"));
    if (!content) return;
    event.preventDefault();
    notice.attemptOnce(() => read(content, game, signal));
  }
  listen("dragover", (event) => event.preventDefault(), signal);
  listen("drop", (event) => take(event, event.dataTransfer), signal);
  listen("paste", (event) => take(event, event.clipboardData), signal);
}

/** @param {Visit} visit */
export function open({ params, signal, show }) {
  const game = params.get("game") ?? "";
  const typed = { text: "" };
  const aboutFile = new Notice();
  const aboutText = new Notice();
  const openFile = (/** @type {File} */ file) => aboutFile.attemptOnce(() => read(file, game, signal));

  /** @param {HTMLFormElement} element */
  function openText(element) {
    if (typed.text.trim() === "") element.querySelector("textarea")?.focus();
    else aboutText.attemptOnce(() => read(typed.text, game, signal));
  }

  const look = { rows: 8, placeholder: "rastros:7\n01: d4 c3\n02: c4" };
  show(() =>
    h(
      "div.narrow",
      heading("page.open"),
      h("label.card.field.drop", say("page.pick_file"), filePicker(openFile)),
      aboutFile.nodes(),
      form(
        openText,
        pasteField("page.paste", { ...look, ...boundTo(typed, "text") }),
        submitButton("page.open_text"),
        aboutText.nodes(),
      ),
    ),
  );
}
