import { h } from "../nodes.js";
import { section } from "../parts/blocks.js";
import { goalItem } from "../parts/goals.js";
import { explain } from "../parts/notice.js";
import { nextStep, pathCard } from "../parts/path.js";
import { pupilsScreen } from "../parts/pupils.js";
import { currentPupil, standingOf } from "../pupils.js";

/**
 * @param {api.Standing} standing
 * @param {string | null} asked The family to put first, with its own next step. With none, it is that of the next step.
 */
export function overview({ outlook, homework, paths }, asked) {
  const chosen = paths.find(({ family }) => family === asked);
  const { next } = chosen ?? outlook;
  const first = chosen ?? paths.find(({ stops }) => stops.some(({ id }) => id === next.stop));
  const ordered = first ? [first, ...paths.filter((path) => path !== first)] : paths;
  const cards = ordered.map((path) => pathCard(path, next));
  const items = homework.map((goal) => goalItem(goal));
  const homeworkCard = items.length > 0 && section("homework.heading", h("ul.goals", items));
  return [nextStep(next), homeworkCard, h("div.tracks", cards)];
}

/**
 * The whole course, and how far the pupil has got in it.
 * @param {Visit} visit
 */
export async function learn({ params, signal, show }) {
  const course = await standingOf(currentPupil(), signal).then(
    (standing) => overview(standing, params.get("family")),
    // Progress that cannot be read can still be erased or replaced.
    (error) => h("p.notice", { role: "alert" }, explain(error)),
  );
  show(pupilsScreen("course.path", () => course, signal));
}
