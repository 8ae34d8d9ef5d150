import { say } from "../i18n.js";
import { link } from "../link.js";
import { anchor, button } from "../nodes.js";
import { furtherReading } from "../parts/coach.js";
import { describe, toolbar, undoButton } from "../parts/stage.js";
import { openSession } from "../session.js";

/** @import {Session} from "../session.js" */
/** @import {Visit} from "../types.js" */

/** @param {Session} session */
function whatIfNodes(session) {
  const { view, act } = session.flow;
  const [headline, detail] = describe(view, view.user);
  return session.stage({
    heading: say("page.test_it"),
    subheading: view.game.players[view.user - 1],
    words: view.mayMove ? [say("page.defend"), view.account?.text ?? detail] : [headline, detail],
    controls: toolbar(
      button(say("page.restart"), () => act({ kind: "again" }), { "aria-disabled": !view.mayUndo }),
      undoButton(view, act),
      anchor(say("page.go_back"), view.back || link("")),
    ),
    panel: furtherReading(view, view.account),
  });
}

/**
 * The user defends against a claimed win, and the coach answers each try and says why.
 * @param {Visit} visit
 */
export async function whatif({ signal, show }) {
  const session = await openSession(signal);
  show(() => whatIfNodes(session));
}
