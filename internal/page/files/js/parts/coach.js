// The cards in which the coach speaks. Each has its buttons first, where growing text leaves them in place.
import { pictured, spelt } from "../boards/looks.js";
import { valueBadge } from "../boards/marks.js";
import { say } from "../i18n.js";
import { anchor, button, h, svg } from "../nodes.js";
import { scrollIntoSight } from "./notice.js";

/** @import {About, Action, Analysis, Bar, Explanation, Hint, Review, View, Way} from "api" */
/** @import {Attributes, Nodes} from "../nodes.js" */
/** @typedef {(action: Action) => unknown} Act */

/**
 * @param {string} title The ID of a message.
 * @param {Attributes} attributes
 * @param {...Nodes} children
 */
const card = (title, attributes, ...children) =>
  h("section", { class: "card coach", ...attributes }, h("h2", {}, say(title)), children);

/** @param {Way} [lesson] */
export const lessonLink = (lesson) =>
  lesson && h("a", { class: "lesson-link", href: lesson.link }, say("course.lesson", { title: lesson.title }));

/** @param {string} href */
export const whatIfLink = (href) => href !== "" && anchor(say("page.test_it"), href);

/**
 * The rest of an explanation, folded away. A new one is folded again.
 * @param {string} family
 * @param {string} [more]
 */
export const moreOnRequest = (family, more) =>
  more &&
  h("details", { "data-key": more }, h("summary", {}, say("page.tell_more")), h("p", {}, pictured(family, more)));

/**
 * Help in steps: what to look for, the move, and why. Each takes the place of the last, so that it stays in view on a
 * phone.
 * @param {Hint} hint
 * @param {About} game
 * @param {Act} act
 */
function hintCard({ steps, move, more, lesson, whatIf }, { family }, act) {
  const look = { "data-key": "next", class: "primary", "aria-disabled": steps.length === 0 };
  const next = move
    ? button(say("page.play_it"), () => act({ kind: "move", move }), look)
    : button(say(steps.length < 2 ? "page.show_move" : "page.why"), () => act({ kind: "hint" }), look);
  const close = button(say("page.close"), () => act({ kind: "close" }));
  const text = steps[steps.length - 1];
  const said = text ? h("p", {}, pictured(family, text)) : h("p", { class: "quiet" }, say("page.looking"));
  return card(
    "page.hint",
    { onshown: steps.length === 1 && scrollIntoSight },
    h("div", { class: "actions" }, next, whatIfLink(whatIf), close),
    h("div", { "aria-live": "polite" }, said),
    moreOnRequest(family, more),
    lessonLink(lesson),
  );
}

/** @type {Record<string, string>} */
const verdicts = { win: "page.proven_win", draw: "page.proven_draw", loss: "page.proven_loss" };

/**
 * Says what is proven of the position.
 * @param {Analysis} analysis
 * @param {View} view
 */
export function verdictOf({ value, turns, stubborn, proving }, { board, game }) {
  const player = game.players[board.turn - 1];
  const other = game.players[2 - board.turn];
  const unproven = Object.values(board.values ?? {}).includes("unknown");
  const sentences = [
    value in verdicts && say(verdicts[value], { player, other }),
    turns > 0 && say("value.wins_in", { player: value === "win" ? player : other, count: turns }),
    stubborn.length > 0 && say("value.stubborn", { moves: stubborn.join(" ") }),
    unproven && say(proving ? "page.proving" : "page.not_proven"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {About} game */
export function legend({ draws }) {
  const values = draws ? ["win", "draw", "loss", "unknown"] : ["win", "loss", "unknown"];
  const items = values.map((value) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "-28 -28 56 56", "aria-hidden": true }, valueBadge(value)),
      say(`value.${value}`),
    ),
  );
  return h("ul", { class: "legend" }, items);
}

/**
 * @param {Analysis} analysis
 * @param {View} view
 * @param {Act} act
 */
function analysisCard(analysis, view, act) {
  const { board, game } = view;
  const back = button(say("page.back_to_game"), () => act({ kind: "back-to-game" }));
  const playOn = button(say("page.play_on"), () => act({ kind: "play-on" }), { "aria-disabled": !analysis.strayed });
  return card(
    "page.analysis",
    {},
    h("div", { class: "actions" }, back, playOn),
    legend(game),
    h("p", { role: "status" }, board.over ? board.ending : pictured(game.family, verdictOf(analysis, view))),
    board.turns && h("p", { class: "quiet" }, say("value.turns_key")),
  );
}

/**
 * @param {Explanation} explanation
 * @param {About} game
 * @param {Act} act
 */
function explained({ text, more, drawn, whatIf }, { family }, act) {
  const draw = button(say("page.show"), () => act({ kind: "draw", drawn }));
  return h(
    "div",
    {},
    h("p", {}, pictured(family, text)),
    moreOnRequest(family, more),
    h("div", { class: "actions" }, draw, whatIfLink(whatIf)),
  );
}

/** @param {Bar} bar */
function signOf({ leader, mistake, eased }) {
  if (mistake || eased) return "!";
  return leader === "unknown" ? "?" : "";
}

/**
 * Who was winning after each move.
 * @param {Bar[]} bars
 * @param {View} view
 * @param {Act} act
 */
function strip(bars, { at, game }, act) {
  const buttons = bars.map((bar, i) => {
    const number = i + 1;
    const player = game.players[Number(bar.leader) - 1];
    const label = [
      `${number} ${spelt(game.family, bar.move)}`,
      player ? say("page.winning", { player }) : say(`value.${bar.leader}`),
      bar.mistake && say("review.mistake"),
      bar.eased && say("review.eased_mark"),
    ];
    return button(signOf(bar), () => act({ kind: "revisit", at: number }), {
      "data-key": number,
      "data-leader": bar.leader,
      "aria-current": number === at,
      "aria-label": label.filter(Boolean).join(", "),
    });
  });
  return h("div", { class: "strip", role: "group", "aria-label": say("page.strip"), "data-repeats": true }, buttons);
}

/**
 * @param {Review} review
 * @param {View} view
 * @param {Act} act
 */
function reviewCard({ ready, summary, bars, moment }, view, act) {
  const { game, user } = view;
  const [first, second] = game.players;
  const side = ready && user > 0 && `${say("page.you_were", { player: game.players[user - 1] })} `;
  return card(
    "page.review",
    { onshown: scrollIntoSight },
    h("p", { role: "status" }, side, summary),
    ready && strip(bars, view, act),
    h(
      "div",
      { "aria-live": "polite" },
      moment?.verdict && h("p", {}, h("strong", {}, pictured(game.family, moment.verdict))),
      moment?.explanations.map((explanation) => explained(explanation, game, act)),
      moment?.retry && h("p", {}, h("a", { class: "button primary", href: moment.retry }, say("page.try_again"))),
      lessonLink(moment?.explanations.find(({ lesson }) => lesson)?.lesson),
    ),
    ready && h("p", { class: "quiet" }, say("page.strip_key", { first, second })),
  );
}

/**
 * The cards that a view has. A hint and a review scroll into sight when the user asks for them.
 * @param {View} view
 * @param {Act} act
 */
export const coaching = (view, act) =>
  h(
    "div",
    { class: "coaching" },
    view.hint && hintCard(view.hint, view.game, act),
    view.analysis && analysisCard(view.analysis, view, act),
    view.review && reviewCard(view.review, view, act),
  );
