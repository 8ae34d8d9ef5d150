import { call } from "../call.js";
import { post } from "../card.js";
import { say } from "../i18n.js";
import { revisit } from "../link.js";
import { h } from "../nodes.js";
import { coachSection, folded, heading, paragraph, submitButton } from "../parts/blocks.js";
import { form, textField } from "../parts/choices.js";
import { goalItem } from "../parts/goals.js";
import { nextStep } from "../parts/path.js";
import { longestName, whoIsPlaying } from "../parts/pupils.js";
import { resultCards } from "../parts/results.js";
import { handOut } from "../parts/share.js";
import { changePupil, currentPupil, keptOf, rewrite } from "../pupils.js";

/**
 * Returns the function that draws the way to send a result, or to give the name that a result must have.
 * @param {string} id The pupil's.
 * @param {string} result Its link.
 * @param {AbortSignal} signal
 */
async function wayToSend(id, result, signal) {
  const typed = { name: keptOf(id).name };
  if (typed.name) {
    const linkAndCode = await handOut(result, signal);
    return () => [paragraph("homework.how_to_send"), linkAndCode()];
  }
  /** @param {HTMLFormElement} element */
  function submit(element) {
    changePupil(id, { name: typed.name.trim() });
    if (element.reportValidity()) revisit();
  }
  const look = { maxlength: longestName, autocomplete: "name", required: true };
  return () => form(submit, textField("homework.ask_name", typed, "name", look), submitButton("homework.make_result"));
}

/**
 * A pupil's homework: its tasks, and the result to send back.
 * @param {Visit} visit
 */
export async function homework({ signal, show }) {
  const id = currentPupil();
  const link = location.hash;
  const { title, tasks, result } = await rewrite(id, (pupil) => call("homework", { link, pupil }, signal));
  post([{ kind: "opened", day: "", game: "", link }]);
  const sending = tasks.some(({ done }) => done > 0) && (await wayToSend(id, result, signal));
  const due = tasks.find(({ done, parts }) => done < parts);
  const items = tasks.map((task) => goalItem(task));
  show(() =>
    h(
      "div.narrow.stack",
      h("h1", title),
      whoIsPlaying(),
      due && nextStep({ title: say("homework.next"), about: due.title, link: due.link }),
      !due && sending && coachSection("homework.finished", sending()),
      h("ol.card.goals", items),
      due && sending && folded("homework.send_now", false, sending()),
    ),
  );
}

/**
 * The result in a link, replayed for the teacher.
 * @param {Visit} visit
 */
export async function result({ signal, show }) {
  const text = location.hash;
  const results = await call("check", { text }, signal);
  show(() => h("div.narrow.stack", heading("homework.result"), resultCards(results, true)));
}
