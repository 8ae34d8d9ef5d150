// The controls for the pupils of this device.

import { base64Of, download } from "../browser.js";
import { call } from "../call.js";
import { signedIn, signOut } from "../card.js";
import { say } from "../i18n.js";
import { button, h } from "../nodes.js";
import {
  addPupil,
  changePupil,
  choosePupil,
  currentPupil,
  erasePupil,
  hasBegun,
  keptOf,
  pupilIDs,
  standingOf,
} from "../pupils.js";
import { filePicker, menu } from "./choices.js";

/** @import {Notice} from "./notice.js" */

export const longestName = 60;
const largestFile = 1 << 20;

/** @param {string} id */
const nameOf = (id) => keptOf(id).name || say("pupil.unnamed");

/**
 * @param {string} question The ID of a message.
 * @param {string} [name]
 */
const askName = (question, name) => [...(prompt(say(question), name) ?? "").trim()].slice(0, longestName).join("");

/**
 * Says whose progress is being kept, and lets another pupil take over.
 * @param {() => unknown} changed
 */
export function whoIsPlaying(changed) {
  const card = signedIn();
  function leave() {
    signOut();
    changed();
  }
  if (card) return h("p", { class: "row who" }, h("strong", {}, card.name), button(say("club.sign_out"), leave));
  /** @param {string} id Empty for a new pupil. */
  function choose(id) {
    const name = id === "" && askName("pupil.ask_name");
    if (name) addPupil({ name });
    else if (id) choosePupil(id);
    changed();
  }
  const options = pupilIDs().map((id) => ({ value: id, label: nameOf(id) }));
  options.push({ value: "", label: say("pupil.another") });
  return h("label", { class: "opponent who" }, say("pupil.who"), menu(options, currentPupil(), choose));
}

/**
 * A file never replaces somebody's progress unasked.
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function importPupil(file, signal) {
  const bytes = await base64Of(file.slice(0, largestFile + 1));
  const { name, file: text } = await call("import", () => ({ file: bytes }), signal);
  const namesake = pupilIDs().find((id) => keptOf(id).name === name);
  const replaces = namesake && (!hasBegun(namesake) || confirm(say("pupil.sure_replace", { name: nameOf(namesake) })));
  if (!replaces) return addPupil({ name, file: text });
  changePupil(namesake, { file: text, deeds: [], next: undefined });
  choosePupil(namesake);
}

/**
 * Renames, exports, imports and erases.
 * @param {() => unknown} changed
 * @param {Notice} notice
 * @param {AbortSignal} signal
 */
export function pupilTools(changed, notice, signal) {
  if (signedIn()) return h("p", { class: "quiet" }, say("club.work_is_seen"));
  const id = currentPupil();
  const take = (/** @type {File} */ file) => notice.attemptOnce(() => importPupil(file, signal).then(changed));
  function rename() {
    changePupil(id, { name: askName("pupil.ask_name", keptOf(id).name) || keptOf(id).name });
    changed();
  }
  async function save() {
    const { file } = await standingOf(id, signal);
    const { name } = keptOf(id);
    download(new Blob([file], { type: "application/json" }), name ? `tabuleiro-${name}.json` : "tabuleiro.json");
  }
  function erase() {
    if (!confirm(say("pupil.sure_erase", { name: nameOf(id) }))) return;
    erasePupil(id);
    changed();
  }
  return h(
    "section",
    { class: "card" },
    h("h2", {}, say("pupil.heading")),
    h("p", { class: "quiet" }, say("pupil.about")),
    h(
      "div",
      { class: "actions" },
      button(say("pupil.rename"), rename),
      button(say("pupil.export"), () => notice.attemptOnce(save)),
      button(say("pupil.import"), () => document.getElementById("progress-file")?.click()),
      button(say("pupil.erase"), erase),
    ),
    filePicker(take, { id: "progress-file", hidden: true }),
    notice.nodes(),
  );
}
