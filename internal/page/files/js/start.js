// What the page is told before it draws anything: its words, what is on offer, and where other devices find it.
import { call } from "./call.js";
import { speak } from "./i18n.js";

/** @type {api.Start} It is there before any screen opens, and is replaced at a change of language. */
export let start;

/** @param {AbortSignal} signal */
export async function loadStart(signal) {
  start = await call("start", {}, signal);
  speak(start.messages);
}

/**
 * The family that has a name, or else the first.
 * @param {string | null} name
 */
export const familyCalled = (name) => start.families.find((family) => family.name === name) ?? start.families[0];
