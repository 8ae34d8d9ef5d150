import { Refusal } from "../api.js";
import { fill, h } from "../dom.js";
import { say, sentence } from "../i18n.js";

/** @param {unknown} error */
export const explain = (error) => (error instanceof Refusal ? sentence(error.message) : say("page.failed"));

/** A place for the cause of a failure. */
export function createNotice() {
  const element = h("p", { class: "notice", role: "alert" });
  return {
    element,
    /**
     * Does some work, and shows why it failed, unless it was merely abandoned.
     * @param {() => Promise<unknown>} work
     */
    async attempt(work) {
      fill(element);
      try {
        await work();
      } catch (error) {
        if (!(error instanceof DOMException && error.name === "AbortError")) fill(element, explain(error));
      }
    },
  };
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
