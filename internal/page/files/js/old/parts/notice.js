import { fill, h } from "../../dom.js";
import { say, sentence } from "../../i18n.js";
import { Refusal } from "../../transport.js";

/** @param {unknown} error */
export const explain = (error) => (error instanceof Refusal ? sentence(error.message) : say("page.failed"));

/** A place for the cause of a failure. */
export function createNotice() {
  const element = h("p", { class: "notice", role: "alert" });
  const clear = () => fill(element);
  /** @type {Set<string>} */
  const underWay = new Set();

  /**
   * Shows why something failed, unless it was merely abandoned.
   * @param {unknown} error
   * @param {HTMLElement} [remedy]
   */
  function show(error, remedy) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    fill(element, explain(error), " ", remedy);
    element.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    clear();
    await work().catch(show);
  }

  /**
   * Attempts some work, unless the same is still going on.
   * @param {() => Promise<unknown>} work
   * @param {unknown} [subject] What tells it from other work that shares this notice.
   */
  async function attemptOnce(work, subject = null) {
    const key = JSON.stringify(subject);
    if (underWay.has(key)) return;
    underWay.add(key);
    await attempt(work);
    underWay.delete(key);
  }
  return { element, show, clear, attempt, attemptOnce };
}

/**
 * Returns a source of signals of which only the newest is live, and none outlasts a visit.
 * @param {AbortSignal} visit
 */
export function latest(visit) {
  let current = new AbortController();
  visit.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    if (visit.aborted) current.abort();
    return current.signal;
  };
}
