import { download, fill, h, set, write } from "../../dom.js";
import { say } from "../../i18n.js";
import { redraw } from "../../redraw.js";
import { createBoard } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { lastMove } from "../boards/marks.js";
import { pictured, spelt } from "../boards/quarto.js";
import { createNotice } from "./notice.js";
import { rulesButton } from "./rules.js";

/** @import {About, View} from "api" */
/** @import {Pick, Scene} from "../types.js" */

const longWait = 2500;

/**
 * Says what the board shows: whose turn it is and what they must do, or how the game ended.
 * @param {View} view
 * @param {number} me The side of the person at this screen: 0 for both, and -1 for neither.
 * @returns {[string, string]} A headline, and a detail.
 */
export function describe(view, me) {
  const { board, game } = view;
  const player = game.players[(board.winner || board.turn) - 1];
  if (view.imagined.length) return [say("page.imagine"), say("page.what_if", { moves: view.imagined.join(" ") })];
  if (view.lookingBack)
    return [
      say(view.at ? "page.looking_back" : "page.looking_at_start", { number: view.at }),
      say("page.how_to_return"),
    ];
  if (view.thinking) return [say("page.thinking", { player }), ""];
  if (board.over && !board.winner) return [say("page.drawn"), board.ending];
  if (board.over) return [board.winner === me ? say("page.you_won") : say("page.won", { player }), board.ending];
  const task = me && board.turn !== me ? "" : looks[game.family].task(board);
  return [board.turn === me ? say("page.your_turn") : say("page.turn", { player }), task];
}

/**
 * The frame of every screen where a game is played: a status, the board, the controls under it,
 * and a panel. Whatever can change its size comes after the controls, so they never move.
 * @param {HTMLElement} root
 * @param {About} game
 * @param {Pick} pick
 */
export function createStage(root, game, pick) {
  const [headline, detail, spoken] = [h("strong"), h("span"), h("span", { class: "spoken" })];
  const token = h("span", { class: "token", "aria-hidden": true });
  const status = h(
    "div",
    { class: "status", role: "status" },
    token,
    h("div", { tabindex: 0 }, spoken, headline, " ", detail),
  );
  const [notice, controls] = [createNotice(), h("div", { class: "card controls" })];
  const panel = h("div", { class: "panel" }, controls, notice.element);
  /** @type {Scene} */
  let scene = { diagram: [] };
  const board = createBoard(game.family, (move) => {
    board.show({ ...scene, pending: move }); // no other cell is redrawn, so it shows at once on a slow phone
    pick(move);
  });
  const title = h("div", { class: "title" });
  const element = h("div", { class: "stage" }, title, status, board.element, panel);
  fill(root, element);
  let [waiting, named] = [0, ""];
  name(game);

  /**
   * @param {About} shown
   * @param {string} [heading]
   * @param {string} [under]
   */
  function name(shown, heading = say(`${shown.family}.title`), under = shown.variant) {
    if (named === shown.name + heading + under) return;
    named = shown.name + heading + under;
    redraw(title, h("h1", {}, heading), h("span", {}, under), rulesButton(shown));
  }

  /**
   * @param {Scene} shown
   * @param {boolean} [imagined]
   */
  function show(shown, imagined = false) {
    // A page that got shorter would scroll, and take the controls from under a finger.
    root.style.minHeight = `${root.offsetHeight}px`;
    scene = shown;
    board.show(shown);
    set(board.element, { "data-imagined": imagined });
  }

  /**
   * @param {View} view
   * @param {[string, string]} words A headline, and a detail.
   */
  function tell(view, [text, more]) {
    const player = view.board.over ? view.board.winner : view.board.turn;
    const last = !view.imagined.length && lastMove(view.board);
    set(status, { "data-player": player });
    write(token, player ? view.game.signs[player - 1] : "=");
    write(
      spoken,
      last
        ? `${say("page.played", { player: view.game.players[view.movers[view.at - 1] - 1], move: spelt(last) })} `
        : "",
    );
    redraw(headline, pictured(text));
    redraw(detail, pictured(more));
    clearTimeout(waiting);
    if (view.thinking) waiting = setTimeout(() => write(detail, say("page.waiting")), longWait);
  }

  return { element, controls, panel, notice, name, show, tell };
}

/** @param {View} view */
export const save = ({ file, game }) =>
  download(new Blob([file], { type: "text/plain" }), `${game.name.replace(/:/g, "-")}.txt`);
