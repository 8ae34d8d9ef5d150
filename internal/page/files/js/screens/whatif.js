import { openFlow } from "../flow.js";
import { say } from "../i18n.js";
import { link } from "../link.js";
import { anchor, button, h } from "../nodes.js";
import { lessonLink, moreOnRequest } from "../parts/coach.js";
import { boardFor, describe, flowStage } from "../parts/stage.js";

/** @import {LiveBoard} from "../boards/live.js" */
/** @import {Flow} from "../flow.js" */
/** @import {Visit} from "../types.js" */

/**
 * @param {Flow} flow
 * @param {LiveBoard} board
 */
function whatIfNodes(flow, board) {
  const { view, act } = flow;
  const [headline, detail] = describe(view, view.user);
  const onceMoved = { "aria-disabled": !view.mayUndo };
  return flowStage(flow, {
    board,
    heading: say("page.test_it"),
    subheading: say("page.you_were", { player: view.game.players[view.user - 1] }),
    words: view.mayMove ? [say("page.defend"), view.account?.text ?? detail] : [headline, detail],
    controls: h(
      "div",
      { class: "toolbar thirds" },
      button(say("page.restart"), () => act({ kind: "again" }), onceMoved),
      button(say("page.take_back"), () => act({ kind: "undo" }), { ...onceMoved, "data-repeats": true }),
      anchor(say("page.go_back"), view.back || link("")),
    ),
    panel: h("div", {}, moreOnRequest(view.game.family, view.account?.more), lessonLink(view.account?.lesson)),
    attributes: { class: "stage telling" },
  });
}

/**
 * The user defends against a claimed win, and the coach answers each try and says why.
 * @param {Visit} visit
 */
export async function whatif({ signal, show }) {
  const flow = await openFlow(location.hash, signal);
  const board = boardFor(flow);
  show(() => whatIfNodes(flow, board));
}
