import { picture } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { say } from "../i18n.js";
import { h } from "../nodes.js";
import { details } from "./blocks.js";

/**
 * A button for the top of a screen, which lays the rules over it.
 * @param {api.About} game
 */
export function rulesButton({ family, rules }) {
  const figures = looks[family].pictures.map(({ scene, caption }) =>
    h("figure", picture(family, scene, { label: say("board.example"), tray: false }), h("figcaption", say(caption))),
  );
  const paragraphs = rules.split("\n\n").map((paragraph) => h("p", paragraph));
  return details(say("page.rules"), { class: "rules" }, h("div.card", h("div.figures", figures), paragraphs));
}
