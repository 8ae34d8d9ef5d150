// The home page's ways to the pupil's games.
import { say } from "../i18n.js";
import { link } from "../link.js";
import { currentPupil } from "../pupils.js";
import { gamesOn, linkTo, shelfOf } from "../shelf.js";
import { tile } from "./goals.js";

const myGames = () => gamesOn(shelfOf(currentPupil()));

/** Offers the latest game that is not finished, if there is one. */
export function goOnTile() {
  const game = myGames().find(({ finished }) => !finished);
  return game && tile(linkTo(game), say("page.go_on"), say(`${game.family}.title`), "unfinished");
}

export const shelfTile = () => tile(link("shelf"), say("shelf.heading"), say("shelf.about"));
