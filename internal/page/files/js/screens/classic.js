import { layoutOf } from "../boards/board.js";
import { diagramOf } from "../boards/marks.js";
import { drawSymbol } from "../boards/velha.js";
import { viewOf } from "../flow.js";
import { say } from "../i18n.js";
import { link, stay } from "../link.js";
import { buttonSaying, h, svg } from "../nodes.js";
import { heading } from "../parts/blocks.js";
import { Notice } from "../parts/notice.js";
import { describe } from "../parts/stage.js";
import { latest } from "../transport.js";

/**
 * @param {api.View | null} view
 * @param {boolean} starting Whether a new game has been asked for, and has not come yet.
 * @param {(cell: string) => unknown} tap
 */
function nineCells(view, starting, tap) {
  const { cells } = layoutOf("velha", view?.board.diagram ?? diagramOf("... ... ..."));
  return cells.map(({ name, mark }) => {
    const symbol = mark === "." ? "" : mark;
    const attributes = {
      type: "button",
      class: view?.board.winning.includes(name) && "winning",
      disabled: !starting && (!view || view.board.over),
      "data-move": name,
      "aria-label": view ? `${name}, ${symbol || say("board.empty")}` : name,
      onclick: () => tap(name),
    };
    const drawing = symbol && svg("svg", { viewBox: "-45 -45 90 90", "aria-hidden": true }, drawSymbol(symbol));
    return h("button", attributes, drawing, symbol && h("span.spoken", symbol));
  });
}

/**
 * Nine cells and one button, for two people at one screen.
 * @param {Visit} visit
 */
export async function classic({ params, signal, show }) {
  const fresh = latest(signal);
  /** @type {api.View | null} */
  let view = null;
  let round = fresh();
  // Taps wait their turn, so that a quick second one is judged on the position after the first.
  let queue = Promise.resolve();
  let starting = false;
  const notice = new Notice();

  /**
   * @param {string} from A link.
   * @param {AbortSignal} during
   * @param {api.Action} [action]
   */
  async function step(from, during, action) {
    view = await viewOf(from, during, action);
    starting = false;
    stay(link("classic", { started: 1, moves: view.moves }));
    // The cells are about to be disabled, so a keyboard that is on one goes on to the button.
    if (view.board.over && document.activeElement?.matches(".nine button")) document.getElementById("begin")?.focus();
  }

  /** @param {string} move */
  function tap(move) {
    const during = round;
    async function play() {
      if (view?.board.legal.includes(move)) await step(view.link, during, { kind: "move", move });
    }
    queue = queue.then(() => notice.attempt(play));
    return queue;
  }

  function begin() {
    round = fresh();
    starting = true;
    queue = notice.attempt(() => step(link("play", { game: "velha" }), round));
    return queue;
  }

  if (params.has("started")) await step(link("play", { game: "velha", moves: params.get("moves") ?? "" }), round);
  show(() =>
    h(
      "div.classic",
      heading("velha.title"),
      h("p.message", { role: "status" }, view ? describe(view, 0)[0] : say("page.press_start")),
      h("div.nine", { role: "group", "aria-label": say("board.name") }, nineCells(view, starting, tap)),
      buttonSaying("START/CLEAN", begin, { id: "begin", class: "primary large" }),
      notice.nodes(),
    ),
  );
}
