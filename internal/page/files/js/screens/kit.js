import { picture } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { viewOf } from "../flow.js";
import { gameName, say } from "../i18n.js";
import { link } from "../link.js";
import { h, svg } from "../nodes.js";
import { dotted } from "../parts/blocks.js";
import { printBar, sheet } from "../parts/paper.js";

/** @import {View} from "api" */
/** @import {Visit} from "../types.js" */

/**
 * @param {string} family
 * @param {string[][]} diagram
 */
function cutouts(family, diagram) {
  const look = looks[family];
  const pieces = look
    .cutouts(diagram.flat().length)
    .map((mark) => svg("svg", { viewBox: "-50 -50 100 100" }, look.paint(mark, "", { diagram })));
  const style = `--side: ${Math.max(diagram.length, diagram[0].length)}`;
  return h("div", { class: `board cutouts ${family}`, style, role: "img", "aria-label": say("teach.cut") }, pieces);
}

/** @param {View} view */
function kitNodes({ game: { family, variant }, board: { diagram } }) {
  const title = h("h2", dotted(gameName(family), variant));
  const blank = picture(family, { diagram }, { tray: false });
  const forPencil = !looks[family].tray;
  return [
    printBar("teach.kit"),
    sheet(title, h("div.full-size", blank)),
    sheet(h("h2", say("teach.cut")), cutouts(family, diagram)),
    forPencil && sheet(title, h("div.exercises.of-12", Array(12).fill(blank))),
  ];
}

/**
 * A board to print, pieces to cut out for it, and small boards for a pencil where the pieces allow that.
 * @param {Visit} visit
 */
export async function kit({ params, signal, show }) {
  const view = await viewOf(link("play", { game: params.get("game") ?? "" }), signal);
  show(() => kitNodes(view));
}
