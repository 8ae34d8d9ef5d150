import { looks } from "../old/boards/looks.js";
import { anchor, button, fill, h } from "../dom.js";
import { openFlow } from "../flow.js";
import { say } from "../i18n.js";
import { link } from "../link.js";
import { createCoaching } from "../old/parts/coach.js";
import { endingOf, withEnding } from "../parts/ending.js";
import { createMoveList } from "../old/parts/moves.js";
import { sharing } from "../old/parts/share.js";
import { createStage, describe, save } from "../old/parts/stage.js";
import { redraw } from "../redraw.js";
import { ask } from "../server.js";
import { siteFolder, unlessRefused } from "../transport.js";
import { trackUnfinished } from "../unfinished.js";

/** @import {Start, View} from "api" */
/** @import {Act} from "../old/parts/coach.js" */
/** @import {Visit} from "../types.js" */

/**
 * @param {View} view
 * @param {Act} act
 */
function actionButtons(view, act) {
  const helpOn = view.helpOn && (view.finished || !view.strict);
  const again = say(view.finished ? "page.again" : "page.restart");
  const analyse = () => act({ kind: view.analysis ? "back-to-game" : "analyse" });
  return [
    view.room && !siteFolder
      ? anchor(say("class.back"), link("room", { id: view.room, past: 1 }))
      : button(again, () => act({ kind: "again" }), { "data-key": "again", class: view.finished && "primary" }),
    !view.strict && button(say("page.undo"), () => act({ kind: "undo" }), { "aria-disabled": !view.mayUndo }),
    view.strict && anchor(say(view.back ? "page.go_back" : "course.all_lessons"), view.back || link("learn")),
    view.strict && !view.finished && h("p", { class: "quiet forgone" }, say("page.strict")),
    helpOn &&
      (view.finished && !view.analysis
        ? button(say("page.review"), () => act({ kind: "review" }), { class: "primary" })
        : button(say("page.hint"), () => act({ kind: "hint" }), { "aria-disabled": !view.mayMove })),
    helpOn && button(say("page.analysis"), analyse, { "aria-pressed": Boolean(view.analysis) }),
  ];
}

/** @param {View} view */
function tallies({ game, score, user }) {
  const side = (/** @type {number} */ player) =>
    h(
      "div",
      { "data-player": player },
      h("strong", {}, String(score.wins[player - 1])),
      game.players[player - 1],
      user === player && ` (${say("page.you")})`,
    );
  return [
    side(1),
    h("div", { "data-player": 0 }, game.draws && [h("strong", {}, String(score.draws)), say("page.draws")]),
    side(2),
  ];
}

/**
 * @param {View} view
 * @param {Start} start
 */
const moreOptions = (view, start) => [
  ...sharing(start, view.links.shared),
  h(
    "div",
    { class: "actions" },
    button(say("page.download"), () => save(view)),
    anchor(say("page.open"), link("open", { game: view.game.name })),
    anchor(say("page.change_setup"), link("setup", { family: view.game.family })),
    looks[view.game.family].edit && !view.strict && anchor(say("page.editor"), view.links.editor),
    !view.board.over && !view.strict && view.helpOn && anchor(say("page.as_puzzle"), view.links.puzzle),
  ),
];

/** @param {Visit} visit */
export async function play({ root, params, start, signal }) {
  const code = !siteFolder && params.get("room");
  const room = code ? await unlessRefused(ask("getRoom", { id: code }, signal)) : undefined;
  const flow = await openFlow(
    location.hash,
    signal,
    room?.seats.map(({ nickname }) => nickname),
  );
  const { act } = flow;
  const stage = createStage(root, flow.view.game, (move) => act({ kind: "move", move }));
  const [list, coaching, track] = [
    createMoveList((at) => act({ kind: "goto", at }), signal),
    createCoaching(),
    trackUnfinished(),
  ];
  const [score, actions, more] = [h("div", { class: "score" }), h("div", { class: "toolbar" }), h("div", { class: "more" })];
  const opponent = h(
    "select",
    { onchange: (event) => act({ kind: "oppose", level: event.target.value }) },
    h("option", { value: "" }, say("page.friend")),
    h(
      "optgroup",
      { label: say("page.computer") },
      start.levels.map((value) => h("option", { value }, say(`level.${value}`))),
    ),
  );
  fill(stage.controls, actions, list.steps);
  if (room?.over)
    stage.panel.append(h("p", {}, flow.view.game.players.join(" – "), ". ", endingOf(room, flow.view.game.players)));
  stage.panel.append(
    coaching.element,
    h("div", { class: "card match" }, score, h("label", { class: "opponent" }, say("page.opponent"), opponent)),
    list.element,
    h("details", { class: "card" }, h("summary", {}, say("page.more")), more),
  );

  stage.follow(flow, (played) => {
    const view = withEnding(played, room);
    if (view !== played) stage.show(view.board);
    const [headline, detail] = describe(view, view.analysis ? 0 : view.user);
    const choosing = view.opened && !view.computer && !view.finished && !view.lookingBack && !view.analysis && !view.hint;
    const beaten = view.strict && view.board.winner === view.user && !view.analysis && !view.imagined.length;
    stage.tell(view, [
      beaten ? say("course.beaten", { level: say(`level.${view.computer}`) }) : headline,
      choosing ? say("page.choose_opponent") : detail,
    ]);
    opponent.disabled = view.strict;
    redraw(actions, actionButtons(view, act));
    redraw(score, tallies(view));
    redraw(more, moreOptions(view, start));
    if (opponent.value !== view.computer) opponent.value = view.computer;
    coaching.show(view, act);
    list.show(view, view.game.players);
    track(view);
  });
}
