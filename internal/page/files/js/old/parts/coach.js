// The cards in which the coach speaks. Each has its buttons first, where growing text leaves them in place.
import { badges } from "../boards/marks.js";
import { pictured, spelt } from "../boards/quarto.js";
import { anchor, button, h, svg } from "../../dom.js";
import { say } from "../../i18n.js";
import { redraw } from "../../redraw.js";

/** @import {Action, Analysis, Bar, Explanation, Hint, Review, View, Way} from "api" */
/** @typedef {(action: Action) => void} Act */

/**
 * @param {string} title The ID of a message.
 * @param {Parameters<typeof h>[2][]} children
 */
const card = (title, ...children) =>
  h("section", { class: "card coach", "data-key": title }, h("h2", {}, say(title)), ...children);

/** @param {Way} [lesson] */
export const lessonLink = (lesson) =>
  lesson && h("a", { class: "lesson-link", href: lesson.link }, say("course.lesson", { title: lesson.title }));

/** @param {string} href */
export const whatIfLink = (href) => href !== "" && anchor(say("page.test_it"), href);

/**
 * Help in steps: what to look for, the move, and why. Each takes the place of the
 * last, so that it stays in view on a phone.
 * @param {Hint} hint
 * @param {Act} act
 */
function hintCard({ steps, move, lesson, whatIf }, act) {
  const next = move ? "page.play_it" : ["page.show_move", "page.show_move", "page.why"][steps.length];
  return card(
    "page.hint",
    h(
      "div",
      { class: "actions" },
      button(say(next), () => act(move ? { kind: "move", move } : { kind: "hint" }), {
        "data-key": "next",
        class: "primary",
        "aria-disabled": steps.length === 0,
      }),
      whatIfLink(whatIf),
      button(say("page.close"), () => act({ kind: "close" })),
    ),
    h(
      "div",
      { "aria-live": "polite" },
      steps.length ? h("p", {}, pictured(steps[steps.length - 1])) : h("p", { class: "quiet" }, say("page.looking")),
    ),
    lessonLink(lesson),
  );
}

/** @type {Record<string, string>} */
const verdicts = { win: "page.proven_win", draw: "page.proven_draw", loss: "page.proven_loss" };

/**
 * @param {Analysis} analysis
 * @param {View} view
 * @param {Act} act
 */
function analysisCard({ value, turns, stubborn, proving, strayed }, { board, game }, act) {
  const facts = { player: game.players[board.turn - 1], other: game.players[2 - board.turn] };
  const open = Object.values(board.values ?? {}).includes("unknown");
  const verdict = [
    value in verdicts && say(verdicts[value], facts),
    turns > 0 && say("value.wins_in", { player: value === "win" ? facts.player : facts.other, count: turns }),
    stubborn.length > 0 && say("value.stubborn", { moves: stubborn.join(" ") }),
    open && say(proving ? "page.proving" : "page.not_proven"),
  ];
  const legend = ["win", "draw", "loss", "unknown"]
    .filter((shown) => shown !== "draw" || game.draws)
    .map((shown) =>
      h(
        "li",
        {},
        svg("svg", { viewBox: "-28 -28 56 56", "aria-hidden": true }, badges("", { diagram: [], values: { "": shown } })),
        say(`value.${shown}`),
      ),
    );
  return card(
    "page.analysis",
    h(
      "div",
      { class: "actions" },
      button(say("page.back_to_game"), () => act({ kind: "back-to-game" })),
      button(say("page.play_on"), () => act({ kind: "play-on" }), { "aria-disabled": !strayed }),
    ),
    h("ul", { class: "legend" }, legend),
    h("p", { role: "status" }, board.over ? board.ending : pictured(verdict.filter(Boolean).join(" "))),
    board.turns && h("p", { class: "quiet" }, say("value.turns_key")),
  );
}

/**
 * @param {Explanation} explanation
 * @param {Act} act
 */
const explained = ({ text, drawn, whatIf }, act) =>
  h(
    "div",
    {},
    h("p", {}, pictured(text)),
    h(
      "div",
      { class: "actions" },
      button(say("page.show"), () => act({ kind: "draw", drawn })),
      whatIfLink(whatIf),
    ),
  );

/**
 * Who was winning after each move.
 * @param {Bar[]} bars
 * @param {View} view
 * @param {Act} act
 */
function strip(bars, { at, game }, act) {
  const buttons = bars.map(({ move, leader, mistake, eased }, i) => {
    const player = game.players[Number(leader) - 1];
    const state = player ? say("page.winning", { player }) : say(`value.${leader}`);
    return button(mistake || eased ? "!" : leader === "unknown" ? "?" : "", () => act({ kind: "revisit", at: i + 1 }), {
      "data-key": i,
      "data-leader": leader,
      "aria-current": i + 1 === at,
      "aria-label": [`${i + 1} ${spelt(move)}`, state, mistake && say("review.mistake"), eased && say("review.eased_mark")]
        .filter(Boolean)
        .join(", "),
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
  const [first, second] = view.game.players;
  const side = ready && view.user > 0 && `${say("page.you_were", { player: view.game.players[view.user - 1] })} `;
  return card(
    "page.review",
    h("p", { role: "status" }, side, summary),
    ready && strip(bars, view, act),
    h(
      "div",
      { "aria-live": "polite", "data-key": "moment" },
      moment?.verdict && h("p", {}, h("strong", {}, pictured(moment.verdict))),
      moment?.explanations.map((explanation) => explained(explanation, act)),
      moment?.retry && h("p", {}, h("a", { class: "button primary", href: moment.retry }, say("page.try_again"))),
      lessonLink(moment?.explanations.find(({ lesson }) => lesson)?.lesson),
    ),
    ready && h("p", { class: "quiet" }, say("page.strip_key", { first, second })),
  );
}

/** The place for the coach's cards, which brings one into view when the user asks for it. */
export function createCoaching() {
  const element = h("div", { class: "coaching" });
  let [hintSteps, reviewing] = [0, false];
  /**
   * @param {View} view
   * @param {Act} act
   */
  function show(view, act) {
    const { hint, analysis, review } = view;
    redraw(
      element,
      hint && hintCard(hint, act),
      analysis && analysisCard(analysis, view, act),
      review && reviewCard(review, view, act),
    );
    if ((hint?.steps.length === 1 && hintSteps === 0) || (review && !reviewing))
      element.firstElementChild?.scrollIntoView({ block: "nearest" });
    [hintSteps, reviewing] = [hint?.steps.length ?? 0, Boolean(review)];
  }
  return { element, show };
}
