// A game's review. It opens on the one moment that is most worth another try.

import { spelt } from "../boards/looks.js";
import { say } from "../i18n.js";
import { anchorSaying, button, buttonSaying, h } from "../nodes.js";
import { coachSection, primary } from "./blocks.js";

/** @import {Flow} from "../flow.js" */
/** @import {Words} from "./stage.js" */

/**
 * The explanation that is drawn on the board, if any is.
 * @param {api.Review} [review]
 */
export const drawnIn = (review) => review?.moment?.explanations.find(({ drawn }) => drawn === review.moment?.drawn);

/**
 * What a review says above the board, if it has anything to say of the move shown.
 * @param {api.View} view
 * @returns {Words | undefined}
 */
export function reviewWords({ review }) {
  if (!review) return undefined;
  if (!review.ready) return [say("page.looking"), review.summary];
  const told = drawnIn(review)?.text ?? review.moment?.verdict;
  return told ? ["", told] : undefined;
}

/** @type {Record<string, string>} */
const labels = { fault: "page.why", remedy: "page.better" };

/**
 * One button goes through the explanations in turn, as a hint's does, so that the toolbar fits a phone.
 * @param {api.Review} review
 * @param {Flow["act"]} act
 */
export function momentButtons({ moment }, act) {
  if (!moment) return null;
  const drawings = moment.explanations.map(({ drawn }) => drawn);
  const drawn = drawings.find((other) => other !== moment.drawn) ?? drawings[0];
  const look = { "data-key": "explain", "aria-disabled": drawn === moment.drawn };
  const explaining = drawn && button(labels[drawn], () => act({ kind: "draw", drawn }), look);
  const { retry } = moment;
  return [explaining, retry && anchorSaying(retry.title, retry.link, primary)];
}

/** @param {api.Bar} bar */
function signOf({ leader, mistake, eased }) {
  if (mistake || eased) return "!";
  return leader === "unknown" ? "?" : "";
}

/**
 * The whole game at a glance, with a strip of who was winning after each move.
 * @param {api.Review} review
 * @param {Flow} flow
 */
export function reviewCard({ summary, bars, key }, { view: { at, game }, act }) {
  const buttons = bars.map((bar, i) => {
    const number = i + 1;
    const player = game.players[Number(bar.leader) - 1];
    const label = [
      `${number} ${spelt(game.family, bar.move)}`,
      player ? say("page.winning", { player }) : say(`value.${bar.leader}`),
      bar.mistake && say("review.mistake"),
      bar.eased && say("review.eased_mark"),
    ];
    return buttonSaying(signOf(bar), () => act({ kind: "revisit", at: number }), {
      "data-key": number,
      "data-leader": bar.leader,
      "aria-current": number === at,
      "aria-label": label.filter(Boolean).join(", "),
    });
  });
  const strip = h("div.strip", { role: "group", "aria-label": say("page.strip"), "data-repeats": true }, buttons);
  return coachSection("page.review", h("p", summary), strip, h("p.quiet", key));
}
