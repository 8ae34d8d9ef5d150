// What the two transports share: server.js, and site/engine.js on the static page.

/** The folder of this version's files on the static page, or "" where a server has the page. */
export const siteFolder = globalThis.document?.documentElement.dataset.site ?? "";

/** The signal of what lasts as long as the page does. */
export const forever = new AbortController().signal;

export const caller = { language: "", onReach: (/** @type {boolean} */ _reached) => {} };

/** The request was understood, and the answer is no. */
export class Refusal extends Error {
  /** @param {Partial<api.Failure>} failure One of the page's own has only a message. */
  constructor(failure) {
    super(failure.advice ?? failure.message);
    this.code = failure.code ?? "";
  }
}

/** @type {(error: unknown, code: string) => boolean} */
export const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/**
 * @template Reply
 * @param {Promise<Reply>} asking
 * @returns {Promise<Reply | undefined>}
 */
export const unlessRefused = (asking) =>
  asking.catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));

/** @param {AbortSignal} signal */
export function stopIfEnded(signal) {
  if (signal.aborted) throw new DOMException("left", "AbortError");
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  stopIfEnded(signal);
}

/**
 * Passes each reply on, and returns the last. Nothing is heard after the signal has ended, so a
 * late reply never lands.
 * @param {AsyncIterable<any>} replies
 * @param {AbortSignal} signal
 * @param {(reply: any) => unknown} [hear]
 */
export async function hearAll(replies, signal, hear) {
  let last;
  for await (last of replies) {
    stopIfEnded(signal);
    if (last.code) throw new Refusal(last);
    await hear?.(last);
  }
  stopIfEnded(signal);
  return last;
}

/**
 * Begins some work that has a signal of its own, and that does not outlast another.
 * @param {AbortSignal} outer
 */
export function within(outer) {
  const controller = new AbortController();
  function end() {
    outer.removeEventListener("abort", end);
    controller.abort();
  }
  outer.addEventListener("abort", end);
  if (outer.aborted) end();
  return { signal: controller.signal, end };
}

/**
 * Returns a source of signals of which only the newest is live, and none outlasts a visit.
 * @param {AbortSignal} visit
 */
export function latest(visit) {
  let current = within(visit);
  return () => {
    current.end();
    current = within(visit);
    return current.signal;
  };
}
