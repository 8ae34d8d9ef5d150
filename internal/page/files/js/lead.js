// How a tablet follows the teacher: it goes where it is sent, pauses, and says how far it has got.

import { lastRoom, meetingTime, tokenIn } from "./card.js";
import { say } from "./i18n.js";
import { go, partsOf } from "./link.js";
import { h } from "./nodes.js";
import { update } from "./render.js";
import { newKey } from "./server.js";
import { forget, recall, remember } from "./storage.js";

/** The screens that the whole class looks at are never led. */
const projected = ["projector", "position"];

let isLed = false;
/** How the pupil is doing at the puzzle or the step on the screen. */
let task = { link: "", misses: 0, solved: false, refuted: false };

const screenName = () => partsOf(location.hash).screen;

/** Notes the game that a tablet is taken from. A position that the teacher sent is not one. */
function leaveGame() {
  const isOwnGame = screenName() === "play" && !recall("led", "");
  if (screenName() === "room" || isOwnGame) remember("ledFrom", { hash: location.hash, at: Date.now() });
}

/** Goes back to that game, unless the pupil is in a room already. */
function returnToGame() {
  const { hash, at } = recall("ledFrom", { hash: "", at: 0 });
  forget("ledFrom", "led");
  if (Date.now() - at < meetingTime && screenName() !== "room") go(hash);
}

/** A page that is reloaded during a pause starts covered, before it hears from the server. */
export function resumePause() {
  const isPaused = recall("paused", false) && !projected.includes(screenName());
  document.documentElement.toggleAttribute("data-paused", isPaused);
}

/** @param {api.Lead} lead */
export function follow({ number, link, paused }) {
  const page = document.documentElement;
  const follows = !projected.includes(page.dataset.screen ?? "");
  isLed = follows && link !== "";
  if (page.hasAttribute("data-paused") !== (follows && paused)) {
    page.toggleAttribute("data-paused");
    update();
  }
  if (paused !== recall("paused", false)) remember("paused", paused);
  if (follows && !isLed && recall("led", "")) returnToGame();
  // A tablet goes to each link once, and may then leave it.
  const sent = `${number} ${link}`;
  if (!isLed || sent === recall("led", "")) return;
  leaveGame();
  remember("led", sent);
  go(link);
}

export const pauseCover = () =>
  h("p.pause", { role: "alert" }, document.documentElement.hasAttribute("data-paused") && say("class.paused"));

/** @param {api.View} view A puzzle's or a lesson's. */
export function noteTask({ links, lesson, puzzle }) {
  const now = (lesson ?? puzzle)?.task;
  const before = task.link === links.shared ? task : { misses: 0, refuted: false };
  const refuted = Boolean(now?.refutation);
  const misses = before.misses + (refuted && !before.refuted ? 1 : 0);
  task = { link: links.shared, misses, refuted, solved: Boolean(now?.solved) };
}

/** @returns {api.TabletPlace | undefined} */
export function place() {
  if (!isLed) return undefined;
  const device = recall("tablet", newKey());
  remember("tablet", device);
  const { screen, query } = partsOf(location.hash);
  const params = new URLSearchParams(screen === "lesson" ? query : "");
  const hasTask = screen === "lesson" || screen === "puzzle";
  const room = lastRoom()?.id ?? "";
  return {
    device,
    room,
    token: tokenIn(room),
    desk: recall("desk", { number: 0 }).number,
    showing: { screen, lesson: params.get("id") ?? "", step: Number(params.get("step")) || 0 },
    misses: hasTask ? task.misses : 0,
    solved: hasTask && task.solved,
  };
}
