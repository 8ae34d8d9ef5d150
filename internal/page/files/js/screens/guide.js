import { picture } from "../boards/board.js";
import { call } from "../call.js";
import { gameName, say } from "../i18n.js";
import { h } from "../nodes.js";
import { dotted } from "../parts/blocks.js";
import { answerOf, codeToPrint, printBar, taskOf } from "../parts/paper.js";

/** @import {Guide} from "api" */
/** @import {Nodes} from "../nodes.js" */
/** @import {Visit} from "../types.js" */

/** @param {string} id Of a message. */
const lead = (id) => h("strong", `${say(id)} `);

/**
 * @param {Guide} guide
 * @param {Nodes} code Leads to the lesson.
 */
function guideSheet({ game: { family }, title, idea, forClass, example }, code) {
  const task = h("figcaption", lead("teach.example"), taskOf(family, example));
  const figure = h("figure", task, picture(family, example.board));
  return h(
    "section.sheet.guide",
    code,
    h("h2", dotted(gameName(family), title)),
    h("p", lead("teach.idea"), idea),
    h("p", lead("teach.in_class"), forClass),
    h("div.exercises", figure, answerOf(family, example, "")),
  );
}

/**
 * Half a page about a lesson, for its teacher.
 * @param {Visit} visit
 */
export async function guide({ params, signal, show }) {
  const found = await call("guide", { lesson: params.get("id") ?? "" }, signal);
  const code = await codeToPrint(found.link, signal);
  show(() => [printBar("teach.guide"), guideSheet(found, code)]);
}
