import { call } from "../call.js";
import { post } from "../card.js";
import { fill, h } from "../dom.js";
import { say } from "../i18n.js";
import { go } from "../link.js";
import { form } from "../old/parts/choices.js";
import { goalItem } from "../old/parts/goals.js";
import { longestName, whoIsPlaying } from "../old/parts/pupils.js";
import { resultCards } from "../old/parts/results.js";
import { handOut } from "../old/parts/share.js";
import { changePupil, currentPupil, keptOf, rewrite } from "../pupils.js";

/** @import {Visit} from "../types.js" */

const again = () => go(location.hash);

/** @param {string} id */
function nameForm(id) {
  const name = h("input", { maxlength: longestName, autocomplete: "name", required: true });
  function submit() {
    changePupil(id, { name: name.value.trim() });
    if (name.reportValidity()) again();
  }
  return form(
    submit,
    h("label", { class: "field" }, say("homework.ask_name"), name),
    h("button", { class: "primary" }, say("homework.make_result")),
  );
}

/**
 * A pupil's homework: its tasks, and the result to send back.
 * @param {Visit} visit
 */
export async function homework({ root, start, signal }) {
  const [id, link] = [currentPupil(), location.hash];
  const { title, tasks, result } = await rewrite(id, (pupil) => call("homework", () => ({ link, pupil }), signal));
  post([{ kind: "opened", day: "", game: "", link }]);
  const [begun, finished] = [tasks.some(({ done }) => done > 0), tasks.every(({ done, parts }) => done === parts)];
  const sending =
    begun &&
    (keptOf(id).name ? [h("p", {}, say("homework.how_to_send")), ...(await handOut(start, result, signal))] : [nameForm(id)]);
  const list = h(
    "ol",
    { class: "card goals" },
    tasks.map((task) => goalItem(task)),
  );
  fill(
    root,
    h(
      "div",
      { class: "narrow stack" },
      h("h1", {}, title),
      whoIsPlaying(again),
      finished && sending && h("section", { class: "card coach" }, h("h2", {}, say("homework.finished")), sending),
      list,
      !finished && sending && h("details", { class: "card" }, h("summary", {}, say("homework.send_now")), sending),
    ),
  );
}

/**
 * The result in a link, replayed for the teacher.
 * @param {Visit} visit
 */
export async function result({ root, signal }) {
  const text = location.hash;
  const { results } = await call("check", () => ({ text }), signal);
  fill(root, h("div", { class: "narrow stack" }, h("h1", {}, say("homework.result")), resultCards(results, true)));
}
