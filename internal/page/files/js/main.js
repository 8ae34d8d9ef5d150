import { ask, server } from "./api.js";
import { button, fill, h, listen, set } from "./dom.js";
import { say, speak } from "./i18n.js";
import { link } from "./link.js";
import { explain } from "./parts/notice.js";
import { classic } from "./screens/classic.js";
import { editor } from "./screens/editor.js";
import { home } from "./screens/home.js";
import { open, takeFiles } from "./screens/open.js";
import { play } from "./screens/play.js";
import { projector, tables } from "./screens/posters.js";
import { puzzle } from "./screens/puzzle.js";
import { room } from "./screens/room.js";
import { puzzles, setup } from "./screens/setup.js";
import { teacher } from "./screens/teacher.js";
import { worksheet } from "./screens/worksheet.js";
import { recall, remember } from "./storage.js";

/** @import {Start, Visit} from "./types.js" */

/** @type {Map<string, (visit: Visit) => unknown>} */
const screens = new Map(
  Object.entries({ classic, setup, play, open, editor, puzzles, puzzle, worksheet, room, teacher, projector, tables }),
);

const page = document.documentElement;
const top = /** @type {HTMLElement} */ (document.getElementById("top"));
const root = /** @type {HTMLElement} */ (document.getElementById("main"));
const offline = set(document.createElement("p"), { class: "offline", role: "alert" }); // h would throw in an old browser
let current = new AbortController();

/** @param {Start} start */
function drawHeader(start) {
  const options = start.languages.map(({ tag, name }) =>
    h("option", { value: tag, lang: tag, selected: tag === start.language }, name),
  );
  const language = h("select", { id: "language", "aria-label": say("page.language") }, options);
  language.addEventListener("change", async () => {
    remember("language", language.value);
    await load();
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
    h("img", { src: "icon.svg", alt: "", width: 32, height: 32 }),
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
  fill(root);
  window.scrollTo(0, 0);
  if (name !== "room") takeFiles(params.get("game") ?? "", signal);
  listen("keydown", () => page.setAttribute("data-keyboard", ""), signal);
  listen("pointerdown", () => page.removeAttribute("data-keyboard"), signal);
  try {
    await (screens.get(name) ?? home)({ root, params, start, signal });
  } catch (error) {
    if (signal.aborted) return;
    const back = h("a", { class: "button", href: link("") }, say("page.home"));
    fill(
      root,
      h("div", { class: "narrow card" }, h("h1", {}, say("page.cannot_open")), h("p", { role: "alert" }, explain(error)), back),
    );
  }
  const heading = root.querySelector("h1")?.textContent;
  document.title = heading ? `${heading} · Tabuleiro` : "Tabuleiro";
}

async function load() {
  server.language = recall("language", navigator.language);
  /** @type {Start} */
  const start = await ask("/ui/start", new AbortController().signal);
  server.language = page.lang = start.language;
  speak(start.messages);
  server.onReach = (reached) => fill(offline, !reached && say("page.offline"));
  drawHeader(start);
  window.onhashchange = () => {
    root.focus({ preventScroll: true });
    visit(start);
  };
  await visit(start);
}

if ("replaceChildren" in root && CSS.supports("inset", "0")) {
  page.setAttribute("data-started", "");
  load();
}
