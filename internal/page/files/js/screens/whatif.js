import { say } from "../i18n.js";
import { link } from "../link.js";
import { anchor } from "../nodes.js";
import { furtherReading } from "../parts/coach.js";
import { describe, toolbar } from "../parts/stage.js";
import { openSession } from "../session.js";

/**
 * The user defends against a claimed win, and the coach answers each try and says why.
 * @param {Visit} visit
 */
export async function whatif({ signal, show }) {
  const session = await openSession(signal);
  show(() => {
    const { view } = session;
    const [headline, detail] = describe(view, view.user);
    return session.stage({
      heading: say("page.test_it"),
      subheading: view.game.players[view.user - 1],
      words: view.mayMove ? [say("page.defend"), view.account?.text ?? detail] : [headline, detail],
      controls: toolbar(
        session.button("page.restart", "again", { "aria-disabled": !view.mayUndo }),
        session.undoButton(),
        anchor("page.go_back", view.back || link("")),
      ),
      panel: furtherReading(view, view.account),
    });
  });
}
