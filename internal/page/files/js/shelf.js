// Each pupil's games on this device. Package play says what goes on a shelf, and this stores it. Every game has a key
// of its own, so a tab never writes over a game that it is not playing.
import { cardPupil, signedIn } from "./card.js";
import { askToPersist, forget, hasUnsaved, keysStarting, recall, remember } from "./storage.js";

/** The IDs of the pupils who were added on this device. */
export const devicePupils = () => recall("pupils", ["1"]);

const ofACard = "card-";

/**
 * The name of a pupil's shelf. One who signs in has theirs under a hash of their card, so that it waits for their next
 * visit, and the card's code does not stay on the device.
 * @param {string} pupil
 */
export function shelfOf(pupil) {
  if (pupil !== cardPupil) return pupil;
  let hash = 0;
  for (const letter of signedIn()?.code ?? "") hash = (131 * hash + letter.charCodeAt(0)) % 2 ** 32;
  return ofACard + hash;
}

/**
 * @param {string} shelf
 * @param {string} id
 */
const keyOf = (shelf, id) => `game:${shelf}:${id}`;

/** @param {string} key */
const gameAt = (key) => recall(key, /** @type {api.ShelvedGame | null} */ (null));

/**
 * The games on a shelf, the latest first.
 * @param {string} shelf
 */
export const gamesOn = (shelf) =>
  keysStarting(keyOf(shelf, ""))
    .flatMap((key) => gameAt(key) ?? [])
    .sort((a, b) => b.time - a.time);

/**
 * The link that opens a game as the pupil's own.
 * @param {api.ShelvedGame} game
 */
export const linkTo = ({ link, id }) => `${link}&shelf=${encodeURIComponent(id)}`;

/**
 * The link that a shelf has for the game that another link names, if it has one.
 * @param {string} shelf
 * @param {string} link
 */
export function shelvedFor(shelf, link) {
  const id = new URLSearchParams(link).get("shelf");
  return id ? gameAt(keyOf(shelf, id))?.link : undefined;
}

/**
 * Stores a game, unless another tab has changed it since the step began.
 * @param {string} shelf
 * @param {api.Shelving} shelving
 * @returns {boolean} False if the step must be taken again.
 */
export function shelve(shelf, { game, replaces }) {
  const key = keyOf(shelf, game.id);
  if ((gameAt(key)?.link ?? "") !== replaces) return false;
  const wasErased = !shelf.startsWith(ofACard) && !devicePupils().includes(shelf);
  if (!wasErased) remember(key, { ...game, time: Date.now() });
  askToPersist();
  return true;
}

/**
 * Adds the games of a pupil's file. Where one went on differently here and there, the shelf keeps both.
 * @param {string} shelf
 * @param {api.ShelvedGame[]} games
 */
export function addGames(shelf, games) {
  const versionOf = (/** @type {api.ShelvedGame} */ { id, time }) => `${id.split("-")[0]}-${time}`;
  const here = new Set(gamesOn(shelf).map(versionOf));
  for (const game of games.filter((each) => !here.has(versionOf(each)))) {
    const id = gameAt(keyOf(shelf, game.id)) ? versionOf(game) : game.id;
    remember(keyOf(shelf, id), { ...game, id });
  }
  askToPersist();
}

/**
 * @param {string} shelf
 * @param {string} id
 */
export const removeGame = (shelf, id) => forget(keyOf(shelf, id));

/** @param {string} shelf */
export const eraseShelf = (shelf) => forget(...keysStarting(keyOf(shelf, "")));

/**
 * Migrates the one unfinished game that earlier releases kept. They did not note whose it was, so every pupil gets it.
 * Nor did they note help, unless the game allowed none.
 */
export function shelveReleasedGame() {
  const { link, family } = recall("unfinished", { link: "", family: "" });
  if (!link) return;
  const helped = new URLSearchParams(link).has("strict") ? "" : "&helped=1";
  const game = { id: "released", link: link + helped, family, finished: false, time: Date.now() };
  for (const pupil of devicePupils()) addGames(pupil, [game]);
  if (!hasUnsaved()) forget("unfinished");
}
