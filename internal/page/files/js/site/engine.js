// The static page's transport: the calls of package api, carried to a Web Worker that runs them.
// internal/worker describes the messages.
import { say } from "../i18n.js";
import { update } from "../render.js";
import { caller, hearAll, Refusal, siteFolder, stopIfEnded } from "../transport.js";

/** @typedef {"site.download_failed" | "site.unsupported"} Trouble The ID of a message. */
/** @typedef {{awaited: boolean, percent: number, trouble: Trouble | ""}} Loading */
/** @typedef {{replies: any[], ended: boolean, wake: () => void}} Running */

/** @type {Loading} */
export const loading = { awaited: false, percent: 0, trouble: "" };
export const watcher = { onReady: () => {} };

/** @type {Worker | undefined} */
let worker;
let ready = false;
let tries = 0;
let lastID = 0;
/** @type {Map<number, Running>} */
const running = new Map();

/** @param {Partial<Loading>} [change] */
function report(change) {
  const before = JSON.stringify(loading);
  Object.assign(loading, change, { awaited: !ready && running.size > 0 });
  if (JSON.stringify(loading) !== before) update();
}

/** @param {Trouble} trouble */
function giveUp(trouble) {
  worker?.terminate();
  worker = undefined;
  if (!ready) return report({ trouble });
  // It stopped in the middle of its work, as when memory runs out. The next call starts another.
  ready = false;
  for (const call of running.values()) {
    call.replies.push({ code: "site.stopped", message: say("site.stopped") });
    call.wake();
  }
}

/** @param {MessageEvent} event */
function receive({ data }) {
  const call = running.get(data.id);
  if (data.trouble) giveUp(data.trouble);
  else if (data.percent) report({ percent: data.percent });
  else if (data.ready) {
    ready = true;
    report();
    for (const waiting of running.values()) waiting.wake();
    watcher.onReady();
  } else if (call) {
    if (data.reply) call.replies.push(JSON.parse(data.reply));
    else call.ended = true;
    call.wake();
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
  const id = ++lastID;
  /** @type {Running} */
  const call = { replies: [], ended: false, wake: () => {} };
  async function change() {
    stopIfEnded(signal);
    await new Promise((resolve) => {
      call.wake = () => resolve(null);
    });
    stopIfEnded(signal);
  }
  function forget() {
    const wasRunning = running.delete(id);
    if (wasRunning && ready && !call.ended) worker?.postMessage({ id });
    report();
    call.wake();
  }
  running.set(id, call);
  signal.addEventListener("abort", forget);
  try {
    startEngine();
    report();
    while (!ready) await change();
    worker?.postMessage({ id, name, language: caller.language, request: JSON.stringify(request()) });
    while (!call.ended || call.replies.length) {
      if (call.replies.length) yield call.replies.shift();
      else await change();
    }
  } finally {
    signal.removeEventListener("abort", forget);
    forget();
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
  if (!response.ok) throw new Refusal({ code: "site.download_failed", message: say("site.download_failed") });
  const start = await response.json();
  caller.onReach(true);
  return start;
}

/**
 * @param {string} name
 * @param {() => object} request
 * @param {AbortSignal} signal
 * @param {(reply: any) => unknown} [hear]
 */
export const callEngine = (name, request, signal, hear) =>
  name === "start" ? fetchStart(signal) : hearAll(repliesTo(name, request, signal), signal, hear);
