import { call } from "./call.js";
import { anchor, button, fill, h, set, write } from "./dom.js";
import { say, speak } from "./i18n.js";
import { go, link } from "./link.js";
import { explain } from "./parts/notice.js";
import { keepPulse } from "./pulse.js";
import { show } from "./render.js";
import { classic } from "./screens/classic.js";
import { clubScreens } from "./screens/club/screens.js";
import { editor } from "./screens/editor.js";
import { guide } from "./screens/guide.js";
import { card, home } from "./screens/home.js";
import { homework, result } from "./screens/homework.js";
import { kit } from "./screens/kit.js";
import { learn } from "./screens/learn.js";
import { open, takeFiles } from "./screens/open.js";
import { play } from "./screens/play.js";
import { puzzle } from "./screens/puzzle.js";
import { room } from "./screens/room.js";
import { puzzles, setup } from "./screens/setup.js";
import { teach } from "./screens/teach.js";
import { whatif } from "./screens/whatif.js";
import { worksheet } from "./screens/worksheet.js";
import { beginSite, startIfKept } from "./site/site.js";
import { recall, remember } from "./storage.js";
import { dropDoubleTaps } from "./taps.js";
import { caller, latest, Refusal, siteFolder } from "./transport.js";
import { keepTyped } from "./typed.js";

/** @import {Start} from "api" */
/** @import {Visit} from "./types.js" */

// The static page is one module, so this is the way to its calls from a test or the browser's console.
export { call };

/** @type {Map<string, (visit: Visit) => unknown>} */
const screens = new Map([
  ...Object.entries({ classic, setup, play, whatif, open, editor, puzzles, puzzle, learn, lesson: puzzle, homework }),
  ...Object.entries({ teach, result, worksheet, guide, kit }),
]);
for (const [name, screen] of Object.entries({ room, card, ...clubScreens })) screens.set(name, siteFolder ? needsServer : screen);

function needsServer() {
  throw new Refusal({ code: "site.no_rooms", message: say("site.no_rooms") });
}

const page = document.documentElement;
const top = /** @type {HTMLElement} */ (document.getElementById("top"));
const root = /** @type {HTMLElement} */ (document.getElementById("main"));
const offline = set(document.createElement("p"), { class: "offline", role: "alert" }); // h would throw in an old browser
const loading = latest(new AbortController().signal);
let current = new AbortController();
let helpOn = true;

/** @param {Start} start */
function drawHeader(start) {
  const options = start.languages.map(({ value, label }) =>
    h("option", { value, lang: value, selected: value === start.language }, label),
  );
  const language = h("select", { id: "language", "aria-label": say("page.language") }, options);
  language.addEventListener("change", async () => {
    remember("language", language.value);
    await load().catch(() => {}); // overtaken by another choice
    document.getElementById("language")?.focus();
  });
  const theme = button(
    "◐",
    () => {
      page.dataset.theme = page.dataset.theme === "dark" ? "light" : "dark";
      remember("theme", page.dataset.theme);
    },
    { class: "icon", "aria-label": say("page.theme") },
  );
  const brand = h(
    "a",
    { class: "brand", href: link("") },
    h("img", { src: `${siteFolder}icon.svg`, alt: "", width: 32, height: 32 }),
    "Tabuleiro",
  );
  fill(top, h("div", { class: "bar" }, brand, language, theme), offline);
}

/** @param {Start} start */
async function visit(start) {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const [, name, query] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const params = new URLSearchParams(query);
  page.dataset.screen = screens.has(name) ? name : "home";
  fill(root, h("p", { class: "narrow quiet delayed", role: "status" }, say("page.loading")));
  root.style.minHeight = "";
  window.scrollTo(0, 0);
  if (name !== "room") takeFiles(params.get("game") ?? "", signal);

  /** @param {unknown} error */
  function fail(error) {
    if (signal.aborted) return;
    const ways = [anchor(say("page.home"), link("")), button(say("page.retry"), () => visit(start))];
    const cause = h("p", { role: "alert" }, explain(error));
    fill(root, h("div", { class: "narrow card" }, h("h1", {}, say("page.cannot_open")), cause, h("div", { class: "row" }, ways)));
  }
  try {
    await (screens.get(name) ?? home)({ root, params, start, signal, fail, show: (screen) => void (signal.aborted || show(root, screen)) });
  } catch (error) {
    fail(error);
  }
  const heading = root.querySelector("h1")?.textContent;
  document.title = heading ? `${heading} · Tabuleiro` : "Tabuleiro";
}

/**
 * Draws the page in the language chosen, with whatever was typed on it.
 * @param {() => void} [drawn] Called once the page has its words.
 */
async function load(drawn) {
  caller.language = recall("language", navigator.language);
  const start = await call("start", () => ({}), loading());
  caller.language = page.lang = start.language;
  helpOn = start.helpOn;
  speak(start.messages);
  caller.onReach = (reached) => write(offline, reached ? "" : say("page.offline"));
  drawHeader(start);
  window.onhashchange = () => {
    root.focus({ preventScroll: true });
    visit(start);
  };
  const putBack = keepTyped(root);
  const visiting = visit(start);
  drawn?.();
  await visiting;
  putBack();
}

/**
 * A screen that may show help is opened again when the teacher's switch changes. Its link has its state.
 * @param {boolean} on
 */
function followHelp(on) {
  const mayHelp = ["play", "puzzle", "lesson", "whatif", "worksheet", "guide", "result", "room"].includes(
    page.dataset.screen ?? "",
  );
  if (on !== helpOn && mayHelp) go(location.hash);
  helpOn = on;
}

function begin() {
  if (siteFolder) startIfKept();
  else keepPulse(followHelp);
  document.addEventListener("keydown", () => page.setAttribute("data-keyboard", ""));
  document.addEventListener("pointerdown", () => page.removeAttribute("data-keyboard"));
  // A click that slips would drag a link or a picture, and letting go would be a drop.
  document.addEventListener("dragstart", (event) => event.preventDefault());
  dropDoubleTaps();
  // Until there are messages, index.html has the words for this.
  caller.onReach = (reached) => page.toggleAttribute("data-unreachable", !reached);
  const start = () =>
    load(siteFolder ? beginSite : undefined).catch(() => {
      caller.onReach(false);
      setTimeout(start, 2000);
    });
  start();
}

if (!page.hasAttribute("data-unsupported")) begin();
