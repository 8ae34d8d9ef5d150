// The choice of a board, an opponent and who starts.

import { looks } from "../boards/looks.js";
import { signedIn } from "../card.js";
import { gameName, levelName, say } from "../i18n.js";
import { go, link } from "../link.js";
import { button, h } from "../nodes.js";
import { option } from "../parts/blocks.js";
import { BoardChoice, choices, field, form, offered, textInput } from "../parts/choices.js";
import { Notice } from "../parts/notice.js";
import { rulesButton } from "../parts/rules.js";
import { currentPupil, keptOf } from "../pupils.js";
import { ask, newKey } from "../server.js";
import { familyCalled, start } from "../start.js";
import { recall, remember } from "../storage.js";
import { siteFolder } from "../transport.js";

/** @import {Option} from "../parts/choices.js" */
/** @import {Visit} from "../types.js" */
/** @typedef {{vs: string, first: string}} Terms */

/**
 * The options for each of a match's terms.
 * @returns {Record<keyof Terms, Option[]>}
 */
const optionsOf = () => ({
  vs: [
    { value: "friend", label: say("page.friend"), about: say("page.about_friend") },
    ...(siteFolder ? [] : [{ value: "device", label: say("page.device"), about: say("page.about_device") }]),
    ...start.levels.map((level) => ({
      value: level,
      label: levelName(level),
      about: `${say("page.computer")} ${say(`level.about_${level}`)}.`,
    })),
  ],
  first: [option("me", "page.first_me"), option("opponent", "page.first_opponent"), option("lot", "page.first_lot")],
});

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

class Setup {
  /** It starts empty, since a school's tablet passes from hand to hand. */
  nickname = "";
  notice = new Notice();
  /** Makes asking twice for a room give the same one. */
  key = newKey();

  /** @param {Visit} visit */
  constructor({ params, signal }) {
    this.signal = signal;
    const { name, variants } = familyCalled(params.get("family"));
    this.family = name;
    const { cards } = keptOf(currentPupil()).outlook ?? start.first;
    const nextLevel = cards.find(({ family }) => family === name)?.level ?? start.levels[0];
    const last = recall(`setup:${name}`, { game: variants[0].value, vs: nextLevel, first: "me" });
    this.board = new BoardChoice(last.game, signal);
    this.options = optionsOf();
    /** @type {Terms} */
    this.terms = { vs: offered(this.options.vs, last.vs), first: last.first };
  }

  async begin() {
    const game = await this.board.check();
    if (!game) return;
    remember(`setup:${this.family}`, { ...this.terms, game: this.board.game });
    go(this.terms.vs === "device" ? await this.openRoom(game.name) : matchLink(game.name, this.terms));
  }

  /**
   * @param {string} game
   * @returns {Promise<string>} The room's link.
   */
  async openRoom(game) {
    const player = sideOf(this.terms) ?? 1 + Math.round(Math.random());
    const request = { game, player, nickname: this.nickname, card: signedIn()?.code, key: this.key };
    const { id, token } = await ask("createRoom", request, this.signal);
    remember(`seat:${id}`, token);
    return link("room", { id });
  }

  /**
   * @param {keyof Terms} name
   * @param {string} legend The ID of a message.
   */
  term(name, legend) {
    return choices(say(legend), this.options[name], this.terms[name], (value) => {
      this.terms[name] = value;
    });
  }

  form() {
    const { vs } = this.terms;
    const edit = () => go(link("editor", { game: this.board.game }));
    return form(
      this.notice.listener(() => this.begin()),
      this.board.boardNodes(),
      this.term("vs", "page.opponent"),
      vs !== "friend" && this.term("first", "page.first"),
      vs === "device" && !signedIn() && field("class.nickname", textInput(this, "nickname")),
      this.notice.nodes(),
      h(
        "div.row.start",
        h("button.primary.large", say("page.start")),
        looks[this.family].edit && button("page.editor", edit),
      ),
    );
  }

  nodes() {
    const { about } = this.board;
    const title = h("div.title", h("h1", gameName(this.family)), about && rulesButton(about));
    return h("div.narrow.setup", title, this.form());
  }
}

/** @param {Visit} visit */
export function setup(visit) {
  const state = new Setup(visit);
  visit.show(() => state.nodes());
}
