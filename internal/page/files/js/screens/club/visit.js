// A visit to one of the club's screens: how it asks the server, follows it, and changes what it holds.
import { say, sentence } from "../../i18n.js";
import { revisit } from "../../link.js";
import { Notice } from "../../parts/notice.js";
import { pulseGap } from "../../pulse.js";
import { update } from "../../render.js";
import { ask as askServer, repeat, saveFile } from "../../server.js";
import { latest, Refusal } from "../../transport.js";

/** @import {Downloads, ServerCalls} from "api" */
/** @import {Options} from "../../server.js" */
/** @import {Visit} from "../../types.js" */

/** @typedef {ReturnType<typeof inClub>} ClubVisit */
/** @typedef {ClubVisit["order"]} Order */

/**
 * @typedef {<Name extends keyof ServerCalls>(
 *   name: Name,
 *   request?: ServerCalls[Name]["request"],
 *   options?: Options,
 * ) => Promise<ServerCalls[Name]["reply"]>} Ask
 */

/** The refusals that the teacher may overrule: what is asked, and the field of the request that says yes. */
const questions = new Map([
  ["room.in_play", { question: "club.sure_end", yes: "sure" }],
  ["tournament.awaited", { question: "tournament.sure_twice", yes: "twice" }],
]);

/**
 * Adds the calls to a visit, so that each ends with it, and the notice that says why one failed.
 * @param {Visit} visit
 */
export function inClub(visit) {
  const { params, signal, fail } = visit;
  const notice = new Notice();
  const newest = latest(signal);
  /** @type {() => unknown} Shows what an order has changed. */
  let refresh = revisit;

  /** @type {Ask} */
  const ask = (name, request = {}, options) => askServer(name, request, signal, options);

  /** @type {Ask} Takes the place of the last such call, if that is still under way. */
  const askAnew = (name, request = {}, options) => askServer(name, request, newest(), options);

  /**
   * Asks for something now, and again every moment and after each order.
   * @template Reply
   * @param {() => Promise<Reply>} fetch Calls askAnew.
   */
  async function keepFresh(fetch) {
    const kept = { reply: await fetch(), refresh: fetchAgain };
    async function fetchAgain() {
      try {
        const reply = await fetch();
        if (JSON.stringify(reply) === JSON.stringify(kept.reply)) return;
        kept.reply = reply;
        update();
      } catch (error) {
        const overtaken = error instanceof DOMException && !signal.aborted;
        if (!overtaken) throw error;
      }
    }
    refresh = fetchAgain;
    repeat(pulseGap, signal, fetchAgain).catch(fail);
    return kept;
  }

  /**
   * Makes a call, and reports whether it was carried out. If it would end games in play, or seat players whom another
   * tournament awaits, the server names them, and the teacher is asked first.
   * @template {keyof ServerCalls} Name
   * @param {Name} name
   * @param {ServerCalls[Name]["request"]} request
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

  /**
   * Makes one of the teacher's calls, and sends it only once: a swap made twice is undone, and a seat that is freed
   * late may be another pupil's by then. With a question, it needs a yes first.
   * @template {keyof ServerCalls} Name
   * @param {Name} name
   * @param {ServerCalls[Name]["request"]} request
   * @param {{question?: string, next?: () => unknown}} [options]
   */
  async function order(name, request, { question, next = refresh } = {}) {
    if (question && !confirm(question)) return;
    async function carryOut() {
      if (await askSurely(name, request, { once: true })) await next();
    }
    await notice.attemptOnce(carryOut, [name, request]);
  }

  /**
   * @template {keyof Downloads} Name
   * @param {Name} name
   * @param {Downloads[Name]["request"]} request
   * @param {string} fileName
   */
  const download = (name, request, fileName) =>
    notice.attemptOnce(() => saveFile(name, request, fileName, signal), name);

  return { ...visit, id: params.get("id") ?? "", notice, ask, askAnew, keepFresh, askSurely, order, download };
}
