import { layoutOf } from "../boards/board.js";
import { diagramOf } from "../boards/marks.js";
import { drawSymbol } from "../boards/velha.js";
import { viewOf } from "../flow.js";
import { say } from "../i18n.js";
import { link, stay } from "../link.js";
import { button, h, svg } from "../nodes.js";
import { latest } from "../transport.js";

/** @import {Action, View} from "api" */
/** @import {Visit} from "../types.js" */

/** A tap that has waited longer than this for its turn, in milliseconds, was made blind. */
const longestWait = 300;

/** @param {View | null} view */
export function messageOf(view) {
  if (!view) return say("page.press_start");
  const { over, winner, turn } = view.board;
  const player = view.game.players[(winner || turn) - 1];
  if (!over) return say("page.turn", { player });
  return winner ? say("page.won", { player }) : say("page.drawn");
}

/**
 * @param {View | null} view
 * @param {(cell: string) => unknown} tap
 */
function nineCells(view, tap) {
  const { cells } = layoutOf("velha", view?.board.diagram ?? diagramOf("... ... ..."));
  return cells.map(({ name, mark }) => {
    const symbol = mark === "." ? "" : mark;
    const attributes = {
      type: "button",
      class: view?.board.winning.includes(name) && "winning",
      disabled: !view || view.board.over,
      "data-move": name,
      "aria-label": view ? `${name}, ${symbol || say("board.empty")}` : name,
      onclick: () => tap(name),
    };
    const drawing = symbol && svg("svg", { viewBox: "-45 -45 90 90", "aria-hidden": true }, drawSymbol(symbol));
    return h("button", attributes, drawing, symbol && h("span", { class: "spoken" }, symbol));
  });
}

/** The cells are about to be disabled, so a keyboard that is on one goes on to the button. */
function moveFocusOffTheCells() {
  const begin = document.getElementById("begin");
  if (document.activeElement?.matches(".nine button")) begin?.focus();
}

/**
 * Nine cells and one button, for two people at one screen.
 * @param {Visit} visit
 */
export async function classic({ params, signal, show }) {
  const fresh = latest(signal);
  /** @type {View | null} */
  let view = null;
  let round = fresh();
  // Taps wait their turn, so that a quick second one is judged on the position after the first.
  let queue = Promise.resolve();

  /**
   * @param {string} from A link.
   * @param {AbortSignal} during
   * @param {Action} [action]
   */
  async function step(from, during, action) {
    view = await viewOf(from, during, { action });
    stay(link("classic", { started: 1, moves: view.moves }));
    if (view.board.over) moveFocusOffTheCells();
  }

  /** @param {string} move */
  function tap(move) {
    const during = round;
    const tappedAt = performance.now();
    async function play() {
      const stillMeant = performance.now() - tappedAt < longestWait;
      if (stillMeant && view?.board.legal.includes(move)) await step(view.link, during, { kind: "move", move });
    }
    queue = queue.then(play).catch(() => {}); // the board stays as it was
    return queue;
  }

  function begin() {
    round = fresh();
    queue = step(link("play", { game: "velha" }), round).catch(() => {});
    return queue;
  }

  if (params.has("started")) await step(link("play", { game: "velha", moves: params.get("moves") ?? "" }), round);
  show(() =>
    h(
      "div",
      { class: "classic" },
      h("h1", {}, say("velha.title")),
      h("p", { class: "message", role: "status" }, messageOf(view)),
      h("div", { class: "nine", role: "group", "aria-label": say("board.name") }, nineCells(view, tap)),
      button("START/CLEAN", begin, { id: "begin", class: "primary large" }),
    ),
  );
}
