import { fill, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { createNotice, latest } from "../../old/parts/notice.js";
import { ask } from "../../server.js";
import { field } from "./frame.js";

/**
 * A place to paste a list, which shows the names that were found in it.
 * @param {string} label The ID of a message.
 * @param {() => string} group The ID of the class whose pupils are not news, or "".
 * @param {AbortSignal} signal
 */
export function createNameList(label, group, signal) {
  const [notice, fresh, found] = [createNotice(), latest(signal), h("div", { "aria-live": "polite" })];
  const text = h("textarea", { rows: 6, spellcheck: "false" });
  text.addEventListener("input", () => notice.attempt(() => read(fresh())));
  /** @param {AbortSignal} during */
  async function read(during) {
    fill(found);
    if (!text.value.trim()) return [];
    const { names, known } = await ask("readNames", { class: group(), list: text.value }, during);
    fill(
      found,
      h("p", {}, say("club.names_found", { count: names.length }), " ", known > 0 && say("club.names_known", { count: known })),
      h(
        "ol",
        { class: "names" },
        names.map((name) => h("li", {}, name)),
      ),
    );
    return names;
  }
  const element = h("div", {}, field(label, text), h("p", { class: "quiet" }, say("club.about_names")), notice.element, found);
  return { element, text, read: () => read(signal) };
}
