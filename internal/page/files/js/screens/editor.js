import { layoutOf } from "../boards/board.js";
import { LiveBoard } from "../boards/live.js";
import { viewOf } from "../flow.js";
import { capitalised, gameName, say } from "../i18n.js";
import { go, link, stay } from "../link.js";
import { button, h } from "../nodes.js";
import { remark } from "../parts/blocks.js";
import { boundChoices, labelled } from "../parts/choices.js";
import { Notice } from "../parts/notice.js";
import { describe, save, stage } from "../parts/stage.js";
import { latest, Refusal } from "../transport.js";

/**
 * Sets a position up by tapping. Package play says whether it is one, and whose turn it is.
 * @param {Visit} visit
 */
export async function editor({ signal, show }) {
  /** Of the latest diagram that was a position. */
  let view = await viewOf(location.hash, signal);
  /** Whether the view is of the diagram as it is now. */
  let checked = false;
  const { family, name: game } = view.game;
  const diagram = view.board.diagram.map((row) => [...row]);
  const { look, cells, names } = layoutOf(family, diagram);
  if (!look.edit) throw new Refusal({ message: say("page.no_editor", { game: gameName(family) }) });
  const tools = labelled(look.editMarks ?? [], (mark) => capitalised(look.describe(mark)));
  const tool = { mark: tools[0]?.value ?? "" };
  const notice = new Notice();
  const fresh = latest(signal);
  const board = new LiveBoard((name) => {
    const { row, column } = cells[names.indexOf(name)];
    look.edit?.(diagram, row, column, tool.mark);
    notice.attempt(check);
  });

  /** The diagram, as the values of a link. */
  const position = () => ({ board: diagram.map((row) => row.join("")).join("/"), game });

  async function check() {
    checked = false;
    view = await viewOf(link("editor", position()), fresh());
    checked = true;
    stay(view.links.editor);
  }

  /** A position that makes no puzzle is refused here, where it can still be changed. */
  async function pose() {
    const puzzle = await viewOf(view.links.puzzle, fresh());
    go(puzzle.link);
  }

  function uses() {
    const toPlay = { "aria-disabled": !checked || view.finished };
    const againstPerfect = link("play", { ...position(), vs: "perfect", side: view.board.turn });
    return h(
      "div.actions",
      button("page.analysis", () => go(link("play", { ...position(), analysis: 1 })), toPlay),
      button("page.play_perfect", () => go(againstPerfect), toPlay),
      button("page.as_puzzle", notice.listener(pose), toPlay),
      button("page.download", () => save(view), { "aria-disabled": !checked }),
    );
  }

  notice.attempt(check);
  show(() => {
    const posing = notice.busy && h("p", { role: "status" }, h("label", say("page.checking"), h("progress")));
    return stage({
      view,
      board,
      notice,
      scene: { diagram, legal: names },
      words: [say("page.editor"), view.board.ending || describe(view, -1)[0]],
      controls: [boundChoices("page.tool", tools, tool, "mark"), uses(), posing],
      panel: remark("page.editor_help"),
    });
  });
}
