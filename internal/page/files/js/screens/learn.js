import { say } from "../i18n.js";
import { revisit } from "../link.js";
import { h } from "../nodes.js";
import { goalItem, nextStep } from "../parts/goals.js";
import { explain, Notice } from "../parts/notice.js";
import { pupilTools, whoIsPlaying } from "../parts/pupils.js";
import { currentPupil, standingOf } from "../pupils.js";

/** @import {LessonStanding, Standing, TrackStanding} from "api" */
/** @import {Visit} from "../types.js" */

/** @param {LessonStanding} lesson */
function lessonItem({ goal, puzzles, tally: { solved, missed } }) {
  const count = solved + missed > 0 && h("small", {}, say("course.tally", { solved, tried: solved + missed }));
  return goalItem(
    goal,
    h(
      "a",
      { class: "theme", href: puzzles, draggable: "false" },
      say("page.puzzles"),
      h("span", { class: "spoken" }, `: ${goal.title}`),
      count,
    ),
  );
}

/** @param {TrackStanding} track */
const trackCard = ({ family, lessons, levels }) =>
  h(
    "section",
    { class: "card" },
    h("h2", {}, say(`${family}.title`)),
    h("ol", { class: "goals" }, lessons.map(lessonItem)),
    h("h3", {}, say("course.levels")),
    h(
      "ol",
      { class: "goals" },
      levels.map((level) => goalItem(level)),
    ),
  );

/** @param {Standing} standing */
const overview = ({ next, homework, tracks }) => [
  nextStep(next),
  homework.length > 0 &&
    h(
      "section",
      { class: "card" },
      h("h2", {}, say("homework.heading")),
      h(
        "ul",
        { class: "goals" },
        homework.map((each) => goalItem(each)),
      ),
    ),
  h("div", { class: "tracks" }, tracks.map(trackCard)),
];

/**
 * The whole course, and how far the pupil has got in it.
 * @param {Visit} visit
 */
export async function learn({ signal, show }) {
  // Progress that cannot be read can still be erased or replaced.
  const unreadable = (/** @type {unknown} */ error) => h("p", { class: "notice", role: "alert" }, explain(error));
  const course = await standingOf(currentPupil(), signal).then(overview, unreadable);
  const notice = new Notice();
  show(() => [
    h("div", { class: "row" }, h("h1", {}, say("course.heading")), whoIsPlaying(revisit)),
    h("div", { class: "stack" }, course, pupilTools(revisit, notice, signal)),
  ]);
}
