// What only the static page does: it says how the engine's download goes, keeps itself for use
// with no network, and changes to a new version between games.
import { button, h, write } from "../dom.js";
import { say } from "../i18n.js";
import { redraw } from "../redraw.js";
import { startEngine, watcher } from "./engine.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let outdated = false;

const atHome = () => document.documentElement.dataset.screen === "home";

/** Starts the engine before anything is drawn, if the device has it. */
export function startIfKept() {
  if (navigator.serviceWorker?.controller) startEngine();
}

/** Starts the engine. The first screen has been drawn, so the download takes nothing from it. */
export function beginSite() {
  const banner = h("div", { class: "banner", role: "status" });
  document.getElementById("top")?.after(banner);
  watcher.onLoading = ({ awaited, percent, trouble }) =>
    redraw(
      banner,
      trouble && h("p", { class: "notice" }, say(trouble), " ", button(say("page.retry"), startEngine, { class: "small" })),
      !trouble &&
        awaited &&
        h("label", { class: "card delayed" }, say("site.downloading"), h("progress", { max: 100, value: percent })),
    );
  // The worker keeps the engine that it fetched, so registering after it saves a second download.
  watcher.onReady = keepForOffline;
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
  if (!atHome()) return;
  if (outdated) location.reload();
  else registration?.waiting?.postMessage("take over");
}

/** Looks for a new version, since a page on a home screen may stay open for weeks. */
function renew() {
  takeOver();
  if (atHome() && !outdated) registration?.update().catch(() => {}); // there may be no network
}

/** The home page's last lines: whether the page works with no network, and what it leaves out. */
export function siteNotes() {
  const kept = h("p", { class: "kept" });
  navigator.serviceWorker?.ready.then(() => write(kept, say("site.kept")));
  renew();
  return h("footer", { class: "quiet" }, kept, h("p", {}, say("site.no_rooms")));
}
