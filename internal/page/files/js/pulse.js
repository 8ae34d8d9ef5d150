// What an open page keeps asking its server: what the teacher wants of it, and what waits for its pupil.

import { cardPupil, deliver, meetingTime, signedIn, signOut } from "./card.js";
import { follow, place, resumePause } from "./lead.js";
import { go, link } from "./link.js";
import { changePupil, keptOf, standingOf } from "./pupils.js";
import { update } from "./render.js";
import { ask, repeat } from "./server.js";
import { recall, remember } from "./storage.js";
import { forever, isRefusal } from "./transport.js";

export const pulseGap = 1500;

/** The pass of whoever last played here in a tournament, if that was at this meeting and under the same card. */
function currentPass() {
  const { pass, card, at } = recall("entrant", { pass: "", card: "", at: 0 });
  return Date.now() - at < meetingTime && card === (signedIn()?.code ?? "") ? pass : "";
}

/** @param {string} pass That of a tournament's seat that this device has taken. */
export const keepPass = (pass) => remember("entrant", { pass, card: signedIn()?.code ?? "", at: Date.now() });

/**
 * The side of a room that is for this device's pupil, or 0.
 * @param {api.Room} room
 */
export function ownSide({ id, seats }) {
  const { room, side, pass } = recall("summons", { room: "", side: 0, pass: "" });
  if (room === id && pass && pass === currentPass()) return side;
  return 1 + seats.findIndex(({ nickname }) => nickname === signedIn()?.name);
}

/**
 * Leads a pupil to each game and tells them of each bye, once. They may then go elsewhere.
 * @param {api.Pulse} pulse
 * @param {string} pass The one that it was asked with.
 */
function obey({ event, round, room, side }, pass) {
  const bye = event && !room;
  const where = bye ? link("projector", { id: event, bye: round }) : room;
  if (!where || where === recall("summoned", "")) return;
  remember("summoned", where);
  remember("summons", { room, side, pass });
  if (bye) go(where);
  else if (room !== recall("room", { id: "" }).id) go(link("room", { id: room }));
}

/**
 * Gives the pupil who signed in any homework that has been set since.
 * @param {string[]} links
 */
function takeHomework(links) {
  const given = recall("given", /** @type {string[]} */ ([]));
  const fresh = links.filter((hash) => !given.includes(hash));
  if (fresh.length === 0) return;
  remember("given", links);
  const opened = fresh.map((hash) => ({ kind: "opened", day: "", game: "", link: hash }));
  changePupil(cardPupil, { deeds: [...keptOf(cardPupil).deeds, ...opened] });
  if (document.documentElement.dataset.screen === "home") standingOf(cardPupil, forever).then(update, () => {});
}

/** @param {(helpOn: boolean) => void} hear */
async function beat(hear) {
  const card = signedIn()?.code;
  try {
    const pass = currentPass();
    const pulse = await ask("pulse", { card, pass, place: place() }, forever, { once: true, quiet: true });
    const { helpOn, lead, homework } = pulse;
    hear(helpOn);
    follow(lead);
    if (card === signedIn()?.code) takeHomework(homework);
    if (card === signedIn()?.code && pass === currentPass()) obey(pulse, pass);
    await deliver(forever);
  } catch (error) {
    if (!isRefusal(error, "club.bad_card") || card !== signedIn()?.code) return; // the next beat tries again
    signOut();
    go(link(""));
  }
}

/** @param {(helpOn: boolean) => void} hear */
export function keepPulse(hear) {
  resumePause();
  repeat(pulseGap, forever, () => beat(hear));
}
