import { fill, h } from "../dom.js";
import { say } from "../i18n.js";
import { go } from "../link.js";
import { goalItem, nextStep } from "../old/parts/goals.js";
import { explain } from "../old/parts/notice.js";
import { pupilTools, whoIsPlaying } from "../old/parts/pupils.js";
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
export async function learn({ root, signal }) {
  const again = () => go(location.hash);
  // Progress that cannot be read can still be erased or replaced.
  const shown = await standingOf(currentPupil(), signal).then(overview, (error) => [
    h("p", { class: "notice", role: "alert" }, explain(error)),
  ]);
  if (signal.aborted) return;
  fill(
    root,
    h("div", { class: "row" }, h("h1", {}, say("course.heading")), whoIsPlaying(again)),
    h("div", { class: "stack" }, shown, pupilTools(again, signal)),
  );
}
