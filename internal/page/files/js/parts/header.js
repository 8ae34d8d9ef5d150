import { say } from "../i18n.js";
import { pauseCover } from "../lead.js";
import { link } from "../link.js";
import { h } from "../nodes.js";
import { isMuted, toggleMute } from "../sounds.js";
import { canRead, isReading, toggleReading } from "../speech.js";
import { start } from "../start.js";
import { remember } from "../storage.js";
import { siteFolder } from "../transport.js";
import { icon } from "./icons.js";
import { storageWarning } from "./pupils.js";

function switchTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  remember("theme", dataset.theme);
}

/**
 * @param {Parameters<typeof icon>[0]} sign
 * @param {string} label The ID of a message.
 * @param {() => void} onclick
 * @param {boolean} [on]
 */
function toggle(sign, label, onclick, on) {
  const name = { "aria-label": say(label), title: say(label) };
  return h("button.icon", { type: "button", "aria-pressed": on, onclick, ...name }, icon(sign));
}

/**
 * What is at the top of every screen.
 * @param {boolean} offline
 * @param {(language: string) => unknown} changeLanguage
 */
export function header(offline, changeLanguage) {
  const logo = h("img", { src: `${siteFolder}icon.svg`, alt: "", width: 32, height: 32 });
  const language = h(
    "select",
    {
      id: "language",
      value: start.language,
      "aria-label": say("page.language"),
      onchange: (event) => changeLanguage(event.target.value),
    },
    start.languages.map(({ value, label }) => h("option", { value, lang: value }, label)),
  );
  return [
    h(
      "div.bar",
      h("a.brand", { href: link("") }, logo, "Tabuleiro"),
      canRead() && toggle("voice", "page.read_aloud", toggleReading, isReading()),
      toggle(isMuted() ? "muted" : "sound", "page.mute", toggleMute, isMuted()),
      h("span.language", icon("language"), language),
      toggle("theme", "page.theme", switchTheme),
    ),
    h("p.offline", { role: "alert" }, offline && say("page.offline")),
    storageWarning(),
    pauseCover(),
  ];
}
