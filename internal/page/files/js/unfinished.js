// The game that was last played on this device and not finished, for the home page to offer.
import { recall, remember } from "./storage.js";

/** @import {View} from "api" */

const none = { link: "", file: "", family: "", variant: "" };

export const unfinished = () => recall("unfinished", none);

/**
 * Follows one visit's views. A game takes the place of the one kept once it changes, or came from a file, so that
 * looking at a link or starting an empty board loses nothing.
 * @returns {(view: View) => void}
 */
export function trackUnfinished() {
  /** @type {string | undefined} */
  let before;
  return ({ link, file, game, finished, moves, analysis, terms }) => {
    const isKept = unfinished().file === (before ?? file);
    const worthKeeping = !finished && (moves.length > 0 || Boolean(analysis));
    const changed = before !== undefined && before !== file;
    const replaces = worthKeeping && (isKept || changed || terms?.opened);
    if (replaces) remember("unfinished", { link, file, family: game.family, variant: game.variant });
    else if (isKept) remember("unfinished", none);
    before = file;
  };
}
