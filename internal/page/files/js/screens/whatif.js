import { anchor, button, fill, h } from "../dom.js";
import { openFlow } from "../flow.js";
import { say } from "../i18n.js";
import { link } from "../link.js";
import { lessonLink } from "../old/parts/coach.js";
import { createStage, describe } from "../old/parts/stage.js";
import { redraw } from "../redraw.js";

/** @import {Visit} from "../types.js" */

/**
 * The user defends against a claimed win, and the coach answers each try and says why.
 * @param {Visit} visit
 */
export async function whatif({ root, signal }) {
  const flow = await openFlow(location.hash, signal);
  const { act } = flow;
  const stage = createStage(root, flow.view.game, (move) => act({ kind: "move", move }));
  const [actions, ways] = [h("div", { class: "toolbar thirds" }), h("div")];
  stage.element.classList.add("telling");
  fill(stage.controls, actions);
  stage.panel.append(ways);

  stage.follow(flow, (view) => {
    const [headline, detail] = describe(view, view.user);
    stage.name(view.game, say("page.test_it"), say("page.you_were", { player: view.game.players[view.user - 1] }));
    stage.tell(view, view.mayMove ? [say("page.defend"), view.account?.text ?? detail] : [headline, detail]);
    redraw(
      actions,
      button(say("page.restart"), () => act({ kind: "again" }), { "aria-disabled": !view.mayUndo }),
      button(say("page.take_back"), () => act({ kind: "undo" }), { "aria-disabled": !view.mayUndo }),
      anchor(say("page.go_back"), view.back || link("")),
    );
    redraw(ways, lessonLink(view.account?.lesson));
  });
}
