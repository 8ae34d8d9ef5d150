// The static page's transport: the calls of package api, carried to a Web Worker that runs them.
// internal/worker describes the messages.
import { say } from "../i18n.js";
import { update } from "../render.js";
import { caller, hearAll, Refusal, siteFolder, stopIfEnded } from "../transport.js";

/** @typedef {"site.download_failed" | "site.unsupported"} Trouble The ID of a message. */
/** @typedef {{post: () => void, replies: ReadableStreamDefaultController}} Call */

/** How the engine's download goes, and what to do once it is ready. */
export const loading = { percent: 0, trouble: /** @type {Trouble | ""} */ (""), onReady: () => {} };

/** @type {Worker | undefined} */
let worker;
let ready = false;
let tries = 0;
let lastID = 0;
/** @type {Map<number, Call>} Those that have not ended. They are posted once the engine is ready. */
const calls = new Map();

export const isAwaited = () => !ready && calls.size > 0;

/** @param {Partial<typeof loading>} change */
function report(change) {
  Object.assign(loading, change);
  update();
}

/** @param {Trouble} trouble */
function giveUp(trouble) {
  worker?.terminate();
  worker = undefined;
  if (!ready) return report({ trouble });
  // It stopped in the middle of its work, as when memory runs out. The next call starts another.
  ready = false;
  for (const { replies } of calls.values()) replies.enqueue({ code: "site.stopped", message: say("site.stopped") });
  calls.clear();
}

/** @param {MessageEvent} event */
function receive({ data }) {
  if (data.trouble) giveUp(data.trouble);
  else if (data.percent) report({ percent: data.percent });
  else if (data.reply) calls.get(data.id)?.replies.enqueue(JSON.parse(data.reply));
  else if (data.ready) {
    ready = true;
    for (const { post } of calls.values()) post();
    update();
    loading.onReady();
  } else {
    calls.get(data.id)?.replies.close(); // the call has ended
    calls.delete(data.id);
  }
}

/** Loads the engine, unless it is there or on its way. Calls wait for it, also through a failure. */
export function startEngine() {
  if (worker) return;
  report({ percent: 0, trouble: "" });
  if (!window.Worker || !window.WebAssembly) return giveUp("site.unsupported");
  worker = new Worker(`${siteFolder}worker.js`);
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    giveUp("site.download_failed");
  };
  worker.postMessage({ afresh: tries++ > 0 });
}

/**
 * @param {string} name
 * @param {() => object} request
 * @param {AbortSignal} signal
 */
async function* repliesTo(name, request, signal) {
  stopIfEnded(signal);
  const id = ++lastID;
  const post = () => worker?.postMessage({ id, name, language: caller.language, request: JSON.stringify(request()) });
  const reader = new ReadableStream({ start: (replies) => calls.set(id, { post, replies }) }).getReader();
  function cancel() {
    reader.cancel();
    if (!calls.delete(id)) return;
    if (ready) worker?.postMessage({ id });
    else update();
  }
  signal.addEventListener("abort", cancel);
  try {
    startEngine();
    if (ready) post();
    else update();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    signal.removeEventListener("abort", cancel);
    cancel();
  }
}

/**
 * The reply to "start" is a file, so that the page is drawn before the engine has come.
 * @param {AbortSignal} signal
 */
async function fetchStart(signal) {
  const [base, region = "br"] = caller.language.toLowerCase().split("-");
  const portuguese = region === "br" ? "pt" : "pt-PT";
  const response = await fetch(`${siteFolder}start/${base === "pt" ? portuguese : "en"}.json`, { signal });
  if (!response.ok) throw new Refusal({ message: say("site.download_failed") });
  const start = await response.json();
  caller.onReach(true);
  return start;
}

/**
 * @param {string} name
 * @param {() => object} request
 * @param {AbortSignal} signal
 * @param {import("../server.js").Options} options
 */
export const callEngine = (name, request, signal, { hear }) =>
  name === "start" ? fetchStart(signal) : hearAll(repliesTo(name, request, signal), signal, hear);
