import { say, sentence } from "../i18n.js";
import { h } from "../nodes.js";
import { update } from "../render.js";
import { Refusal } from "../transport.js";

/** @param {unknown} error */
export const explain = (error) => (error instanceof Refusal ? sentence(error.message) : say("page.failed"));

/** @param {Element} element */
export const scrollIntoSight = (element) => element.scrollIntoView({ block: "nearest" });

/** The state of some work that can fail: whether it is under way, and why it last failed. */
export class Notice {
  /** @type {{cause: string, remedy: Nodes} | null} */
  failure = null;
  /** @type {Set<string>} */
  underWay = new Set();

  /** Whether any work that went through attemptOnce is still going on. */
  get busy() {
    return this.underWay.size > 0;
  }

  clear() {
    this.failure = null;
  }

  /**
   * Shows why something failed, unless it was merely abandoned.
   * @param {unknown} error
   * @param {Nodes} [remedy]
   */
  show(error, remedy) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    this.failure = { cause: explain(error), remedy };
    update();
  }

  /**
   * Does some work, and updates the page as it begins and as it ends.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    this.clear();
    const working = work().catch((error) => this.show(error));
    update();
    await working;
    update();
  }

  /**
   * Attempts some work, unless the same is still going on.
   * @param {() => Promise<unknown>} work
   * @param {unknown} [subject] What tells it from other work that shares this notice.
   */
  async attemptOnce(work, subject = null) {
    const key = JSON.stringify(subject);
    if (this.underWay.has(key)) return;
    this.underWay.add(key);
    await this.attempt(() => work().finally(() => this.underWay.delete(key)));
  }

  /**
   * Makes a listener that calls attemptOnce.
   * @param {() => Promise<unknown>} work
   */
  listener = (work) => () => this.attemptOnce(work);

  /** The place for the cause. It is there when empty too, so that a screen reader hears it being filled. */
  nodes() {
    const { failure } = this;
    return h(
      "p.notice",
      { role: "alert", "data-showing": failure?.cause, onshown: failure ? scrollIntoSight : undefined },
      failure && [failure.cause, " ", failure.remedy],
    );
  }
}
