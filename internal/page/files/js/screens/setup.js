// The choice of a board, an opponent and who starts.

import { looks } from "../boards/looks.js";
import { signedIn } from "../card.js";
import { gameName, levelName, say } from "../i18n.js";
import { go, link } from "../link.js";
import { button, h } from "../nodes.js";
import { option } from "../parts/blocks.js";
import { BoardChoice, boundChoices, form, offered, textField } from "../parts/choices.js";
import { Notice } from "../parts/notice.js";
import { rulesButton } from "../parts/rules.js";
import { currentPupil, keptOf } from "../pupils.js";
import { ask, newKey } from "../server.js";
import { familyCalled, start } from "../start.js";
import { recall, remember } from "../storage.js";
import { siteFolder } from "../transport.js";

/** @typedef {{vs: string, first: string}} Terms */

const opponents = () => [
  option("friend", "page.friend", "page.about_friend"),
  ...(siteFolder ? [] : [option("device", "page.device", "page.about_device")]),
  ...start.levels.map((level) => ({
    value: level,
    label: levelName(level),
    about: `${say("page.computer")} ${say(`level.about_${level}`)}.`,
  })),
];

const starters = () => [
  option("me", "page.first_me"),
  option("opponent", "page.first_opponent"),
  option("lot", "page.first_lot"),
];

/**
 * The user's side, or undefined if lots are drawn.
 * @param {Terms} terms
 */
const sideOf = ({ first }) => ({ me: 1, opponent: 2 })[first];

/**
 * The link to a match on this device.
 * @param {string} game
 * @param {Terms} terms
 */
export function matchLink(game, terms) {
  if (terms.vs === "friend") return link("play", { game });
  const side = sideOf(terms);
  return link("play", { game, vs: terms.vs, side, lot: side ? undefined : 1 });
}

/**
 * What was last chosen for a family, or else its first board and the pupil's next level.
 * @param {api.Family} family
 */
function lastChosen({ name, variants }) {
  const { cards } = keptOf(currentPupil()).outlook ?? start.first;
  const nextLevel = cards.find(({ family }) => family === name)?.level ?? start.levels[0];
  return recall(`setup:${name}`, { game: variants[0].value, vs: nextLevel, first: "me" });
}

/** @param {Visit} visit */
export function setup({ params, signal, show }) {
  const family = familyCalled(params.get("family"));
  const last = lastChosen(family);
  const board = new BoardChoice(last.game, signal);
  const terms = { vs: offered(opponents(), last.vs), first: last.first };
  // The nickname starts empty, since a school's tablet passes from hand to hand. The key makes asking twice for a room
  // give the same one.
  const host = { nickname: "", key: newKey() };
  const notice = new Notice();

  async function begin() {
    const game = (await board.check())?.name;
    if (!game) return;
    remember(`setup:${family.name}`, { ...terms, game: board.game });
    if (terms.vs !== "device") return go(matchLink(game, terms));
    const player = sideOf(terms) ?? 1 + Math.round(Math.random());
    const { id, token } = await ask("createRoom", { game, player, card: signedIn()?.code, ...host }, signal);
    remember(`seat:${id}`, token);
    go(link("room", { id }));
  }

  function choosing() {
    const edit = looks[family.name].edit && button("page.editor", () => go(link("editor", { game: board.game })));
    return form(
      notice.listener(begin),
      board.boardNodes(),
      boundChoices("page.opponent", opponents(), terms, "vs"),
      terms.vs !== "friend" && boundChoices("page.first", starters(), terms, "first"),
      terms.vs === "device" && !signedIn() && textField("class.nickname", host, "nickname"),
      notice.nodes(),
      h("div.row.start", h("button.primary.large", say("page.start")), edit),
    );
  }

  const title = () => h("div.title", h("h1", gameName(family.name)), board.about && rulesButton(board.about));
  show(() => h("div.narrow.setup", title(), choosing()));
}
