import { drawSymbol } from "../old/boards/velha.js";
import { button, fill, h, set, svg, write } from "../dom.js";
import { viewOf } from "../flow.js";
import { say } from "../i18n.js";
import { link, stay } from "../link.js";
import { latest } from "../old/parts/notice.js";

/** @import {Action, View} from "api" */
/** @import {Visit} from "../types.js" */

/** A tap that has waited longer than this for its turn was made blind. */
const longestWait = 300;

const names = ["1", "2", "3"].flatMap((row) => ["a", "b", "c"].map((column) => column + row));

/**
 * Nine cells and one button, for two people at one screen.
 * @param {Visit} visit
 */
export async function classic({ root, params, signal }) {
  const fresh = latest(signal);
  const message = h("p", { class: "message", role: "status" }, say("page.press_start"));
  /** @type {View | null} */
  let view = null;
  // Clicks wait their turn, so that a quick second one is judged on the position after the first.
  let queue = Promise.resolve();
  let round = fresh();

  const cells = names.map((name) =>
    button(
      "",
      () => {
        const [during, tapped] = [round, performance.now()];
        const stillMeant = () => performance.now() - tapped < longestWait && view?.board.legal.includes(name);
        queue = queue
          .then(() => (view && stillMeant() ? show(view.link, during, { kind: "move", move: name }) : undefined))
          .catch(() => {});
      },
      { disabled: true, "data-move": name, "aria-label": name },
    ),
  );
  const begin = button(
    "START/CLEAN",
    () => {
      round = fresh();
      queue = show(link("play", { game: "velha" }), round).catch(() => {});
    },
    { class: "primary large" },
  );

  /**
   * @param {string} state
   * @param {AbortSignal} during
   * @param {Action} [action]
   */
  async function show(state, during, action) {
    view = await viewOf(state, during, { action });
    const next = view.board;
    stay(link("classic", { started: 1, moves: view.moves }));
    if (next.over && cells.some((cell) => cell === document.activeElement)) begin.focus();
    next.diagram.flat().forEach((mark, i) => {
      const symbol = mark === "." ? "" : mark;
      if (cells[i].textContent !== symbol) {
        fill(
          cells[i],
          symbol && [
            svg("svg", { viewBox: "-45 -45 90 90", "aria-hidden": true }, drawSymbol(symbol)),
            h("span", { class: "spoken" }, symbol),
          ],
        );
      }
      set(cells[i], {
        disabled: next.over,
        class: next.winning.includes(names[i]) && "winning",
        "aria-label": `${names[i]}, ${symbol || say("board.empty")}`,
      });
    });
    const player = view.game.players[(next.winner || next.turn) - 1];
    write(message, next.over ? say(next.winner ? "page.won" : "page.drawn", { player }) : say("page.turn", { player }));
  }

  const board = h("div", { class: "nine", role: "group", "aria-label": say("board.name") }, cells);
  fill(root, h("div", { class: "classic" }, h("h1", {}, say("velha.title")), message, board, begin));
  if (params.has("started")) await show(link("play", { game: "velha", moves: params.get("moves") ?? "" }), round);
}
