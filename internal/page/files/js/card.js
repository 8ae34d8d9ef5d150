// The pupil who signed in here with their card, and the work that the server has not heard of yet.

import { ask, newKey } from "./server.js";
import { forget, keysStarting, recall, remember } from "./storage.js";
import { isRefusal, Refusal, unlessRefused } from "./transport.js";

/** @typedef {{code: string, name: string, at: number}} Card */
/** @typedef {Record<string, {device: string, first: number, deeds: api.Deed[]}>} Outbox By a card's code. */

/** The ID under which this device keeps the progress of whoever signed in. */
export const cardPupil = "card";

/** A school's tablet must not greet next week's pupil by last week's name. */
const lifetime = 12 * 60 * 60 * 1000;

/** For this long after a game in a room, in milliseconds, a device is taken to be with the same pupil. */
export const meetingTime = 3 * 60 * 60 * 1000;

/** The room in which this device last sat, if that was at this meeting. */
export function lastRoom() {
  const last = recall("room", { id: "", table: 0, at: 0 });
  return Date.now() - last.at < meetingTime ? last : null;
}

/**
 * The token of the seat that this device holds in a room, or "".
 * @param {string} id
 */
export const tokenIn = (id) => recall(`seat:${id}`, "");

/** @returns {Card | null} */
export function signedIn() {
  const card = recall("card", /** @type {Card | null} */ (null));
  if (!card || Date.now() - card.at < lifetime) return card;
  signOut();
  return null;
}

/** The seats that were given up here. The server hears of them with the next delivery. */
const leaving = () => recall("leaving", /** @type {{id: string, token: string}[]} */ ([]));

/** Leaves nothing of the pupil's for the next to open, and no seat. Work that was not sent yet still goes. */
export function signOut() {
  const seats = keysStarting("seat:").map((key) => ({ id: key.slice("seat:".length), token: recall(key, "") }));
  remember("leaving", [...leaving(), ...seats]);
  forget(...keysStarting("seat:"), ...keysStarting("key:"));
  forget("card", `pupil:${cardPupil}`, "room", "entrant", "summoned", "given", "ledFrom");
}

/**
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function signIn(code, signal) {
  await deliver(signal);
  const { name, file } = await ask("sync", { card: code }, signal);
  if (code !== signedIn()?.code) signOut();
  remember("card", { code, name, at: Date.now() });
  remember(`pupil:${cardPupil}`, { name, file, deeds: [] });
}

const outbox = () => recall("outbox", /** @type {Outbox} */ ({}));

/** @param {api.Deed[]} deeds Those of the pupil who signed in. */
export function post(deeds) {
  const code = signedIn()?.code;
  if (!code) return;
  const waiting = outbox()[code] ?? { device: newKey(), first: 0, deeds: [] };
  remember("outbox", { ...outbox(), [code]: { ...waiting, deeds: [...waiting.deeds, ...deeds] } });
}

/**
 * Takes the deeds that were sent out of the outbox, where more may have been put meanwhile.
 * @param {string} card
 * @param {Outbox[string]} sent
 */
function markSent(card, sent) {
  const { [card]: waiting, ...others } = outbox();
  const anotherTabWasFirst = waiting?.device !== sent.device || waiting.first !== sent.first;
  if (anotherTabWasFirst) return;
  const count = sent.deeds.length;
  const rest = { ...waiting, first: waiting.first + count, deeds: waiting.deeds.slice(count) };
  const stillNeeded = rest.deeds.length > 0 || card === signedIn()?.code;
  remember("outbox", stillNeeded ? { ...others, [card]: rest } : others);
}

/**
 * Tells the server of the seats that were given up here, unless one has been taken again.
 * @param {AbortSignal} signal
 */
async function leaveSeats(signal) {
  for (const { id, token } of leaving()) {
    if (tokenIn(id) !== token) await unlessRefused(ask("leave", { id }, signal, { token, once: true, quiet: true }));
    const others = leaving().filter((seat) => seat.id !== id);
    remember("leaving", others);
  }
}

/**
 * Sends what waits. Deeds are numbered, so sending one twice does no harm. What is refused of one pupil's never holds
 * up another's.
 * @param {AbortSignal} signal
 */
export async function deliver(signal) {
  for (const [card, sent] of Object.entries(outbox())) {
    try {
      if (sent.deeds.length > 0) await ask("sync", { card, ...sent }, signal, { once: true, quiet: true });
      markSent(card, sent);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isRefusal(error, "club.bad_card")) markSent(card, sent); // the card is gone, so its deeds have nowhere to go
    }
  }
  await leaveSeats(signal);
}
