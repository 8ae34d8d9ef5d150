// Requests to the server. Each is safe to repeat, so it is sent until it is answered.
import { download, listen } from "./browser.js";
import { recall } from "./storage.js";
import { caller, hearAll, pause, Refusal, siteFolder, stopIfEnded, within } from "./transport.js";

/** The server sends a line far more often, so a connection that is silent this long is dead. */
const firstSilence = 5000;
/** A browser has six connections for all its tabs, so a hidden one keeps none for longer. */
const hiddenFor = 500;

/**
 * Waits until the tab is in view.
 * @param {AbortSignal} signal
 */
export async function inView(signal) {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
  stopIfEnded(signal);
}

/**
 * Does some work after each gap while the tab is in view, until the signal ends it or the work fails.
 * @param {number} gap In milliseconds.
 * @param {AbortSignal} signal
 * @param {() => unknown} work
 */
export async function repeat(gap, signal, work) {
  for (;;) {
    await pause(gap, signal);
    await inView(signal);
    await work();
  }
}

/**
 * One try at a request, which ends with the signal, after a silence, or in a hidden tab.
 * @param {AbortSignal} outer
 * @param {number} silence
 */
function attempt(outer, silence) {
  const { signal, end } = within(outer);
  let silenceTimer = 0;
  let hiddenTimer = 0;
  function heard() {
    clearTimeout(silenceTimer);
    silenceTimer = setTimeout(end, silence);
  }
  function watchTab() {
    clearTimeout(hiddenTimer);
    if (document.hidden) hiddenTimer = setTimeout(end, hiddenFor);
  }
  heard();
  watchTab();
  listen("visibilitychange", watchTab, signal);
  signal.addEventListener("abort", () => {
    clearTimeout(silenceTimer);
    clearTimeout(hiddenTimer);
  });
  return { signal, heard, end };
}

const teachersSecret = () => recall("teacher", "");

/**
 * @param {string} name The call's.
 * @param {object} body
 * @param {AbortSignal} signal
 */
async function fetchOnce(name, body, signal, token = teachersSecret()) {
  const response = await fetch(`/ui/${name}?lang=${caller.language}`, {
    signal,
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

/**
 * Yields each line of JSON as it arrives.
 * @param {Response} response
 * @param {() => void} heard
 */
async function* linesOf(response, heard) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    heard();
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}

/**
 * @typedef {object} Options
 * @property {string} [token] A seat's. The usual one is the teacher's secret, on a device that has it.
 * @property {boolean} [once] The request is not sent again, since doing it twice or late could do harm.
 * @property {boolean} [quiet] The page says nothing of the connection, whatever happens.
 * @property {(reply: any) => unknown} [hear] Gets each reply.
 */

/** These refusals pass, so the request is sent again. */
const passing = ["server.busy", "server.too_fast"];

/**
 * Makes a call until it is answered, and returns the last reply.
 * @param {string} name
 * @param {() => object} body Called anew for each try.
 * @param {AbortSignal} signal
 * @param {Options} [options]
 */
export async function callServer(name, body, signal, { token, once, quiet, hear } = {}) {
  // A slow network gets longer at each try.
  for (let silence = firstSilence; ; silence = Math.min(1.5 * silence, 30000)) {
    stopIfEnded(signal);
    const trying = attempt(signal, silence);
    try {
      const response = await fetchOnce(name, body(), trying.signal, token);
      if (!quiet) caller.onReach(true);
      return await hearAll(linesOf(response, trying.heard), signal, hear);
    } catch (error) {
      stopIfEnded(signal);
      const refused = error instanceof Refusal;
      if (!quiet && (refused || !document.hidden)) caller.onReach(refused);
      if (once || (refused && !passing.includes(error.code))) throw error;
    } finally {
      trying.end();
    }
    await (document.hidden ? inView(signal) : pause(1000, signal));
  }
}

/**
 * Makes one of the calls that only a server answers.
 * @template {keyof api.ServerCalls} Name
 * @param {Name} name
 * @param {api.ServerCalls[Name]["request"]} request
 * @param {AbortSignal} signal
 * @param {Options} [options]
 * @returns {Promise<api.ServerCalls[Name]["reply"]>}
 */
export const ask = (name, request, signal, options) => callServer(name, () => request, signal, options);

/**
 * Downloads one of the teacher's files.
 * @template {keyof api.Downloads} Name
 * @param {Name} name
 * @param {api.Downloads[Name]["request"]} request
 * @param {string} fileName
 * @param {AbortSignal} signal
 */
export async function saveFile(name, request, fileName, signal) {
  const response = await fetchOnce(name, request, signal);
  download(await response.blob(), fileName);
}

/**
 * Makes one of the teacher's calls once, which may send a file, and waits for as long as it takes.
 * @template {keyof (api.ServerCalls & api.Uploads)} Name
 * @param {Name} name
 * @param {(api.ServerCalls & api.Uploads)[Name]["request"]} request
 * @param {AbortSignal} signal
 * @returns {Promise<(api.ServerCalls & api.Uploads)[Name]["reply"]>}
 */
export async function askPatiently(name, request, signal) {
  const response = await fetchOnce(name, request, signal);
  return response.json();
}

/** A secret by which the server knows a request that it has carried out before. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Whether this device has the secret of the teacher's link. */
export const isTeacher = () => !siteFolder && teachersSecret() !== "";
