// A match, with its analysis and the review of its game.

import { looks } from "../boards/looks.js";
import { capitalised, levelName, say } from "../i18n.js";
import { link } from "../link.js";
import { anchor, button, h } from "../nodes.js";
import { details, option } from "../parts/blocks.js";
import { labelled, menu } from "../parts/choices.js";
import { analysisCard, furtherReading, hintButtons, hintWords } from "../parts/coach.js";
import { moveList, stepButtons, stepWithKeys } from "../parts/moves.js";
import { starCount } from "../parts/path.js";
import { drawnIn, momentButtons, reviewCard, reviewWords } from "../parts/review.js";
import { sharing } from "../parts/share.js";
import { describe, save, toolbar } from "../parts/stage.js";
import { openSession } from "../session.js";
import { start } from "../start.js";
import { siteFolder } from "../transport.js";

/** @import {Flow} from "../flow.js" */
/** @import {Mood, Words} from "../parts/stage.js" */
/** @import {Session} from "../session.js" */

/**
 * Every view of this screen is a match's.
 * @param {api.View} view
 */
const termsOf = (view) => /** @type {api.Terms} */ (view.terms);

/**
 * Whether the board shows the game as it stands, with nothing being tried or explained.
 * @param {api.View} view
 */
const showsTheGame = (view) => !view.analysis && !view.review && !view.hint && !view.lookingBack;

/**
 * Whether the game came from a file, and its opponent is yet to be chosen.
 * @param {api.View} view
 */
const lacksOpponent = (view) => !view.finished && termsOf(view).opened && !termsOf(view).computer;

/**
 * @param {api.View} view
 * @param {boolean} [earnedStar]
 * @returns {Mood}
 */
export function moodOf(view, earnedStar = false) {
  const { winner } = view.board;
  if (!showsTheGame(view) || !winner) return "";
  if (view.user && winner !== view.user) return "lost";
  return earnedStar ? "star" : "won";
}

/**
 * Whether the board shows a win with no help over an opponent of the path, for the first time or not.
 * @param {api.View} view
 */
const beatsLevel = (view) => moodOf(view) === "won" && termsOf(view).beaten && view.stop !== "";

/**
 * @param {api.View} view
 * @returns {Words}
 */
export function statusOf(view) {
  const { computer, secondChance, opened } = termsOf(view);
  const coaching = view.hint ? hintWords(view.hint) : reviewWords(view);
  if (coaching) return coaching;
  if (view.analysis) return describe(view, 0);
  const level = levelName(computer);
  // Against the computer, a child knows its level better than its number.
  const opponent = () => say("page.the_level", { level });
  const [headline, detail] = describe(view, view.user, computer ? opponent : undefined);
  if (secondChance && view.mayMove && !view.lookingBack) return [say("page.your_chance"), detail];
  if (beatsLevel(view)) return [say("course.beaten", { level }), detail];
  if (moodOf(view) === "won" && view.stop)
    return [headline, say(opened ? "course.win_from_start" : "course.win_alone")];
  const mayBeatIt = moodOf(view) === "lost" && view.stop && computer !== "perfect";
  if (mayBeatIt) return [headline, `${detail} ${say("course.keep_trying")}`];
  return [headline, showsTheGame(view) && lacksOpponent(view) ? say("page.choose_opponent") : detail];
}

/**
 * A phone has room for one name. The path has one board, so there the level says more.
 * @param {api.View} view
 */
export function subheadingOf(view) {
  const { computer, secondChance } = termsOf(view);
  if (!view.stop) return view.game.variant;
  return secondChance ? say("course.no_star") : levelName(computer);
}

/**
 * The few things to do now, of which one at most is primary.
 * @param {Session} session
 */
