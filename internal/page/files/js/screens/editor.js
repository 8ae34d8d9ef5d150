import { ask, frameOf } from "../api.js";
import { cellName } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { button, fill, h, refill } from "../dom.js";
import { say, sentence } from "../i18n.js";
import { go, lineIn, link, stay } from "../link.js";
import { choices } from "../parts/choices.js";
import { latest } from "../parts/notice.js";
import { createStage, save } from "../parts/stage.js";

/** @import {Line, Visit} from "../types.js" */

/**
 * Sets a position up by clicking. The server says whether it is one, and whose turn it is.
 * @param {Visit} visit
 */
export async function editor({ root, params, signal }) {
  const first = await frameOf(lineIn(params), signal);
  const look = looks[first.family];
  const diagram = first.diagram.map((row) => [...row]);
  const names = diagram.flatMap((cells, row) => cells.map((_, column) => cellName(look, diagram.length, row, column)));
  const fresh = latest(signal);
  let mark = "";
  const stage = createStage(root, first, (cell) => {
    const at = names.indexOf(cell);
    look.edit?.(diagram, Math.floor(at / diagram[0].length), at % diagram[0].length, mark);
    stage.attempt(check);
  });
  const uses = h("div", { class: "actions" });
  const tools = (look.editMarks ?? []).map((value) => ({ value, label: sentence(look.describe(value)).slice(0, -1) }));
  const tool = choices(say("page.tool"), tools, "", (value) => {
    mark = value;
  });
  fill(stage.panel, h("div", { class: "card" }, tool, h("p", { class: "quiet" }, say("page.editor_help")), uses));

  /**
   * A position that makes no puzzle is refused here, where it can still be changed.
   * @param {Line} line
   */
  async function pose(line) {
    await ask("/ui/pose", fresh(), { body: line });
    go(link("puzzle", line));
  }

  async function check() {
    stage.show({ diagram, legal: names });
    refill(uses);
    const line = { game: first.game, board: diagram.map((row) => row.join("")).join("/"), moves: [] };
    const frame = await frameOf(line, fresh());
    stay(link("editor", line));
    stage.tell(frame, say("page.editor"), frame.over ? frame.ending : say("page.turn", { player: frame.sides[frame.turn - 1] }));
    const anchor = (/** @type {string} */ href, /** @type {string} */ id) =>
      !frame.over && h("a", { class: "button", href }, say(id));
    refill(
      uses,
      anchor(link("play", { ...line, analysis: 1 }), "page.analysis"),
      anchor(link("play", { ...line, vs: "perfect", side: frame.turn }), "page.play_perfect"),
      !frame.over && button(say("page.as_puzzle"), () => stage.attempt(() => pose(line))),
      button(say("page.download"), () => save(frame)),
    );
  }
  stage.attempt(check);
}
