// The controls for the pupils of this device.
import { call } from "../../call.js";
import { signedIn, signOut } from "../../card.js";
import { base64Of, button, download, h } from "../../dom.js";
import { say } from "../../i18n.js";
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
} from "../../pupils.js";
import { createNotice } from "./notice.js";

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
  const options = pupilIDs().map((id) => h("option", { value: id, selected: id === currentPupil() }, nameOf(id)));
  const select = h("select", {}, options, h("option", { value: "" }, say("pupil.another")));
  select.addEventListener("change", () => {
    const name = select.value === "" && askName("pupil.ask_name");
    if (name) addPupil({ name });
    else if (select.value) choosePupil(select.value);
    changed();
  });
  return h("label", { class: "opponent who" }, say("pupil.who"), select);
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
  if (!namesake || (hasBegun(namesake) && !confirm(say("pupil.sure_replace", { name: nameOf(namesake) }))))
    return addPupil({ name, file: text });
  changePupil(namesake, { file: text, deeds: [], next: undefined });
  choosePupil(namesake);
}

/**
 * Renames, exports, imports and erases.
 * @param {() => unknown} changed
 * @param {AbortSignal} signal
 */
export function pupilTools(changed, signal) {
  if (signedIn()) return h("p", { class: "quiet" }, say("club.work_is_seen"));
  const [id, notice, picker] = [currentPupil(), createNotice(), h("input", { type: "file", hidden: true })];
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await notice.attemptOnce(() => importPupil(file, signal).then(changed));
    picker.value = "";
  });
  function rename() {
    changePupil(id, { name: askName("pupil.ask_name", keptOf(id).name) || keptOf(id).name });
    changed();
  }
  async function save() {
    const { file } = await standingOf(id, signal);
    download(
      new Blob([file], { type: "application/json" }),
      `${["tabuleiro", keptOf(id).name].filter(Boolean).join("-")}.json`,
    );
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
      button(say("pupil.import"), () => picker.click()),
      button(say("pupil.erase"), erase),
    ),
    picker,
    notice.element,
  );
}
