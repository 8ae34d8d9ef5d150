// The controls for the pupils of this device.

import { contentOf, download, largestFile } from "../browser.js";
import { call } from "../call.js";
import { signedIn, signOut } from "../card.js";
import { say } from "../i18n.js";
import { link, revisit } from "../link.js";
import { anchor, button, h } from "../nodes.js";
import {
  addPupil,
  changePupil,
  choosePupil,
  currentPupil,
  erasePupil,
  hasBegun,
  hasWork,
  keptOf,
  pupilIDs,
  standingOf,
} from "../pupils.js";
import { addGames, gamesOn, shelfOf } from "../shelf.js";
import { hasUnsaved } from "../storage.js";
import { folded, heading, option, remark, section } from "./blocks.js";
import { filePicker, labelled, menu, pickerButton } from "./choices.js";
import { Notice } from "./notice.js";

export const longestName = 60;

/** @param {string} id */
const nameOf = (id) => keptOf(id).name || say("pupil.unnamed");

/**
 * @param {string} question The ID of a message.
 * @param {string} [name]
 */
const askName = (question, name) => [...(prompt(say(question), name) ?? "").trim()].slice(0, longestName).join("");

/**
 * Goes on under a name. The work that was done with no name stays with whoever says that it is theirs.
 * @param {string} name
 */
function takeName(name) {
  const namesake = pupilIDs().find((id) => keptOf(id).name.toLowerCase() === name.toLowerCase());
  if (namesake) return choosePupil(namesake);
  const id = currentPupil();
  const isSamePupil = keptOf(id).name === "" && (!hasWork(id) || confirm(say("pupil.was_it_you", { name })));
  if (isSamePupil) changePupil(id, { name });
  else addPupil({ name });
}

/** Says whose progress is being kept, and lets another pupil take over. */
export function whoIsPlaying() {
  const card = signedIn();
  function leave() {
    signOut();
    revisit();
  }
  if (card) return h("p.row.who", h("strong", card.name), button("club.sign_out", leave));
  /** @param {string} id Empty for a new pupil. */
  function choose(id) {
    const name = id === "" && askName("pupil.ask_name");
    if (name) takeName(name);
    else if (id) choosePupil(id);
    revisit();
  }
  const options = [...labelled(pupilIDs(), nameOf), option("", "pupil.another")];
  return h("label.opponent.who", say("pupil.who"), menu(options, currentPupil(), choose));
}

/**
 * Downloads a pupil's progress with their games, or with as many of the latest as a file may hold.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function exportPupil(id, signal) {
  const { file } = await standingOf(id, signal);
  const games = gamesOn(shelfOf(id));
  /** @param {number} count */
  const fileWith = (count) =>
    new Blob([JSON.stringify({ ...JSON.parse(file), games: games.slice(0, count) })], { type: "application/json" });
  let count = games.length;
  while (count > 0 && fileWith(count).size > largestFile) count = Math.floor(0.9 * count);
  if (count < games.length) alert(say("pupil.latest_only", { number: count }));
  const { name } = keptOf(id);
  download(fileWith(count), name ? `tabuleiro-${name}.json` : "tabuleiro.json");
}

/**
 * A file never replaces somebody's progress unasked, and only adds to their games.
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function importPupil(file, signal) {
  const bytes = await contentOf(file);
  const { name, file: text, games } = await call("import", { file: bytes }, signal);
  const namesake = pupilIDs().find((id) => keptOf(id).name === name);
  const replaces = namesake && (!hasBegun(namesake) || confirm(say("pupil.sure_replace", { name: nameOf(namesake) })));
  const id = replaces ? namesake : addPupil({ name });
  changePupil(id, { file: text, deeds: [], outlook: undefined });
  addGames(shelfOf(id), games);
  choosePupil(id);
}

/**
 * @param {Notice} notice
 * @param {AbortSignal} signal
 */
function importButton(notice, signal) {
  const take = (/** @type {File} */ file) => notice.attemptOnce(() => importPupil(file, signal).then(revisit));
  return pickerButton("pupil.import", filePicker(take, { id: "progress-file", hidden: true }));
}

/**
 * Helps a pupil who has just opened the home-screen icon to bring their work from Safari.
 * @param {Notice} notice
 * @param {AbortSignal} signal
 */
export function carryOver(notice, signal) {
  // Only Apple's browsers say this. Their home-screen icon has storage of its own, and starts with none of Safari's.
  const onAppleHomeScreen = "standalone" in navigator && navigator.standalone === true;
  if (!onAppleHomeScreen || signedIn() || pupilIDs().some(hasWork)) return null;
  const names = { shelf: say("shelf.heading"), save: say("pupil.export") };
  return folded(
    "pupil.played_before",
    false,
    h("ol", h("li", say("pupil.save_in_safari", names)), h("li", say("pupil.open_here"))),
    importButton(notice, signal),
    notice.nodes(),
  );
}

/** Says so for as long as some work is not stored. The place is there when empty too, for a screen reader. */
export const storageWarning = () =>
  h("p.notice", { role: "alert" }, hasUnsaved() && [say("pupil.unsaved"), " ", anchor("shelf.heading", link("shelf"))]);

/**
 * Renames, exports, imports and erases.
 * @param {Notice} notice
 * @param {AbortSignal} signal
 */
function pupilTools(notice, signal) {
  if (signedIn()) return remark("club.work_is_seen");
  const id = currentPupil();
  function rename() {
    changePupil(id, { name: askName("pupil.ask_name", keptOf(id).name) || keptOf(id).name });
    revisit();
  }
  function erase() {
    if (!confirm(say("pupil.sure_erase", { name: nameOf(id) }))) return;
    erasePupil(id);
    revisit();
  }
  const save = notice.listener(() => exportPupil(id, signal));
  const actions = h(
    "div.actions",
    button("pupil.rename", rename),
    button("pupil.export", save),
    importButton(notice, signal),
    button("pupil.erase", erase),
  );
  return section("pupil.heading", remark("pupil.about"), actions, notice.nodes());
}

/**
 * Frames a screen of the pupil's own work: who they are comes before it, and their tools after.
 * @param {string} title The ID of a message.
 * @param {() => Nodes} work
 * @param {AbortSignal} signal
 */
export function pupilsScreen(title, work, signal) {
  const notice = new Notice();
  return () => [h("div.row", heading(title), whoIsPlaying()), h("div.stack", work(), pupilTools(notice, signal))];
}