export function playButtons(session) {
  const { view, act } = session;
  const { room, beaten, counts } = termsOf(view);
  const mood = moodOf(view);
  /** @param {boolean} isPrimary */
  function again(isPrimary) {
    if (room && !siteFolder) return anchor("class.back", link("room", { id: room, past: 1 }));
    const label = view.finished ? "page.again" : "page.restart";
    return session.button(label, "again", { "data-key": "again", class: isPrimary && "primary" });
  }
  const undo = session.undoButton();
  const review = view.helpOn && session.button("page.review", "review");
  if (view.hint) return hintButtons(view.hint, session);
  if (view.review && !view.analysis) return [again(false), momentButtons(view.review, act)];
  if (!view.finished || view.analysis) return [again(false), undo, session.hintButton()];
  if (beatsLevel(view) || (beaten && view.back)) return [again(false), review, session.onwardButton()];
  if (mood === "lost" && view.helpOn) {
    // A second chance earns no star, so a child who follows the blue button is led to a new game after one.
    return [again(!counts), undo, session.button("page.second_chance", "review", { class: counts && "primary" })];
  }
  return [again(true), undo, review];
}

/** @param {api.View} view */
function scoreboard(view) {
  const { wins, draws, computer } = termsOf(view);
  /** @param {number} player */
  function side(player) {
    const sign = h("span.token", view.game.signs[player - 1]);
    const name = computer && (player === view.user ? capitalised(say("page.you")) : levelName(computer));
    return h("div", { "data-player": player }, h("strong", String(wins[player - 1])), sign, name);
  }
  const drawn = draws > 0 && [h("strong", String(draws)), say("page.draws")];
  return h("div.card.score", side(1), h("div", { "data-player": 0 }, drawn), side(2));
}

/** @param {Flow} flow */
function opponentMenu({ view, unanswered, act }) {
  const chosen = unanswered?.kind === "oppose" ? (unanswered.level ?? "") : termsOf(view).computer;
  const levels = { label: say("page.computer"), options: labelled(start.levels, levelName) };
  const select = menu([option("", "page.friend"), levels], chosen, (level) => act({ kind: "oppose", level }));
  return h("label.opponent", say("page.opponent"), select);
}

/**
 * Every choice, behind one button.
 * @param {Flow} flow
 * @param {boolean} open
 */
function options(flow, open) {
  const { view } = flow;
  const { game, links } = view;
  const ways = h(
    "div.actions",
    anchor("page.change_setup", link("setup", { family: game.family })),
    button("page.download", () => save(view)),
    anchor("page.open", link("open", { game: game.name })),
    looks[game.family].edit && button("page.editor", () => flow.consult(links.editor)),
    !view.board.over && view.helpOn && button("page.as_puzzle", () => flow.consult(links.puzzle)),
  );
  return details(say("page.options"), { class: "card options", open }, opponentMenu(flow), ways, sharing(links.shared));
}

/**
 * @param {Session} session
 * @param {boolean} optionsOpen
 */
function playNodes(session, optionsOpen) {
  const { view, line, goTo, card } = session;
  const isOn = Boolean(view.analysis);
  const analysis = session.button("page.analysis", isOn ? "back-to-game" : "analyse", { "aria-pressed": isOn });
  return session.stage({
    subheading: subheadingOf(view),
    words: statusOf(view),
    mood: moodOf(view, session.earnedStar),
    controls: [toolbar(playButtons(session)), h("div.study", stepButtons(line, goTo), view.helpOn && analysis)],
    panel: [
      view.roomResult && h("p", view.roomResult),
      furtherReading(view, view.hint ?? drawnIn(view.review)),
      view.analysis && analysisCard(view.analysis, session),
      view.review?.ready && reviewCard(view.review, session),
      view.back ? anchor("page.go_back", view.back) : view.finished && card && starCount(card),
      scoreboard(view),
      line.moves.length > 0 && moveList(line, view.game, goTo),
      options(session, optionsOpen),
    ],
  });
}

/** @param {Visit} visit */
export async function play({ signal, show }) {
  const session = await openSession(signal);
  stepWithKeys(() => session.line, session.goTo, signal);
  const optionsOpen = lacksOpponent(session.view); // decided once, so that choosing one does not fold the menu away
  show(() => playNodes(session, optionsOpen));
}
