// Requests to the server. Each is safe to repeat, so it is sent until it is answered.
import { listen } from "./dom.js";
import { recall } from "./storage.js";
import { caller, hearAll, pause, Refusal, stopIfEnded } from "./transport.js";

/** @import {ServerCalls} from "api" */

/** The server sends a line far more often, so a connection that is silent this long is dead. */
const firstSilence = 5000;
/** A browser has six connections for all its tabs, so a hidden one keeps none for longer. */
const hiddenFor = 500;

/**
 * Waits until the tab is in view.
 * @param {AbortSignal} signal
 */
export async function inView(signal) {
  while (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  stopIfEnded(signal);
}

/**
 * One try at a request, which ends with the signal, after a silence, or in a hidden tab.
 * @param {AbortSignal} signal
 * @param {number} silence
 */
function attempt(signal, silence) {
  const controller = new AbortController();
  const end = () => controller.abort();
  let [quiet, hidden] = [0, 0];
  function heard() {
    clearTimeout(quiet);
    quiet = setTimeout(end, silence);
  }
  function watchTab() {
    clearTimeout(hidden);
    if (document.hidden) hidden = setTimeout(end, hiddenFor);
  }
  heard();
  watchTab();
  listen("visibilitychange", watchTab, controller.signal);
  signal.addEventListener("abort", end);
  controller.signal.addEventListener("abort", () => {
    clearTimeout(quiet);
    clearTimeout(hidden);
    signal.removeEventListener("abort", end);
  });
  return { signal: controller.signal, heard, end };
}

/**
 * @param {string} route A method and a path.
 * @param {object} body
 * @param {string} token
 * @param {AbortSignal} signal
 */
async function fetchOnce(route, body, token, signal) {
  const [method, path] = route.split(" ");
  const response = await fetch(`${path}${path.includes("?") ? "&" : "?"}lang=${caller.language}`, {
    signal,
    method,
    body: method === "GET" ? undefined : JSON.stringify(body),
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

/** @typedef {{token?: string, once?: boolean, quiet?: boolean}} Options A quiet one says nothing of the connection. */

/**
 * Returns the last reply.
 * @param {string} route
 * @param {() => object} body Called anew for each try.
 * @param {AbortSignal} signal
 * @param {(reply: any) => unknown} hear
 * @param {Options} [options]
 */
async function exchange(route, body, signal, hear, { token = recall("teacher", ""), once, quiet } = {}) {
  // A slow network gets longer at each try.
  for (let silence = firstSilence; ; silence = Math.min(1.5 * silence, 30000)) {
    stopIfEnded(signal);
    const trying = attempt(signal, silence);
    try {
      const response = await fetchOnce(route, body(), token, trying.signal);
      if (!quiet) caller.onReach(true);
      return await hearAll(linesOf(response, trying.heard), signal, hear);
    } catch (error) {
      stopIfEnded(signal);
      const refused = error instanceof Refusal;
      if (!quiet && (refused || !document.hidden)) caller.onReach(refused);
      if (once || (refused && !["server.busy", "server.too_fast"].includes(error.code))) throw error;
    } finally {
      trying.end();
    }
    await (document.hidden ? inView(signal) : pause(1000, signal));
  }
}

/**
 * @param {string} name
 * @param {() => object} request
 * @param {AbortSignal} signal
 * @param {(reply: any) => unknown} hear
 */
export const callServer = (name, request, signal, hear) => exchange(`POST /ui/${name}`, request, signal, hear);

/** @type {Partial<Record<keyof ServerCalls, (...subject: string[]) => string>>} Any other is the teacher's, by its name. */
const routes = {
  createRoom: () => "POST /api/rooms",
  getRoom: (id) => `GET /api/rooms/${id}`,
  join: (id) => `POST /api/rooms/${id}/join`,
  seat: (id) => `GET /api/rooms/${id}/seat`,
  moves: (id) => `POST /api/rooms/${id}/moves`,
  resign: (id) => `POST /api/rooms/${id}/resign`,
  rematch: (id) => `POST /api/rooms/${id}/rematch`,
  pulse: () => "POST /ui/pulse",
  sync: () => "POST /ui/sync",
  createTournament: () => "POST /api/tournaments",
  pair: (id) => `POST /api/tournaments/${id}/rounds`,
  decide: (id, round, table) => `PUT /api/tournaments/${id}/rounds/${round}/tables/${table}`,
  direct: (id) => `POST /ui/teacher/direct/${id}`,
  projection: (id) => `GET /ui/projection/${id}`,
};

/**
 * Asks one of the routes of rooms and of the teacher.
 * @template {keyof ServerCalls} Name
 * @param {Name} name
 * @param {string | (string | number)[]} subject A room's code, or whatever else the route's address takes.
 * @param {ServerCalls[Name]["request"]} request
 * @param {AbortSignal} signal
 * @param {Options} [options]
 * @returns {Promise<ServerCalls[Name]["reply"]>}
 */
export function ask(name, subject, request, signal, options) {
  const route = routes[name]?.(...[subject].flat().map((part) => encodeURIComponent(part || "-"))) ?? `POST /ui/teacher/${name}`;
  return exchange(
    route,
    () => request,
    signal,
    () => {},
    options,
  );
}

/**
 * @param {"results" | "games" | "backup"} name
 * @param {Record<string, string>} filter
 * @param {AbortSignal} signal
 */
export const teachersFile = async (name, filter, signal) =>
  (await fetchOnce(`GET /ui/teacher/${name}?${new URLSearchParams(filter)}`, {}, recall("teacher", ""), signal)).blob();

/** A secret by which the server knows a request that it has carried out before. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
