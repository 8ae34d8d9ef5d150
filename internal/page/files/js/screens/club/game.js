// The teacher's word on one game: who played it, and how it ended. With no game, it notes one on a wooden board.
import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { anchor, button, h } from "../../nodes.js";
import { BoardChoice, choices, field, form, textInput } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask, newKey } from "../../server.js";
import { dateOf, frame, pupilMenu, remark, usualGame } from "./frame.js";
import { ordering } from "./orders.js";
import { smallBoard } from "./room_card.js";

/** @import {Facts, Roll} from "api" */
/** @import {Visit} from "../../types.js" */

/**
 * @param {Facts} facts Is edited.
 * @param {Roll[]} classes
 * @param {{draws: boolean, mayBeOpen: boolean}} results
 */
function factFields(facts, classes, { draws, mayBeOpen }) {
  const players = facts.players.map((who, i) => {
    const choose = (/** @type {string} */ pupil) => Object.assign(who, { pupil, nickname: "" });
    return h(
      "div",
      { class: "row fields" },
      field(i === 0 ? "club.first_player" : "club.second_player", pupilMenu(classes, "club.guest", who.pupil, choose)),
      !who.pupil && field("class.nickname", textInput(who, "nickname")),
    );
  });
  const pupils = classes.flatMap((group) => group.pupils);
  const wins = facts.players.map((who, i) => {
    const name = pupils.find(({ id }) => id === who.pupil)?.name ?? who.nickname;
    return {
      value: String(i + 1),
      label: say("club.won", { name: name || say("player.numbered", { number: i + 1 }) }),
    };
  });
  const options = [...wins];
  if (draws) options.push({ value: "draw", label: say("club.drawn") });
  if (mayBeOpen) options.push({ value: "", label: say("club.as_played") });
  const decide = (/** @type {string} */ result) => Object.assign(facts, { result });
  return [players, choices(say("tournament.result"), options, facts.result, decide)];
}

/** @param {Visit} visit */
async function woodenGame({ start, signal, show }) {
  const [hall, { classes }] = await Promise.all([ask("hall", {}, signal), ask("classes", {}, signal)]);
  const board = new BoardChoice(start, usualGame(hall), signal);
  const facts = { players: [1, 2].map(() => ({ pupil: "", nickname: "" })), result: "" };
  const key = newKey();
  const notice = new Notice();

  async function note() {
    const chosen = await board.check();
    if (!chosen) return;
    await ask("noteGame", { key, game: chosen.name, facts }, signal);
    go(link("teacher"));
  }

  show(() => {
    const noting = form(
      () => notice.attemptOnce(note),
      factFields(facts, classes, { draws: Boolean(board.about?.draws), mayBeOpen: false }),
      board.nodes(),
      notice.nodes(),
      h("button", { class: "primary", "aria-disabled": facts.result === "" }, say("club.save")),
    );
    return frame("teacher", say("club.note_game"), h("div", { class: "card" }, noting));
  });
}

/** @param {Visit} visit */
export async function game(visit) {
  const { params, signal, show } = visit;
  const id = params.get("id");
  if (!id) return woodenGame(visit);
  const [played, { classes }] = await Promise.all([ask("played", { id }, signal), ask("classes", {}, signal)]);
  const { overseen, facts, draws } = played;
  const notice = new Notice();
  const order = ordering(notice, signal, () => history.back());
  const remove = () => order("removeRoom", { id }, { question: say("class.sure_remove", { code: id }) });

  show(() => {
    const correcting = form(
      () => order("correctGame", { id, facts }),
      factFields(facts, classes, { draws, mayBeOpen: !overseen.onWood }),
      overseen.room.tournament && remark("club.corrects_tournament"),
      notice.nodes(),
      h(
        "p",
        { class: "row" },
        h("button", { class: "primary" }, say("club.save")),
        !overseen.room.tournament && button(say("class.remove"), remove, { class: "danger" }),
      ),
    );
    const about = h(
      "div",
      { class: "card played" },
      h("p", {}, [played.title, dateOf(played.day), overseen.onWood ? say("club.wooden") : played.ending].join(" · ")),
      !overseen.onWood && smallBoard(overseen, played.title),
      !overseen.onWood && h("p", {}, anchor(say("club.open_game"), link("room", { id, past: 1 }))),
    );
    const columns = h("div", { class: "columns" }, h("div", { class: "card" }, correcting), about);
    return frame("files", say("club.correct_game"), columns);
  });
}
