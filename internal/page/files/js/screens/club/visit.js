// A visit to one of the club's screens: how it asks the server, follows it, and changes what it holds.
import { say, sentence } from "../../i18n.js";
import { revisit } from "../../link.js";
import { Notice } from "../../parts/notice.js";
import { pulseGap } from "../../pulse.js";
import { update } from "../../render.js";
import { ask as askServer, repeat, saveFile } from "../../server.js";
import { latest, Refusal } from "../../transport.js";

/** @import {Options} from "../../server.js" */

/** @typedef {ReturnType<typeof inClub>} ClubVisit */

/**
 * @typedef {<Name extends keyof api.ServerCalls>(
 *   name: Name,
 *   request?: api.ServerCalls[Name]["request"],
 *   options?: Options,
 * ) => Promise<api.ServerCalls[Name]["reply"]>} Ask
 */

/** The refusals that the teacher may overrule: what is asked, and the field of the request that says yes. */
const questions = new Map([
  ["room.in_play", { question: "club.sure_end", yes: "sure" }],
  ["tournament.awaited", { question: "tournament.sure_twice", yes: "twice" }],
]);

/** @type {ClubVisit} An order or a download comes from a tap, so it belongs to the screen that is shown. */
let shown;

/**
 * Adds the calls to a visit, so that each ends with it, and the notice that says why one failed.
 * @param {Visit} visit
 */
export function inClub(visit) {
  const { params, signal, fail } = visit;

  /** @type {Ask} */
  const ask = (name, request = {}, options) => askServer(name, request, signal, options);

  /**
   * Keeps a reply. A refresh asks again, with the request as it is by then, and overtakes any that is under way.
   * @template {keyof api.ServerCalls} Name
   * @param {Name} name
   * @param {api.ServerCalls[Name]["request"]} [request]
   * @param {Options} [options]
   */
  async function keep(name, request = {}, options) {
    const newest = latest(signal);
    const kept = { reply: await ask(name, request, options), refresh };
    async function refresh() {
      try {
        const reply = await askServer(name, request, newest(), options);
        if (JSON.stringify(reply) === JSON.stringify(kept.reply)) return;
        kept.reply = reply;
        update();
      } catch (error) {
        const overtaken = error instanceof DOMException && !signal.aborted;
        if (!overtaken) throw error;
      }
    }
    return kept;
  }

  /** @type {typeof keep} The reply is refreshed every moment, and after each order. */
  async function keepFresh(name, request, options) {
    const kept = await keep(name, request, options);
    club.refresh = kept.refresh;
    repeat(pulseGap, signal, kept.refresh).catch(fail);
    return kept;
  }

  /**
   * Makes a call, and reports whether it was carried out. If it would end games in play, or seat players whom another
   * tournament awaits, the server names them, and the teacher is asked first.
   * @template {keyof api.ServerCalls} Name
   * @param {Name} name
   * @param {api.ServerCalls[Name]["request"]} request
   * @param {Options} [options]
   * @returns {Promise<boolean>}
   */
  async function askSurely(name, request, options) {
    try {
      await ask(name, request, options);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const doubt = questions.get(error.code);
      if (!doubt || doubt.yes in request) throw error;
      if (!confirm(`${sentence(error.message)}\n\n${say(doubt.question)}`)) return false;
      return askSurely(name, { ...request, [doubt.yes]: true }, options);
    }
    return true;
  }

  const id = params.get("id") ?? "";
  const club = { ...visit, id, notice: new Notice(), refresh: revisit, ask, keep, keepFresh, askSurely };
  shown = club;
  return club;
}

/**
 * Makes one of the teacher's calls, and then shows what it has changed. With a question, it needs a yes first. Most
 * are sent only once: a swap made twice is undone, and a seat that is freed late may be another pupil's by then.
 * @template {keyof api.ServerCalls} Name
 * @param {Name} name
 * @param {api.ServerCalls[Name]["request"]} request
 * @param {{question?: string, next?: () => unknown, once?: boolean}} [options]
 */
export async function order(name, request, { question, next = shown.refresh, once = true } = {}) {
  if (question && !confirm(question)) return;
  async function carryOut() {
    if (await shown.askSurely(name, request, { once })) await next();
  }
  await shown.notice.attemptOnce(carryOut, [name, request]);
}

/**
 * @template {keyof api.Downloads} Name
 * @param {Name} name
 * @param {api.Downloads[Name]["request"]} request
 * @param {string} fileName
 */
export const download = (name, request, fileName) =>
  shown.notice.attemptOnce(() => saveFile(name, request, fileName, shown.signal), name);
