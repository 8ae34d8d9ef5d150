import { call } from "./call.js";
import { say } from "./i18n.js";
import { arrive, partsOf, revisit } from "./link.js";
import { button, h } from "./nodes.js";
import { deadEnd, dotted } from "./parts/blocks.js";
import { header } from "./parts/header.js";
import { explain, Notice } from "./parts/notice.js";
import { keepPulse } from "./pulse.js";
import { show, update } from "./render.js";
import * as ofClub from "./screens/club/screens.js";
import { inClub } from "./screens/club/visit.js";
import { card, home } from "./screens/home.js";
import { takeFiles } from "./screens/open.js";
import { room } from "./screens/room.js";
import * as anywhere from "./screens/screens.js";
import { shelveReleasedGame } from "./shelf.js";
import { beginSite, startIfKept } from "./site/site.js";
import { offerReading } from "./speech.js";
import { loadStart, start } from "./start.js";
import { recall, remember } from "./storage.js";
import { dropDoubleTaps } from "./taps.js";
import { caller, forever, latest, Refusal, siteFolder } from "./transport.js";
import { keepTyped } from "./typed.js";

// The page is sent as one module, so this is the way to its calls from a test or the browser's console.
export { call };

/** @type {Record<string, (visit: Visit) => unknown>} */
const withServer = { room, card };
for (const [name, screen] of Object.entries(ofClub)) withServer[name] = (visit) => screen(inClub(visit));

/** @type {Map<string, (visit: Visit) => unknown>} Each by its name in a link. */
const screens = new Map(Object.entries(anywhere));
for (const [name, screen] of Object.entries(withServer)) screens.set(name, siteFolder ? needsServer : screen);

/** The screens that change when the teacher switches help on or off. */
const showingHelp = ["play", "puzzle", "lesson", "whatif", "worksheet", "guide", "result", "shelf", "room"];

function needsServer() {
  throw new Refusal({ message: say("site.no_rooms") });
}

const page = document.documentElement;
const top = /** @type {HTMLElement} */ (document.getElementById("top"));
const root = /** @type {HTMLElement} */ (document.getElementById("main"));
const nextLoad = latest(forever);
const nextVisit = latest(forever);
let offline = false;

/** Opens the screen that the address names. */
async function visit() {
  arrive();
  const signal = nextVisit();
  const { screen: name, query } = partsOf(location.hash);
  const params = new URLSearchParams(query);
  const aboutDropped = new Notice();
  if (name !== "room") takeFiles(params.get("game") ?? "", aboutDropped, signal);

  /** @type {Visit["show"]} */
  function showHere(screen) {
    if (!signal.aborted) show(root, () => [aboutDropped.failure && aboutDropped.nodes(), screen()]);
  }
  /** @type {Visit["fail"]} */
  const fail = (error) => showHere(() => deadEnd("page.cannot_open", explain(error), button("page.retry", revisit)));

  page.dataset.screen = screens.has(name) ? name : "home";
  showHere(() => h("p.narrow.quiet.delayed", { role: "status" }, say("page.loading")));
  root.style.minHeight = "";
  window.scrollTo(0, 0);
  try {
    const screen = screens.get(name) ?? home;
    await screen({ params, signal, fail, show: showHere });
  } catch (error) {
    fail(error);
  }
  document.title = dotted(root.querySelector("h1")?.textContent, "Tabuleiro");
}

/** @param {string} language */
async function changeLanguage(language) {
  remember("language", language);
  await load().catch(() => {}); // overtaken by another choice
  document.getElementById("language")?.focus();
}

/** @param {boolean} reached */
function noteReach(reached) {
  if (offline === !reached) return;
  offline = !reached;
  update();
}

/**
 * Draws the page in the language chosen, with whatever was typed on it.
 * @param {() => void} [drawn] Called once the page has its words.
 */
async function load(drawn) {
  caller.language = recall("language", navigator.language);
  await loadStart(nextLoad());
  caller.language = start.language;
  caller.onReach = noteReach;
  page.lang = start.language;
  show(top, () => header(offline, changeLanguage));
  window.onhashchange = () => {
    root.focus({ preventScroll: true });
    visit();
  };
  const putBack = keepTyped(root);
  const visiting = visit();
  drawn?.();
  await visiting;
  putBack();
}

/**
 * A screen that may show help is opened again when the teacher's switch changes. Its link has its state.
 * @param {boolean} on
 */
function followHelp(on) {
  if (!start || on === start.helpOn) return; // a pulse may be answered before the first call is
  start.helpOn = on;
  if (showingHelp.includes(page.dataset.screen ?? "")) revisit();
}

/** Loads the page, and tries again for as long as that fails. */
function loadOnceReached() {
  load(siteFolder ? beginSite : undefined).catch(() => {
    caller.onReach(false);
    setTimeout(loadOnceReached, 2000);
  });
}

function begin() {
  shelveReleasedGame();
  if (siteFolder) startIfKept();
  else keepPulse(followHelp);
  document.addEventListener("keydown", () => page.setAttribute("data-keyboard", ""));
  document.addEventListener("pointerdown", () => page.removeAttribute("data-keyboard"));
  // A click that slips would drag a link or a picture, and letting go would be a drop.
  document.addEventListener("dragstart", (event) => event.preventDefault());
  dropDoubleTaps();
  offerReading(root);
  // Until there are messages, index.html has the words for this.
  caller.onReach = (reached) => page.toggleAttribute("data-unreachable", !reached);
  loadOnceReached();
}

if (!page.hasAttribute("data-unsupported")) begin();
