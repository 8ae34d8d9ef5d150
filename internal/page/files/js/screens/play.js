import { frameOf } from "../api.js";
import { looks } from "../boards/looks.js";
import { button, fill, h, refill } from "../dom.js";
import { say } from "../i18n.js";
import { link, stay } from "../link.js";
import { Match } from "../match.js";
import { createAnalysis } from "../parts/analysis.js";
import { createHint } from "../parts/hint.js";
import { createMoveList } from "../parts/moves.js";
import { latest } from "../parts/notice.js";
import { createReview } from "../parts/review.js";
import { rules } from "../parts/rules.js";
import { sharing } from "../parts/share.js";
import { createStage, save } from "../parts/stage.js";

/** @import {Frame, Visit} from "../types.js" */

/** The moves from which a game is not dropped without a question. */
const worthKeeping = 6;

/** @param {Visit} visit */
export async function play({ root, params, start, signal }) {
  const match = new Match(params, start.levels, history.state?.score);
  const ownEnd = (/** @type {AbortSignal} */ during) => frameOf({ ...match.line(), moves: match.moves }, during);
  const first = await ownEnd(signal);
  const [onPosition, onGame] = [latest(signal), latest(signal)];

  /** @param {() => void} edit */
  function change(edit) {
    const before = match.moves;
    edit();
    if (match.moves !== before) onGame();
    return stage.attempt(refresh);
  }
  const makeMove = (/** @type {string} */ move) => change(() => match.play(move));
  /** @param {number} ply */
  const goTo = (ply) =>
    change(() => {
      match.at = ply;
    });

  const stage = createStage(root, first, makeMove);
  const list = createMoveList(goTo, signal);
  const hint = createHint(stage, { play: makeMove, close: () => goTo(match.at) });
  const analysis = createAnalysis(stage.show);
  const review = createReview({
    goTo(ply) {
      if (match.strayed) match.trial = [...match.moves];
      goTo(ply);
    },
    illustrate: (ply, explanation) => stage.attempt(() => stage.illustrate(match.line(ply), explanation, onPosition())),
  });
  const [score, actions, more] = [h("div", { class: "score" }), h("div", { class: "actions" }), h("div", { class: "more" })];
  fill(
    stage.panel,
    h("div", { class: "card" }, score, actions),
    hint.element,
    analysis.element,
    review.element,
    list.element,
    h("details", { class: "card" }, h("summary", {}, say("page.more")), more),
    rules(first),
  );

  /** @param {Frame} end */
  function startReview(end) {
    return stage.attempt(() => review.run({ ...match.line(), moves: match.moves }, end, match.side, onGame()));
  }

  function toggleAnalysis() {
    if (match.trial) match.endAnalysis(false);
    else match.trial = [...match.moves];
  }

  /**
   * @param {Frame} frame
   * @param {Frame} end
   * @param {boolean} mine Whether the user may move.
   * @param {AbortSignal} during
   */
  function drawPanel(frame, end, mine, during) {
    const [draws, ...wins] = match.scoreWith(end);
    const names = match.side ? [say("page.you"), say(`level.${match.level}`)] : end.sides;
    const tally = (/** @type {number} */ games, /** @type {string} */ name, player = 0) =>
      h("div", { "data-player": player }, h("strong", {}, String(games)), h("span", {}, name));
    fill(
      score,
      tally(wins[0], names[0], match.side || 1),
      end.draws ? tally(draws, say("page.draws")) : h("div"),
      tally(wins[1], names[1], 3 - (match.side || 1)),
    );

    const back = match.undoPoint(frame.movers);
    const help = !start.helpOff;
    const again = () =>
      (end.over || match.moves.length < worthKeeping || confirm(say("page.sure_restart"))) && change(() => match.again(end));
    refill(
      actions,
      match.room
        ? h("a", { class: "button primary", href: link("room", { id: match.room, past: 1 }) }, say("class.back"))
        : button(say(end.over ? "page.again" : "page.restart"), again, { "data-key": "again", class: end.over && "primary" }),
      button(say("page.undo"), () => back >= 0 && change(() => match.cut(back)), {
        "data-key": "undo",
        "aria-disabled": back < 0,
      }),
      help && end.over && button(say("page.review"), () => startReview(end), { "data-key": "review", class: "primary" }),
      help &&
        !frame.over &&
        button(say("page.hint"), () => mine && stage.attempt(() => hint.give(match.line(match.at), frame, during)), {
          "data-key": "hint",
          "aria-disabled": !mine,
        }),
      help &&
        button(say("page.analysis"), () => change(toggleAnalysis), {
          "data-key": "analysis",
          "aria-pressed": match.trial !== null,
        }),
    );
    analysis.element.hidden = !match.trial;
    refill(
      analysis.controls,
      button(say("page.back_to_game"), () => change(() => match.endAnalysis(false))),
      match.strayed && button(say("page.play_on"), () => change(() => match.endAnalysis(true))),
    );
    const here = match.line(match.at);
    const anchor = (/** @type {string} */ href, /** @type {string} */ id) => h("a", { class: "button", href }, say(id));
    refill(
      more,
      sharing(start, match.hash),
      h(
        "div",
        { class: "row" },
        button(say("page.download"), () => save(match.trial ? frame : end)),
        anchor(link("open", { game: frame.game }), "page.open"),
        !frame.over && anchor(link("puzzle", here), "page.as_puzzle"),
        looks[frame.family].edit && anchor(link("editor", here), "page.editor"),
        anchor(link("setup", { family: frame.family }), "page.change_setup"),
      ),
    );
  }

  async function refresh() {
    const during = onPosition();
    stay(match.hash, { score: match.score });
    const line = match.line(match.at);
    const frame = await frameOf(line, during);
    const [listed, end] = [await frameOf(match.line(), during), await ownEnd(during)];
    const mine = !frame.over && (match.trial !== null || !match.side || frame.turn === match.side);
    stage.show({ ...frame, legal: mine ? frame.legal : [] });
    if (!mine && match.at < match.listed.length) stage.tell(frame, say("page.looking_back", { number: match.at }), "");
    else if (match.side && !match.trial) stage.announce(frame, match.side, [say("page.computer"), say("page.computer")]);
    else stage.announce(frame, 0);
    list.show(listed, match.at);
    review.show(match.strayed ? 0 : match.at);
    drawPanel(frame, end, mine, during);
    if (match.trial) await analysis.run(line, frame, during);
    else if (!mine && !frame.over && match.at === match.moves.length)
      makeMove(await stage.think(line, frame, match.level, during));
  }

  stage.attempt(refresh);
  if (params.has("review")) startReview(first);
}
