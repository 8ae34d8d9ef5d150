// The frame of every screen where a game is played.
import { LiveBoard } from "../boards/live.js";
import { looks, pictured, spelt } from "../boards/looks.js";
import { lastMove } from "../boards/marks.js";
import { download } from "../browser.js";
import { say } from "../i18n.js";
import { h } from "../nodes.js";
import { classTools } from "./class_tools.js";
import { rulesButton } from "./rules.js";

/** @import {View} from "api" */
/** @import {Flow} from "../flow.js" */
/** @import {Attributes, Nodes} from "../nodes.js" */
/** @import {Scene} from "../types.js" */
/** @import {Notice} from "./notice.js" */

/** @typedef {[string, string]} Words A headline, and a detail. */

/**
 * Says what the board shows: whose turn it is and what they must do, or how the game ended.
 * @param {View} view
 * @param {number} me The side of the person at this screen: 0 for both, and -1 for neither.
 * @returns {Words}
 */
export function describe(view, me) {
  const { board, game } = view;
  const player = game.players[(board.winner || board.turn) - 1];
  if (view.imagined.length) return [say("page.imagine"), say("page.what_if", { moves: view.imagined.join(" ") })];
  if (view.lookingBack) {
    const place = view.at ? say("page.looking_back", { number: view.at }) : say("page.looking_at_start");
    return [place, say("page.how_to_return")];
  }
  if (view.thinking) return [say("page.thinking", { player }), ""];
  if (board.over && !board.winner) return [say("page.drawn"), board.ending];
  if (board.over) return [board.winner === me ? say("page.you_won") : say("page.won", { player }), board.ending];
  const task = me && board.turn !== me ? "" : looks[game.family].task(board);
  return [board.turn === me ? say("page.your_turn") : say("page.turn", { player }), task];
}

/**
 * What a screen reader says of the last move, which others see on the board.
 * @param {View} view
 */
function lastMoveInWords({ board, game, imagined, movers, at, inRoom }) {
  const move = lastMove(board);
  if (!move || imagined.length > 0) return "";
  if (inRoom) return `${say("class.last_move", { move: spelt(game.family, move) })} `;
  return `${say("page.played", { player: game.players[movers[at - 1] - 1], move: spelt(game.family, move) })} `;
}

/**
 * @param {View} view
 * @param {Words} words
 * @param {number} attention It scrolls into sight each time that this rises.
 */
function statusLine(view, [headline, detail], attention) {
  const { board, game } = view;
  const player = board.over ? board.winner : board.turn;
  const onshown = (/** @type {Element} */ element) => attention > 0 && element.scrollIntoView();
  return h(
    "div",
    { class: "status", role: "status", "data-player": player, "data-showing": attention, onshown },
    h("span", { class: "token", "aria-hidden": true }, player ? game.signs[player - 1] : "="),
    h(
      "div",
      { tabindex: 0 },
      h("span", { class: "spoken" }, lastMoveInWords(view)),
      h("strong", {}, pictured(game.family, headline)),
      " ",
      h("span", {}, pictured(game.family, detail)),
    ),
  );
}

/**
 * A page that got shorter would scroll, and take the controls from under a finger.
 * @param {HTMLElement} element
 */
function keepHeight({ parentElement: main }) {
  if (main) main.style.minHeight = `${main.offsetHeight}px`;
}

/**
 * @typedef {object} Staging
 * @property {View} view
 * @property {LiveBoard} board
 * @property {Scene} [scene] What the board shows, if not the view's own.
 * @property {Words} words
 * @property {Nodes} controls
 * @property {Notice} notice
 * @property {Nodes} panel
 * @property {string} [heading] In place of the game's name.
 * @property {string} [subheading] In place of its variant.
 * @property {number} [attention] The status scrolls into sight each time that this rises.
 * @property {Attributes} [attributes]
 */

/**
 * A title, a status, the board, the controls under it, and a panel. Whatever can change its size comes after the
 * controls, so they never move.
 * @param {Staging} staging
 */
export function stage({ view, board, scene = view.board, words, controls, notice, panel, ...more }) {
  const { game } = view;
  const { heading = say(`${game.family}.title`), subheading = game.variant, attention = 0, attributes } = more;
  // The height is noted whenever what the screen says has changed.
  const showing = [view.link, ...words, view.hint?.steps.length, view.review?.ready].join();
  return h(
    "div",
    { class: "stage", "data-showing": showing, onshown: keepHeight, ...attributes },
    h("div", { class: "title" }, h("h1", {}, heading), h("span", {}, subheading), rulesButton(game)),
    statusLine(view, words, attention),
    board.nodes(game.family, scene, view.imagined.length > 0),
    h(
      "div",
      { class: "panel" },
      h("div", { class: "card controls" }, controls),
      notice.nodes(),
      panel,
      classTools(view, notice),
    ),
  );
}

/** @param {Flow} flow */
export const boardFor = (flow) => new LiveBoard((move) => flow.act({ kind: "move", move }));

/**
 * The stage of a flow.
 * @param {Flow} flow
 * @param {Omit<Staging, "view" | "notice"> & {view?: View}} staging
 */
export function flowStage(flow, { words: [headline, detail], attributes, ...staging }) {
  return stage({
    view: flow.view,
    scene: flow.scene,
    notice: flow.notice,
    words: [headline, flow.slow ? say("page.waiting") : detail],
    attention: flow.drawings,
    attributes: { "aria-busy": flow.unanswered ? true : undefined, ...attributes },
    ...staging,
  });
}

/** @param {View} view */
export const save = ({ file, game }) =>
  download(new Blob([file], { type: "text/plain" }), `${game.name.replace(/:/g, "-")}.txt`);
