import { ask, frameOf, pause } from "../api.js";
import { createBoard } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { lastMove } from "../boards/marks.js";
import { download, fill, h, set, write } from "../dom.js";
import { say } from "../i18n.js";
import { createNotice } from "./notice.js";

/** @import {Explanation, Frame, Line, Pick, Scene} from "../types.js" */

/** The least that the computer seems to think, so that the user sees their own move first. */
const thinkingTime = 350;
const longWait = 2500;

/**
 * The frame of every screen where a game is played: a status, the board, and a side panel.
 * @param {HTMLElement} root
 * @param {Frame} first
 * @param {Pick} pick
 */
export function createStage(root, first, pick) {
  const [headline, detail, spoken] = [h("strong"), h("span"), h("span", { class: "spoken" })];
  const next = h("span", { class: "next" });
  const token = h("span", { class: "token", "aria-hidden": true });
  const status = h("div", { class: "status", role: "status" }, token, h("div", {}, spoken, headline, " ", detail), next);
  const notice = createNotice();
  const panel = h("div", { class: "panel" });
  /** @type {Scene} */
  let scene = first;
  const board = createBoard(first.family, (move) => {
    board.show({ ...scene, legal: [], values: {}, pending: move });
    pick(move);
  });
  const title = h("div", { class: "title" }, h("h1", {}, say(`${first.family}.title`)), h("span", {}, first.variant));
  const element = h("div", { class: "stage" }, title, h("div", { class: "table" }, status, notice.element, board.element), panel);
  root.replaceChildren(element);

  /**
   * @param {Frame} frame
   * @param {string} text
   * @param {string} more
   */
  function tell(frame, text, more) {
    const player = frame.over ? frame.winner : frame.turn;
    const last = lastMove(frame);
    set(status, { "data-player": player, "data-over": frame.over });
    write(token, player ? frame.sides[player - 1].slice(-1) : "=");
    write(
      spoken,
      last ? `${say("page.played", { player: frame.sides[frame.movers[frame.movers.length - 1] - 1], move: last })} ` : "",
    );
    write(headline, text);
    write(detail, more);
  }

  /** @param {Scene} shown */
  function show(shown) {
    scene = shown;
    board.show(shown);
    set(board.element, { "data-imagined": false });
    fill(next);
  }

  return {
    element,
    /** The place for a button beside the status, until the board changes. */
    next,
    panel,
    attempt: notice.attempt,
    tell,
    show,

    /**
     * Says whose turn it is and what they must do, or how the game ended.
     * @param {Frame} frame
     * @param {number} me The side of the person at this screen: 0 for both, and -1 for neither.
     * @param {string[]} [names]
     */
    announce(frame, me, names = frame.sides) {
      if (!frame.over) {
        const text = frame.turn === me ? say("page.your_turn") : say("page.turn", { player: names[frame.turn - 1] });
        tell(frame, text, me && frame.turn !== me ? "" : looks[frame.family].task(frame));
      } else if (frame.winner) {
        tell(
          frame,
          frame.winner === me ? say("page.you_won") : say("page.won", { player: names[frame.winner - 1] }),
          frame.ending,
        );
      } else tell(frame, say("page.drawn"), frame.ending);
    },

    /**
     * Draws an explanation of a move from the end of a line.
     * @param {Line} line
     * @param {Explanation} explanation
     * @param {AbortSignal} signal
     * @param {string} [heading]
     */
    async illustrate(line, { after, cells, pairs, line: following }, signal, heading = say("page.imagine")) {
      const frame = await frameOf({ ...line, moves: [...line.moves, ...after] }, signal);
      show({ ...frame, legal: [], cells, pairs, line: following });
      set(board.element, { "data-imagined": true });
      tell(frame, heading, say("page.what_if", { moves: after.join(" ") }));
    },

    /**
     * Gets the computer's move, and says so if the server keeps it waiting.
     * @param {Line} line
     * @param {Frame} frame
     * @param {string} level
     * @param {AbortSignal} signal
     * @returns {Promise<string>}
     */
    async think(line, frame, level, signal) {
      tell(frame, say("page.thinking"), "");
      const timer = setTimeout(() => signal.aborted || tell(frame, say("page.thinking"), say("page.waiting")), longWait);
      try {
        const [answer] = await Promise.all([ask("/ui/move", signal, { body: { ...line, level } }), pause(thinkingTime, signal)]);
        await pause(0, signal);
        return answer.move;
      } finally {
        clearTimeout(timer);
      }
    },
  };
}

/** @param {Frame} frame */
export const save = (frame) => download(new Blob([frame.file], { type: "text/plain" }), `${frame.game.replace(/:/g, "-")}.txt`);
