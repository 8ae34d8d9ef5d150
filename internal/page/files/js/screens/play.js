import { looks } from "../boards/looks.js";
import { openFlow } from "../flow.js";
import { say } from "../i18n.js";
import { link } from "../link.js";
import { anchor, button, h } from "../nodes.js";
import { coaching } from "../parts/coach.js";
import { moveList, stepButtons, stepWithKeys } from "../parts/moves.js";
import { sharing } from "../parts/share.js";
import { boardFor, describe, flowStage, save } from "../parts/stage.js";
import { siteFolder } from "../transport.js";

/** @import {Start, View} from "api" */
/** @import {LiveBoard} from "../boards/live.js" */
/** @import {Flow} from "../flow.js" */
/** @import {Act} from "../parts/coach.js" */
/** @import {Words} from "../parts/stage.js" */
/** @import {Visit} from "../types.js" */

/**
 * Every view of this screen is a match's.
 * @param {View} view
 */
const termsOf = (view) => /** @type {import("api").Terms} */ (view.terms);

/**
 * @param {View} view
 * @returns {Words}
 */
export function statusOf(view) {
  const { opened, computer, beaten } = termsOf(view);
  const [headline, detail] = describe(view, view.analysis ? 0 : view.user);
  const showsTheGame = !view.analysis && view.imagined.length === 0;
  const awaitsMove = showsTheGame && !view.finished && !view.lookingBack && !view.hint;
  return [
    beaten && showsTheGame && view.board.over ? say("course.beaten", { level: say(`level.${computer}`) }) : headline,
    awaitsMove && opened && !computer ? say("page.choose_opponent") : detail,
  ];
}

/**
 * @param {View} view
 * @param {Act} act
 */
function helpButtons({ finished, analysis, mayMove }, act) {
  const review = button(say("page.review"), () => act({ kind: "review" }), { class: "primary" });
  const hint = button(say("page.hint"), () => act({ kind: "hint" }), { "aria-disabled": !mayMove });
  const analyse = () => act({ kind: analysis ? "back-to-game" : "analyse" });
  return [
    finished && !analysis ? review : hint,
    button(say("page.analysis"), analyse, { "aria-pressed": Boolean(analysis) }),
  ];
}

/**
 * @param {View} view
 * @param {Act} act
 */
export function toolbar(view, act) {
  const { finished, back } = view;
  const { room } = termsOf(view);
  const again = button(say(finished ? "page.again" : "page.restart"), () => act({ kind: "again" }), {
    "data-key": "again",
    class: finished && "primary",
  });
  const undo = button(say("page.undo"), () => act({ kind: "undo" }), {
    "aria-disabled": !view.mayUndo,
    "data-repeats": true,
  });
  return h(
    "div",
    { class: "toolbar" },
    room && !siteFolder ? anchor(say("class.back"), link("room", { id: room, past: 1 })) : again,
    back && finished ? anchor(say("page.go_back"), back) : undo,
    view.helpOn && helpButtons(view, act),
  );
}

/** @param {View} view */
function scoreboard(view) {
  const { game, user } = view;
  const { score } = termsOf(view);
  const side = (/** @type {number} */ player) =>
    h(
      "div",
      { "data-player": player },
      h("strong", {}, String(score.wins[player - 1])),
      game.players[player - 1],
      user === player && ` (${say("page.you")})`,
    );
  const draws = game.draws && [h("strong", {}, String(score.draws)), say("page.draws")];
  return h("div", { class: "score" }, side(1), h("div", { "data-player": 0 }, draws), side(2));
}

/**
 * @param {Flow} flow
 * @param {Start} start
 */
function opponentMenu({ view, unanswered, act }, start) {
  const { computer } = termsOf(view);
  const chosen = unanswered?.kind === "oppose" ? unanswered.level : computer;
  const levels = start.levels.map((value) => h("option", { value }, say(`level.${value}`)));
  const select = h(
    "select",
    { value: chosen, onchange: (event) => act({ kind: "oppose", level: event.target.value }) },
    h("option", { value: "" }, say("page.friend")),
    h("optgroup", { label: say("page.computer") }, levels),
  );
  return h("label", { class: "opponent" }, say("page.opponent"), select);
}

/**
 * @param {Flow} flow
 * @param {Start} start
 */
function moreOptions(flow, start) {
  const { view } = flow;
  const { game, links } = view;
  const ways = h(
    "div",
    { class: "actions" },
    button(say("page.download"), () => save(view)),
    anchor(say("page.open"), link("open", { game: game.name })),
    anchor(say("page.change_setup"), link("setup", { family: game.family })),
    looks[game.family].edit && button(say("page.editor"), () => flow.consult(links.editor)),
    !view.board.over && view.helpOn && button(say("page.as_puzzle"), () => flow.consult(links.puzzle)),
  );
  const content = h("div", { class: "more" }, sharing(start, links.shared), ways);
  return h("details", { class: "card" }, h("summary", {}, say("page.more")), content);
}

/**
 * @param {Flow} flow
 * @param {(at: number) => unknown} goTo
 * @param {LiveBoard} board
 * @param {Start} start
 */
function playNodes(flow, goTo, board, start) {
  const { view } = flow;
  return flowStage(flow, {
    board,
    words: statusOf(view),
    controls: [toolbar(view, flow.act), stepButtons(flow.line, goTo)],
    panel: [
      view.roomResult && h("p", {}, view.roomResult),
      coaching(view, flow.act),
      h("div", { class: "card match" }, scoreboard(view), opponentMenu(flow, start)),
      moveList(flow.line, view.game, goTo),
      moreOptions(flow, start),
    ],
  });
}

/**
 * A match, with its analysis and the review of its game.
 * @param {Visit} visit
 */
export async function play({ start, signal, show }) {
  const flow = await openFlow(location.hash, signal);
  const board = boardFor(flow);
  const goTo = (/** @type {number} */ at) => flow.act({ kind: "goto", at });
  stepWithKeys(() => flow.line, goTo, signal);
  show(() => playNodes(flow, goTo, board, start));
}
