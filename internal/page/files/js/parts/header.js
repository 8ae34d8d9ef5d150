import { say } from "../i18n.js";
import { pauseCover } from "../lead.js";
import { link } from "../link.js";
import { button, h } from "../nodes.js";
import { remember } from "../storage.js";
import { siteFolder } from "../transport.js";
import { storageWarning } from "./pupils.js";

function switchTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  remember("theme", dataset.theme);
}

/**
 * What is at the top of every screen.
 * @param {import("api").Start} start
 * @param {boolean} offline
 * @param {(language: string) => unknown} changeLanguage
 */
export function header(start, offline, changeLanguage) {
  const icon = h("img", { src: `${siteFolder}icon.svg`, alt: "", width: 32, height: 32 });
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
  const theme = button("◐", switchTheme, { class: "icon", "aria-label": say("page.theme") });
  return [
    h("div", { class: "bar" }, h("a", { class: "brand", href: link("") }, icon, "Tabuleiro"), language, theme),
    h("p", { class: "offline", role: "alert" }, offline && say("page.offline")),
    storageWarning(),
    pauseCover(),
  ];
}
