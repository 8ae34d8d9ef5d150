import { layoutOf } from "../boards/board.js";
import { LiveBoard } from "../boards/live.js";
import { looks } from "../boards/looks.js";
import { viewOf } from "../flow.js";
import { capitalised, gameName, say } from "../i18n.js";
import { go, link, stay } from "../link.js";
import { button, h } from "../nodes.js";
import { remark } from "../parts/blocks.js";
import { choices } from "../parts/choices.js";
import { Notice } from "../parts/notice.js";
import { describe, save, stage } from "../parts/stage.js";
import { latest, Refusal } from "../transport.js";

/** @import {View} from "api" */
/** @import {Visit} from "../types.js" */

/** Sets a position up by tapping. Package play says whether it is one, and whose turn it is. */
class Editor {
  /** Whether the view is of the diagram as it is now. */
  checked = false;
  notice = new Notice();
  board = new LiveBoard((cell) => this.edit(cell));

  /**
   * @param {View} view Of the latest diagram that was a position.
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.view = view;
    this.look = looks[view.game.family];
    this.diagram = view.board.diagram.map((row) => [...row]);
    this.layout = layoutOf(view.game.family, this.diagram);
    this.mark = this.look.editMarks?.[0] ?? "";
    this.fresh = latest(signal);
  }

  /** The diagram, as the values of a link. */
  get position() {
    return { board: this.diagram.map((row) => row.join("")).join("/"), game: this.view.game.name };
  }

  /** @param {string} name */
  edit(name) {
    const { row, column } = this.layout.cells[this.layout.names.indexOf(name)];
    this.look.edit?.(this.diagram, row, column, this.mark);
    this.check();
  }

  check() {
    this.checked = false;
    this.notice.attempt(async () => {
      this.view = await viewOf(link("editor", this.position), this.fresh());
      this.checked = true;
      stay(this.view.links.editor);
    });
  }

  /** A position that makes no puzzle is refused here, where it can still be changed. */
  async pose() {
    const puzzle = await viewOf(this.view.links.puzzle, this.fresh());
    go(puzzle.link);
  }

  uses() {
    const { view, position } = this;
    const toPlay = { "aria-disabled": !this.checked || view.finished };
    const againstPerfect = link("play", { ...position, vs: "perfect", side: view.board.turn });
    return h(
      "div.actions",
      button("page.analysis", () => go(link("play", { ...position, analysis: 1 })), toPlay),
      button("page.play_perfect", () => go(againstPerfect), toPlay),
      button(
        "page.as_puzzle",
        this.notice.listener(() => this.pose()),
        toPlay,
      ),
      button("page.download", () => save(view), { "aria-disabled": !this.checked }),
    );
  }

  tools() {
    const marks = this.look.editMarks ?? [];
    const options = marks.map((value) => ({ value, label: capitalised(this.look.describe(value)) }));
    return choices(say("page.tool"), options, this.mark, (mark) => {
      this.mark = mark;
    });
  }

  nodes() {
    const { view, board, notice } = this;
    const posing = notice.busy && h("p", { role: "status" }, h("label", say("page.checking"), h("progress")));
    return stage({
      view,
      board,
      notice,
      scene: { diagram: this.diagram, legal: this.layout.names },
      words: [say("page.editor"), view.board.ending || describe(view, -1)[0]],
      controls: [this.tools(), this.uses(), posing],
      panel: remark("page.editor_help"),
    });
  }
}

/** @param {Visit} visit */
export async function editor({ signal, show }) {
  const view = await viewOf(location.hash, signal);
  if (!looks[view.game.family].edit) {
    const message = say("page.no_editor", { game: gameName(view.game.family) });
    throw new Refusal({ code: "page.no_editor", message });
  }
  const state = new Editor(view, signal);
  state.check();
  show(() => state.nodes());
}
