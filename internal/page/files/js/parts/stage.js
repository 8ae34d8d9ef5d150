// The frame of every screen where a game is played.

import { looks, pictured, spelt } from "../boards/looks.js";
import { lastMove } from "../boards/marks.js";
import { cellsOf } from "../boards/steps.js";
import { download } from "../browser.js";
import { gameName, say } from "../i18n.js";
import { h } from "../nodes.js";
import { classTools } from "./class_tools.js";
import { icon } from "./icons.js";
import { scrollIntoSight } from "./notice.js";
import { rulesButton } from "./rules.js";

/** @import {LiveBoard} from "../boards/live.js" */
/** @import {Notice} from "./notice.js" */

/** @typedef {[string, string]} Words A headline, and a detail. */
/** @typedef {"" | "right" | "won" | "star" | "lost"} Mood How a task or a game has ended for the user. */

/**
 * Says what the board shows: whose turn it is and what they must do, or how the game ended.
 * @param {api.View} view
 * @param {number} me The side of the person at this screen: 0 for both, and -1 for neither.
 * @param {(player: number) => string} [nameOf]
 * @returns {Words}
 */
export function describe(view, me, nameOf = (player) => view.game.players[player - 1]) {
  const { board, game } = view;
  const player = nameOf(board.winner || board.turn);
  if (view.lookingBack) {
    const place = view.at ? say("page.looking_back", { number: view.at }) : say("page.looking_at_start");
    return [place, say("page.how_to_return")];
  }
  if (view.thinking) return [say("page.thinking", { player }), ""];
  if (board.over && !board.winner) return [say("page.drawn"), board.ending];
  if (board.over) return [board.winner === me ? say("page.you_won") : say("page.won", { player }), board.ending];
  const task = me && board.turn !== me ? "" : looks[game.family].task(board, game.name);
  return [board.turn === me ? say("page.your_turn") : say("page.turn", { player }), task];
}

/**
 * What a screen reader says of the last move, which others see on the board.
 * @param {api.View} view
 */
function lastMoveInWords({ board, game, imagined, movers, at, inRoom }) {
  const move = lastMove(board);
  if (!move || imagined) return "";
  if (inRoom) return `${say("class.last_move", { move: spelt(game.family, move) })} `;
  const player = game.players[movers[at - 1] - 1];
  return `${say(cellsOf(move).length > 0 ? "page.played" : "page.gave", { player, move: spelt(game.family, move) })} `;
}

/**
 * @param {api.View} view
 * @param {Mood} mood
 */
function token({ board, game, hint, review, imagined }, mood) {
  const look = { class: "token", "data-key": mood, "aria-hidden": true };
  if (mood === "star" || mood === "right") return h("span", look, icon(mood));
  if (hint || review || imagined) return h("span", look, icon("idea"));
  const player = board.over ? board.winner : board.turn;
  return h("span", { ...look, "data-player": player }, game.signs[player - 1] ?? "=");
}

/**
 * @param {api.View} view
 * @param {Words} words
 * @param {Mood} mood
 */
function statusLine(view, [headline, detail], mood) {
  const { family } = view.game;
  // The coach's words are no use off the screen, and nor is the board under them.
  const coaching = view.hint || view.review;
  const showing = { "data-showing": headline + detail, onshown: coaching ? scrollIntoSight : undefined };
  return h(
    "div.status",
    { role: "status", "data-mood": mood, "data-aloud": !view.thinking, ...showing },
    token(view, mood),
    h(
      "div",
      h("span.spoken", lastMoveInWords(view)),
      headline && h("strong", pictured(family, headline)),
      " ",
      h("span", pictured(family, detail)),
    ),
  );
}

/** Each scrap has a number, from which the styles give it its own place and pace. */
const scraps = Array.from({ length: 28 }, (_, i) => h("i", { style: `--across: ${(i * 37) % 100}; --pace: ${i % 5}` }));
const confetti = h("div.confetti", { "aria-hidden": true }, scraps);

/** @param {...Nodes} buttons */
export const toolbar = (...buttons) => h("div.toolbar", buttons);

/**
 * A page that got shorter would scroll, and take the controls from under a finger.
 * @param {HTMLElement} element
 */
function keepHeight({ parentElement: main }) {
  if (main) main.style.minHeight = `${main.offsetHeight}px`;
}

/**
 * @typedef {object} Staging
 * @property {api.View} view
 * @property {LiveBoard} board
 * @property {Scene} scene What the board shows.
 * @property {Words} words
 * @property {Nodes} controls
 * @property {Notice} notice
 * @property {Nodes} panel
 * @property {string} [heading] In place of the game's name.
 * @property {string} [subheading] In place of its variant.
 * @property {Mood} [mood]
 * @property {Attributes} [attributes]
 */

/**
 * A title, a status, the board, the controls under it, and a panel. The status has room for all but the longest
 * texts, and whatever else can change its size comes after the controls, so they stay in place.
 * @param {Staging} staging
 */
export function stage({ view, board, scene, words, controls, notice, panel, ...more }) {
  const { game } = view;
  const { heading = gameName(game.family), subheading = game.variant, mood = "", attributes } = more;
  // The height is noted whenever what the screen says has changed.
  const showing = [view.link, ...words, view.hint?.steps.length, view.review?.ready].join();
  return h(
    "div.stage",
    { "data-showing": showing, onshown: keepHeight, ...attributes },
    h("div.title", h("h1", heading), h("span", subheading), rulesButton(game)),
    statusLine(view, words, mood),
    (mood === "won" || mood === "star") && confetti,
    board.nodes(game.family, scene, view.imagined),
    h("div.panel", h("div.card.controls", controls), notice.nodes(), panel, classTools(view, notice)),
  );
}

/** @param {api.View} view */
export const save = ({ file, game }) =>
  download(new Blob([file], { type: "text/plain" }), `${game.name.replace(/:/g, "-")}.txt`);
