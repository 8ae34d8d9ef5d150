import { picture } from "../old/boards/board.js";
import { call } from "../call.js";
import { fill, h } from "../dom.js";
import { say } from "../i18n.js";
import { sharedAddress } from "../link.js";
import { answerOf, printBar, taskOf } from "../old/parts/paper.js";
import { qrCode } from "../old/parts/share.js";

/** @import {Visit} from "../types.js" */

/**
 * Half a page about a lesson, for its teacher.
 * @param {Visit} visit
 */
export async function guide({ root, params, start, signal }) {
  const { game, title, idea, forClass, example, link } = await call("guide", () => ({ lesson: params.get("id") ?? "" }), signal);
  const code = sharedAddress(start) && (await qrCode(sharedAddress(start) + link, signal));
  const task = h("figcaption", {}, h("strong", {}, `${say("teach.example")} `), taskOf(game.family, example));
  fill(
    root,
    printBar(say("teach.guide")),
    h(
      "section",
      { class: "sheet guide" },
      code,
      h("h2", {}, `${say(`${game.family}.title`)} · ${title}`),
      h("p", {}, h("strong", {}, `${say("teach.idea")} `), idea),
      h("p", {}, h("strong", {}, `${say("teach.in_class")} `), forClass),
      h(
        "div",
        { class: "exercises" },
        h("figure", {}, task, picture(game.family, example.board)),
        answerOf(game.family, example, ""),
      ),
    ),
  );
}
