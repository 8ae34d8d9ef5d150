import { recall } from "./storage.js";

/** @import {Frame, Line} from "./types.js" */

/** The server understood, and said no. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} answer */
  constructor(answer) {
    super(answer.message);
    this.code = answer.code;
  }
}

export const server = { language: "", onReach: (/** @type {boolean} */ _reached) => {} };

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  stopIfEnded(signal);
}

/** @param {AbortSignal} signal */
function stopIfEnded(signal) {
  if (signal.aborted) throw new DOMException("left", "AbortError");
}

/** @typedef {{body?: object, token?: string, once?: boolean, patience?: number}} Options */

/**
 * Sends a request again and again until the server is reached, unless it must be sent once.
 * Nothing is returned after the signal has ended, so a late answer never lands.
 * @template T
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {Options} options
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
export async function request(path, signal, { body, token = recall("teacher", ""), once, patience }, read) {
  for (;;) {
    stopIfEnded(signal);
    // A connection that Wi-Fi dropped can hang for minutes, so a quick request gives up on it.
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    const timer = patience && setTimeout(abort, patience);
    signal.addEventListener("abort", abort);
    try {
      const response = await fetch(`${path}${path.includes("?") ? "&" : "?"}lang=${server.language}`, {
        signal: attempt.signal,
        method: body ? "POST" : "GET",
        body: body instanceof Blob ? body : JSON.stringify(body),
        headers: token ? { Authorization: `Bearer ${token}` } : {},
      });
      server.onReach(true);
      if (!response.ok) throw new Refusal(await response.json());
      const result = await read(response);
      stopIfEnded(signal);
      return result;
    } catch (error) {
      stopIfEnded(signal);
      const busy = error instanceof Refusal && ["server.busy", "server.too_fast"].includes(error.code);
      if (!(error instanceof Refusal)) server.onReach(false);
      if (once || (error instanceof Refusal && !busy)) throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    }
    await pause(1000, signal);
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export const ask = (path, signal, options = {}) => request(path, signal, options, (response) => response.json());

/**
 * Hears each line of an answer as it arrives.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} body
 * @param {(line: any) => void} hear
 */
export const follow = (path, signal, body, hear) =>
  request(path, signal, { body }, async (response) => {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    const decoder = new TextDecoder();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
      rest = lines.pop() ?? "";
      stopIfEnded(signal);
      for (const line of lines.map((text) => JSON.parse(text))) {
        if (line.code) throw new Refusal(line);
        hear(line);
      }
    }
  });

/** @type {Map<string, Frame>} */
const frames = new Map();

/**
 * @param {Line} line
 * @param {AbortSignal} signal
 * @returns {Promise<Frame>}
 */
export async function frameOf({ game, board, moves }, signal) {
  const key = [server.language, game, board, moves].join("|");
  const frame = await (frames.get(key) ?? ask("/ui/frame", signal, { body: { game, board, moves }, patience: 8000 }));
  if (frames.size > 1000) frames.clear();
  frames.set(key, frame);
  stopIfEnded(signal);
  return frame;
}
