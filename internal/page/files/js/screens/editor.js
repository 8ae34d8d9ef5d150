import { cellName } from "../old/boards/board.js";
import { looks } from "../old/boards/looks.js";
import { button, fill, h } from "../dom.js";
import { viewOf } from "../flow.js";
import { say, sentence } from "../i18n.js";
import { go, link, stay } from "../link.js";
import { choices } from "../old/parts/choices.js";
import { latest } from "../old/parts/notice.js";
import { createStage, describe, save } from "../old/parts/stage.js";
import { redraw } from "../redraw.js";

/** @import {View} from "api" */
/** @import {Visit} from "../types.js" */

/**
 * Sets a position up by clicking. Package play says whether it is one, and whose turn it is.
 * @param {Visit} visit
 */
export async function editor({ root, signal }) {
  const first = await viewOf(location.hash, signal);
  const look = looks[first.game.family];
  const { diagram } = first.board;
  const names = diagram.flatMap((cells, row) => cells.map((_, column) => cellName(look, diagram.length, row, column)));
  const position = () => ({ board: diagram.map((row) => row.join("")).join("/"), game: first.game.name });
  const fresh = latest(signal);
  let mark = "";
  const stage = createStage(root, first.game, (cell) => {
    const at = names.indexOf(cell);
    look.edit?.(diagram, Math.floor(at / diagram[0].length), at % diagram[0].length, mark);
    stage.notice.attempt(check);
  });
  const uses = h("div", { class: "actions" });
  const tools = (look.editMarks ?? []).map((value) => ({ value, label: sentence(look.describe(value)).slice(0, -1) }));
  const tool = choices(say("page.tool"), tools, "", (value) => {
    mark = value;
  });
  const busy = h("p", { role: "status", hidden: true }, h("label", {}, say("page.checking"), h("progress")));
  fill(stage.controls, tool, uses, busy);
  stage.panel.append(h("p", { class: "quiet" }, say("page.editor_help")));

  /**
   * A position that makes no puzzle is refused here, where it can still be changed.
   * @param {View} view
   */
  async function pose(view) {
    busy.hidden = false;
    const posing = viewOf(view.links.puzzle, fresh()).finally(() => {
      busy.hidden = true;
    });
    go((await posing).link);
  }

  /** @param {View} [view] Missing while the board is not known to be a position. */
  function drawUses(view) {
    /** @type {Record<string, (view: View) => unknown>} */
    const labelled = {
      "page.analysis": () => go(link("play", { ...position(), analysis: 1 })),
      "page.play_perfect": ({ board }) => go(link("play", { ...position(), vs: "perfect", side: board.turn })),
      "page.as_puzzle": (checked) => stage.notice.attemptOnce(() => pose(checked)),
      "page.download": save,
    };
    const usable = (/** @type {string} */ id) => view && (!view.finished || id === "page.download");
    const buttons = Object.entries(labelled).map(([id, use]) =>
      button(say(id), () => view && use(view), { "aria-disabled": !usable(id) }),
    );
    redraw(uses, buttons);
  }

  async function check() {
    stage.show({ diagram, legal: names });
    drawUses();
    const view = await viewOf(link("editor", position()), fresh());
    stay(view.links.editor);
    stage.tell(view, [say("page.editor"), view.board.ending || describe(view, -1)[0]]);
    drawUses(view);
  }
  stage.notice.attempt(check);
}
