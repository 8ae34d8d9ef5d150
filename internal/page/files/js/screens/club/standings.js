// A tournament in words and tables, for the teacher's screen, the projector and paper.

import { figureOf, say } from "../../i18n.js";
import { h } from "../../nodes.js";
import { dotted } from "../../parts/blocks.js";
import { grid } from "./frame.js";

/** @param {api.Tournament} event */
export const titleOf = ({ name, part }) => dotted(name, part) || say("tournament.heading");

/**
 * @param {api.Tournament} event
 * @param {number} number
 */
export const roundTitle = ({ rounds }, number) =>
  rounds[number - 1]?.play_off ? say("tournament.play_off") : say("tournament.round", { number });

/**
 * A namesake has a tag too, and an erased pupil has only a number.
 * @param {api.Tournament} event
 * @param {number} number
 */
export function nameOf({ players }, number) {
  const { name, tag } = players[number - 1];
  return tag ? `${name} (${tag})` : name || say("player.numbered", { number });
}

/**
 * @param {api.Tournament} event
 * @returns {api.Round | undefined}
 */
export const latestRound = ({ rounds }) => rounds[rounds.length - 1];

/**
 * The tables that have no result yet.
 * @param {api.Tournament} event
 */
export const awaited = ({ rounds }) => rounds.flatMap(({ tables }) => tables).filter(({ result }) => !result);

/**
 * @param {api.Tournament} event
 * @param {api.Round} round
 */
export const byeOf = (event, { bye }) => bye > 0 && h("p", say("tournament.bye", { name: nameOf(event, bye) }));

/** @type {Record<string, string>} */
const scores = { 1: "1 – 0", 2: "0 – 1", draw: "½ – ½", none: "0 – 0" };

/**
 * @param {api.Tournament} event
 * @param {api.Round} round
 */
export function pairingsOf(event, round) {
  const table = grid("tournament.pairings", round.tables, {
    "tournament.table": ({ desk }) => desk || "–",
    "tournament.first": ({ player1 }) => nameOf(event, player1),
    "tournament.result": ({ result }) => scores[result],
    "tournament.second": ({ player2 }) => nameOf(event, player2),
  });
  return [table, byeOf(event, round)];
}

/** @param {api.Tournament} event */
export function standingsOf(event) {
  return grid("tournament.standings", event.standings, {
    "tournament.place": ({ place }) => place,
    "tournament.player": ({ number }) => nameOf(event, number),
    "tournament.points": ({ points }) => figureOf(points),
    ...(event.system === "swiss" && {
      "tournament.buchholz": ({ buchholz }) => figureOf(buchholz),
      "tournament.cumulative": ({ cumulative }) => figureOf(cumulative),
      "tournament.median": ({ median_buchholz }) => figureOf(median_buchholz),
    }),
    ...(event.standings.some(({ play_offs }) => play_offs) && {
      "tournament.play_off": ({ play_offs }) => play_offs?.map(figureOf).join(" · "),
    }),
  });
}
