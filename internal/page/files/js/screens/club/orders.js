// How the teacher's screens follow the server, and change what it holds.
import { say, sentence } from "../../i18n.js";
import { pulseGap } from "../../pulse.js";
import { update } from "../../render.js";
import { ask, repeat } from "../../server.js";
import { latest, Refusal } from "../../transport.js";

/** @import {ServerCalls} from "api" */
/** @import {Notice} from "../../parts/notice.js" */
/** @import {Visit} from "../../types.js" */

/**
 * A reply that is kept up to date.
 * @template Reply
 * @typedef {object} Fresh
 * @property {Reply} reply
 * @property {() => Promise<void>} refresh Asks again at once, in place of any request under way.
 */

/**
 * Asks for something now, and again every moment while the visit lasts.
 * @template Reply
 * @param {Visit} visit
 * @param {(signal: AbortSignal) => Promise<Reply>} fetch
 * @returns {Promise<Fresh<Reply>>}
 */
export async function keepFresh({ signal, fail }, fetch) {
  const newest = latest(signal);
  const kept = { reply: await fetch(signal), refresh };

  async function refresh() {
    const during = newest();
    try {
      const reply = await fetch(during);
      if (JSON.stringify(reply) === JSON.stringify(kept.reply)) return;
      kept.reply = reply;
      update();
    } catch (error) {
      const overtaken = during.aborted && !signal.aborted;
      if (!overtaken) throw error;
    }
  }

  repeat(pulseGap, signal, refresh).catch(fail);
  return kept;
}

/** The refusals that the teacher may overrule: what is asked, and the field of the request that says yes. */
const questions = new Map([
  ["room.in_play", { question: "club.sure_end", yes: "sure" }],
  ["tournament.awaited", { question: "tournament.sure_twice", yes: "twice" }],
]);

/**
 * Makes a call, and reports whether it was carried out. If it would end games in play, or seat players whom another
 * tournament awaits, the server names them, and the teacher is asked first.
 * @template {keyof ServerCalls} Name
 * @param {Name} name
 * @param {ServerCalls[Name]["request"]} request
 * @param {AbortSignal} signal
 * @param {import("../../server.js").Options} [options]
 * @returns {Promise<boolean>}
 */
export async function askSurely(name, request, signal, options) {
  try {
    await ask(name, request, signal, options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const doubt = questions.get(error.code);
    if (!doubt || doubt.yes in request) throw error;
    if (!confirm(`${sentence(error.message)}\n\n${say(doubt.question)}`)) return false;
    return askSurely(name, { ...request, [doubt.yes]: true }, signal, options);
  }
  return true;
}

/**
 * Makes one of the teacher's calls. With a question, it needs a yes first. With a next step, that follows it.
 * @typedef {<Name extends keyof ServerCalls>(
 *   name: Name,
 *   request: ServerCalls[Name]["request"],
 *   options?: {question?: string | false, next?: () => unknown},
 * ) => Promise<void>} Order
 */

/**
 * Returns a screen's way to give orders. Each is sent only once: a swap made twice is undone, and a seat that is
 * freed late may be another pupil's by then.
 * @param {Notice} notice Shows why one failed.
 * @param {AbortSignal} signal
 * @param {() => unknown} [usualNext]
 * @returns {Order}
 */
export function ordering(notice, signal, usualNext) {
  return async (name, request, { question, next = usualNext } = {}) => {
    if (question && !confirm(question)) return;
    async function carryOut() {
      if (await askSurely(name, request, signal, { once: true })) await next?.();
    }
    await notice.attemptOnce(carryOut, [name, request]);
  };
}
