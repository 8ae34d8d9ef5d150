// What an open page keeps asking its server: what the teacher wants of it, and what waits for its pupil.
import { cardPupil, deliver, isBadCard, meetingTime, signedIn, signOut } from "./card.js";
import { follow, place, resumePause } from "./lead.js";
import { go, link } from "./link.js";
import { changePupil, keptOf, standingOf } from "./pupils.js";
import { update } from "./render.js";
import { ask, inView } from "./server.js";
import { recall, remember } from "./storage.js";
import { pause } from "./transport.js";

/** @import {Room} from "api" */

export const pulseGap = 1500;

/** The guest who last played here in a tournament, if that was at this meeting. */
function entrant() {
  const { tournament, name, at } = recall("entrant", { tournament: "", name: "", at: 0 });
  return Date.now() - at < meetingTime ? { tournament, name } : {};
}

/**
 * The side of a room that has the name of this device's pupil, or 0.
 * @param {Room} room
 */
export function ownSide({ seats, tournament }) {
  const guest = entrant();
  const guestsName = guest.tournament === tournament ? guest.name : undefined;
  const name = signedIn()?.name ?? guestsName;
  return 1 + seats.findIndex(({ nickname }) => nickname === name);
}

/**
 * Gives the pupil who signed in any homework that has been set since.
 * @param {string[]} links
 * @param {AbortSignal} signal
 */
function takeHomework(links, signal) {
  const given = recall("given", /** @type {string[]} */ ([]));
  const fresh = links.filter((hash) => !given.includes(hash));
  if (fresh.length === 0) return;
  remember("given", links);
  const opened = fresh.map((hash) => ({ kind: "opened", day: "", game: "", link: hash }));
  changePupil(cardPupil, { deeds: [...keptOf(cardPupil).deeds, ...opened] });
  if (document.documentElement.dataset.screen === "home") standingOf(cardPupil, signal).then(update, () => {});
}

/**
 * @param {(helpOn: boolean) => void} hear
 * @param {AbortSignal} signal
 */
async function beat(hear, signal) {
  const card = signedIn()?.code;
  try {
    const whose = card ? { card } : entrant();
    const request = { ...whose, place: place() };
    const { helpOn, room, lead, homework } = await ask("pulse", request, signal, { once: true, quiet: true });
    hear(helpOn);
    follow(lead);
    if (card === signedIn()?.code) takeHomework(homework, signal);
    // A pupil is led to each game once, and may then leave it.
    if (room && room !== recall("summoned", "") && card === signedIn()?.code) {
      remember("summoned", room);
      if (room !== recall("room", { id: "" }).id) go(link("room", { id: room }));
    }
    await deliver(signal);
  } catch (error) {
    if (!isBadCard(error) || card !== signedIn()?.code) return; // the next beat tries again
    signOut();
    go(link(""));
  }
}

/** @param {(helpOn: boolean) => void} hear */
export async function keepPulse(hear) {
  const { signal } = new AbortController();
  resumePause();
  for (;;) {
    await pause(pulseGap, signal);
    await inView(signal);
    await beat(hear, signal);
  }
}
