// The pupils of this device. Each has a file of progress, which only package progress reads, and
// the deeds since it was written. A deed is kept at once, so that closing the page loses none.
import { call } from "./call.js";
import { cardPupil, post, signedIn } from "./card.js";
import { devicePupils, eraseShelf, gamesOn, shelfOf } from "./shelf.js";
import { askToPersist, forget, recall, remember } from "./storage.js";

/** @typedef {Omit<api.Pupil, "today"> & {outlook?: api.Outlook}} Kept */

export const pupilIDs = () => (signedIn() ? [cardPupil] : devicePupils());

export const currentPupil = () => pupilIDs().find((id) => id === recall("pupil", "")) ?? pupilIDs()[0];

/** @param {string} id */
export const choosePupil = (id) => remember("pupil", id);

/**
 * @param {string} id
 * @returns {Kept}
 */
export const keptOf = (id) => recall(`pupil:${id}`, { name: "", file: "", deeds: [] });

/** @param {string} id */
export const hasBegun = (id) => keptOf(id).deeds.length > 0 || keptOf(id).file !== "";

/** @param {string} id */
export const hasWork = (id) => hasBegun(id) || gamesOn(shelfOf(id)).length > 0;

/**
 * @param {string} id
 * @param {Partial<Kept>} change
 */
export function changePupil(id, change) {
  // Another tab may have erased this pupil.
  if (pupilIDs().includes(id)) remember(`pupil:${id}`, { ...keptOf(id), ...change });
}

/**
 * @param {Partial<Kept>} kept
 * @returns {string} The new pupil's ID.
 */
export function addPupil(kept) {
  const id = String(Date.now());
  remember("pupils", [...pupilIDs(), id]);
  changePupil(id, kept);
  choosePupil(id);
  return id;
}

/** @param {string} id */
export function erasePupil(id) {
  const others = pupilIDs().filter((other) => other !== id);
  remember("pupils", others.length ? others : [String(Date.now())]);
  forget(`pupil:${id}`);
  eraseShelf(id);
}

/**
 * @param {string} id
 * @returns {api.Pupil}
 */
export function pupilOf(id) {
  const { name, file, deeds } = keptOf(id);
  const now = new Date();
  const today = new Date(now.getTime() - 60000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  return { name, file, deeds, today };
}

/**
 * Makes a call that writes a pupil's file anew, and keeps the deeds that came meanwhile.
 * @template {{file: string}} Reply
 * @param {string} id
 * @param {(pupil: api.Pupil) => Promise<Reply>} ask
 * @returns {Promise<Reply>}
 */
export async function rewrite(id, ask) {
  const sent = pupilOf(id);
  const reply = await ask(sent);
  const { file, deeds } = keptOf(id);
  if (file !== sent.file) return rewrite(id, ask); // another tab was first
  changePupil(id, { file: reply.file, deeds: deeds.slice(sent.deeds.length) });
  return reply;
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function standingOf(id, signal) {
  const standing = await rewrite(id, (pupil) => call("progress", pupil, signal));
  changePupil(id, { outlook: standing.outlook });
  return standing;
}

/** Deeds go with each request for a puzzle, so they are put in the file once there are this many. */
const manyDeeds = 60;

/**
 * @param {string} id
 * @param {api.Deed[]} deeds
 * @param {AbortSignal} signal
 */
export function keepDeeds(id, deeds, signal) {
  if (deeds.length === 0) return;
  askToPersist();
  if (id === cardPupil) post(deeds);
  changePupil(id, { deeds: [...keptOf(id).deeds, ...deeds] });
  if (keptOf(id).deeds.length > manyDeeds) standingOf(id, signal).catch(() => {}); // they are kept either way
}
