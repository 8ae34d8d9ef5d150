import { picture } from "../old/boards/board.js";
import { looks } from "../old/boards/looks.js";
import { fill, h, svg } from "../dom.js";
import { viewOf } from "../flow.js";
import { say } from "../i18n.js";
import { link } from "../link.js";
import { printBar } from "../old/parts/paper.js";

/** @import {Visit} from "../types.js" */

/**
 * A board to print, pieces to cut out for it, and small boards for a pencil where the pieces allow that.
 * @param {Visit} visit
 */
export async function kit({ root, params, signal }) {
  const { game, board } = await viewOf(link("play", { game: params.get("game") ?? "" }), signal);
  const [look, { diagram }] = [looks[game.family], board];
  const title = `${say(`${game.family}.title`)} · ${game.variant}`;
  const blank = () => picture(game.family, { diagram }, { tray: false });
  const pieces = look
    .cutouts(diagram.flat().length)
    .map((mark) => svg("svg", { viewBox: "-50 -50 100 100" }, look.paint(mark, "", { diagram })));
  const cutouts = h("div", { class: `board cutouts ${game.family}`, role: "img", "aria-label": say("teach.cut") }, pieces);
  cutouts.style.setProperty("--side", String(Math.max(diagram.length, diagram[0].length)));
  fill(
    root,
    printBar(say("teach.kit")),
    h("section", { class: "sheet" }, h("h2", {}, title), h("div", { class: "full-size" }, blank())),
    h("section", { class: "sheet" }, h("h2", {}, say("teach.cut")), cutouts),
    !look.tray &&
      h(
        "section",
        { class: "sheet" },
        h("h2", {}, title),
        h("div", { class: "exercises of-12" }, Array.from({ length: 12 }, blank)),
      ),
  );
}
