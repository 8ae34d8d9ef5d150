import { picture } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { h } from "../dom.js";
import { say } from "../i18n.js";

/** @import {Frame} from "../types.js" */

/**
 * @param {Frame} frame
 * @param {boolean} [open]
 */
export function rules(frame, open = false) {
  const figures = looks[frame.family].pictures.map(({ scene, caption }) =>
    h(
      "figure",
      {},
      picture(frame.family, scene, { label: say("board.example"), tray: false }),
      h("figcaption", {}, say(caption)),
    ),
  );
  return h(
    "details",
    { class: "card rules", open },
    h("summary", {}, say("page.rules")),
    h("div", { class: "figures" }, figures),
    frame.rules.split("\n\n").map((paragraph) => h("p", {}, paragraph)),
  );
}
