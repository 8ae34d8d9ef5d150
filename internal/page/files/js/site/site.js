// What only the static page does: it says how the engine's download goes, keeps itself for use
// with no network, and changes to a new version between games.

import { say } from "../i18n.js";
import { button, h } from "../nodes.js";
import { paragraph } from "../parts/blocks.js";
import { show, update } from "../render.js";
import { hasUnsaved } from "../storage.js";
import { isAwaited, loading, startEngine } from "./engine.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let outdated = false;
let worksOffline = false;

const atHome = () => document.documentElement.dataset.screen === "home";

/** Starts the engine before anything is drawn, if the device has it. */
export function startIfKept() {
  if (navigator.serviceWorker?.controller) startEngine();
}

/** Says how the engine's download goes, while anything waits for it. */
function banner() {
  const { percent, trouble } = loading;
  const retry = button("page.retry", startEngine, { class: "small" });
  if (trouble) return h("p.notice", say(trouble), " ", retry);
  const progress = h("progress", { max: 100, value: percent });
  return isAwaited() && h("label.card.delayed", say("site.downloading"), progress);
}

/** Starts the engine. The first screen has been drawn, so the download takes nothing from it. */
export function beginSite() {
  show(/** @type {Element} */ (document.getElementById("banner")), banner);
  navigator.serviceWorker?.ready.then(() => {
    worksOffline = true;
    update();
  });
  // The worker keeps the engine that it fetched, so registering after it saves a second download.
  loading.onReady = keepForOffline;
  window.addEventListener("online", () => {
    startEngine();
    keepForOffline();
  });
  document.addEventListener("visibilitychange", () => document.hidden || renew());
  startEngine();
  if (navigator.serviceWorker?.controller) keepForOffline(); // a version whose engine fails must still be replaced
}

async function keepForOffline() {
  const { serviceWorker } = navigator;
  const hadVersion = Boolean(serviceWorker?.controller);
  // A page over plain HTTP has none, and a private window may refuse it. It then needs the network.
  registration = await serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  serviceWorker.oncontrollerchange = () => {
    outdated = hadVersion;
    renew();
  };
  registration.onupdatefound = () => registration?.installing?.addEventListener("statechange", takeOver);
  takeOver();
}

/** Changes to a version that is waiting, but only on the home page, where nothing is under way. */
function takeOver() {
  if (!atHome() || hasUnsaved()) return;
  if (outdated) location.reload();
  else registration?.waiting?.postMessage("take over");
}

/** Looks for a new version, since a page on a home screen may stay open for weeks. */
export function renew() {
  takeOver();
  if (atHome() && !outdated) registration?.update().catch(() => {}); // there may be no network
}

/** The home page's last lines: whether the page works with no network, and what it leaves out. */
export const siteNotes = () =>
  h("footer.quiet", h("p.kept", worksOffline && say("site.kept")), paragraph("site.no_rooms"));
