import { looks } from "../old/boards/looks.js";
import { signedIn } from "../card.js";
import { button, fill, h } from "../dom.js";
import { say, sentence } from "../i18n.js";
import { go, link, newSeed } from "../link.js";
import { boardChoices, choices, createBoardCheck, form, gameChoices } from "../old/parts/choices.js";
import { createNotice } from "../old/parts/notice.js";
import { rules, rulesButton } from "../old/parts/rules.js";
import { redraw } from "../redraw.js";
import { ask, newKey } from "../server.js";
import { recall, remember } from "../storage.js";
import { siteFolder } from "../transport.js";

/** @import {Visit} from "../types.js" */

/**
 * Chooses the board, the opponent and who starts.
 * @param {Visit} visit
 */
export function setup({ root, params, start, signal }) {
  const family = start.families.find(({ name }) => name === params.get("family")) ?? start.families[0];
  const chosen = recall(`setup:${family.name}`, { game: "", vs: "club", first: "me", strict: "" });
  const [notice, aside, atTop, key] = [
    createNotice(),
    h("div", { class: "aside" }),
    h("div", { class: "rules-at-top" }),
    newKey(),
  ];
  const board = createBoardCheck(signal);

  async function begin() {
    const game = (await board.check(chosen.game))?.name;
    if (!game) return;
    remember(`setup:${family.name}`, chosen);
    const side = { me: 1, opponent: 2 }[chosen.first];
    if (chosen.vs === "friend") return go(link("play", { game }));
    if (chosen.vs !== "device")
      return go(link("play", { game, vs: chosen.vs, side, lot: side ? undefined : 1, strict: chosen.strict }));
    const player = side ?? 1 + Math.round(Math.random());
    const { id, token } = await ask(
      "createRoom",
      { game, player, nickname: nickname.value, card: signedIn()?.code, key },
      signal,
    );
    remember(`seat:${id}`, token);
    go(link("room", { id }));
  }

  /** @param {string} name */
  async function teach(name) {
    chosen.game = name;
    const game = await board.preview(name);
    if (!game) return;
    redraw(aside, h("h2", {}, say("page.rules")), rules(game));
    redraw(atTop, rulesButton(game));
  }

  const nickname = nicknameField();
  const naming = h("label", { class: "field" }, say("class.nickname"), nickname);
  const starters = [
    ["me", "page.first_me"],
    ["opponent", "page.first_opponent"],
    ["lot", "page.first_lot"],
  ];
  const first = choices(
    say("page.first"),
    starters.map(([value, id]) => ({ value, label: say(id) })),
    chosen.first,
    (value) => {
      chosen.first = value;
    },
  );
  const helps = [
    { value: "", label: say("page.with_help"), about: say("page.about_with_help") },
    { value: "1", label: say("page.strict"), about: say("page.about_strict") },
  ];
  const help = choices(say("page.help"), helps, chosen.strict, (value) => {
    chosen.strict = value;
  });
  const opponents = [
    { value: "friend", label: say("page.friend"), about: say("page.about_friend") },
    ...(siteFolder ? [] : [{ value: "device", label: say("page.device"), about: say("page.about_device") }]),
    ...start.levels.map((value) => ({
      value,
      label: say(`level.${value}`),
      about: `${say("page.computer")} ${say(`level.about_${value}`)}.`,
    })),
  ];
  const choosing = form(
    () => notice.attemptOnce(begin),
    boardChoices(family, chosen.game, teach),
    board.element,
    choices(say("page.opponent"), opponents, chosen.vs, (value) => {
      chosen.vs = value;
      first.hidden = value === "friend";
      naming.hidden = value !== "device" || Boolean(signedIn());
      help.hidden = !start.levels.includes(value);
    }),
    first,
    help,
    naming,
    notice.element,
    h(
      "div",
      { class: "row start" },
      h("button", { class: "primary large" }, say("page.start")),
      looks[family.name].edit && button(say("page.editor"), () => go(link("editor", { game: chosen.game }))),
    ),
  );
  fill(
    root,
    h("div", { class: "title" }, h("h1", {}, say(`${family.name}.title`)), atTop),
    h("div", { class: "columns" }, choosing, aside),
  );
}

/** It starts empty, since a school's tablet passes from hand to hand. */
export const nicknameField = () => h("input", { autocomplete: "off" });

/**
 * Chooses puzzles, to play or to print.
 * @param {Visit} visit
 */
export function puzzles({ root, start, signal }) {
  const chosen = recall("puzzles", { game: "", grade: "mine" });
  const board = createBoardCheck(signal);
  const options = ["mine", ...start.grades].map((value) => ({
    value,
    label: sentence(say(`grade.${value}`)).slice(0, -1),
    about: say(`grade.about_${value}`),
  }));
  /**
   * @param {string} screen
   * @param {number} [count]
   */
  async function begin(screen, count) {
    if (!(await board.check(chosen.game))) return;
    remember("puzzles", chosen);
    const grade = count && chosen.grade === "mine" ? start.grades[0] : chosen.grade; // a sheet is for a whole class
    go(link(screen, { game: chosen.game, grade, count, fresh: count ? undefined : 1, seed: newSeed() }));
  }
  const choosing = form(
    () => begin("puzzle"),
    gameChoices(start, chosen.game, (game) => {
      chosen.game = game;
      board.preview(game);
    }),
    board.element,
    choices(say("page.grade"), options, chosen.grade, (grade) => {
      chosen.grade = grade;
    }),
    h(
      "div",
      { class: "row start" },
      h("button", { class: "primary large" }, say("page.start")),
      [6, 12].map((count) => button(say("page.worksheet_of", { number: count }), () => begin("worksheet", count))),
    ),
  );
  const editable = start.families.filter(({ name }) => looks[name].edit);
  const own = h(
    "section",
    { class: "card" },
    h("h2", {}, say("page.own_puzzle")),
    h("p", {}, say("page.about_own_puzzle")),
    editable.map(({ name, variants }) =>
      h(
        "a",
        { class: "button", href: link("editor", { game: variants[0].value }) },
        `${say("page.editor")} (${say(`${name}.title`)})`,
      ),
    ),
  );
  fill(root, h("div", { class: "narrow" }, h("h1", {}, say("page.puzzles")), choosing, own));
}
