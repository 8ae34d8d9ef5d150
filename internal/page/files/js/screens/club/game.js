// The teacher's word on one game: who played it, and how it ended. With no game, it notes one on a wooden board.

import { dateOf, say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { anchor, button, h } from "../../nodes.js";
import { dotted, option, remark, submitButton } from "../../parts/blocks.js";
import { BoardChoice, boundChoices, field, form, menu, textField } from "../../parts/choices.js";
import { newKey } from "../../server.js";
import { danger, frame, pupilOptions, usualGame } from "./frame.js";
import { smallBoard } from "./room_card.js";
import { order } from "./visit.js";

/**
 * @param {api.Facts} facts Is edited.
 * @param {api.Roll[]} classes
 * @param {{draws: boolean, mayBeOpen: boolean}} results
 */
function factFields(facts, classes, { draws, mayBeOpen }) {
  const everybody = pupilOptions(classes, "club.guest");
  const players = facts.players.map((who, i) => {
    const choose = (/** @type {string} */ pupil) => Object.assign(who, { pupil, nickname: "" });
    return h(
      "div.row.fields",
      field(i === 0 ? "club.first_player" : "club.second_player", menu(everybody, who.pupil, choose)),
      !who.pupil && textField("class.nickname", who, "nickname"),
    );
  });
  const pupils = classes.flatMap((group) => group.pupils);
  const options = facts.players.map((who, i) => {
    const name = pupils.find(({ id }) => id === who.pupil)?.name ?? who.nickname;
    const label = say("club.won", { name: name || say("player.numbered", { number: i + 1 }) });
    return { value: String(i + 1), label };
  });
  if (draws) options.push(option("draw", "club.drawn"));
  if (mayBeOpen) options.push(option("", "club.as_played"));
  return [players, boundChoices("tournament.result", options, facts, "result")];
}

/** @param {ClubVisit} visit */
async function woodenGame({ signal, notice, ask, show }) {
  const [hall, classes] = await Promise.all([ask("hall"), ask("classes")]);
  const board = new BoardChoice(usualGame(hall), signal);
  const facts = { players: [1, 2].map(() => ({ pupil: "", nickname: "" })), result: "" };
  const key = newKey();

  async function note() {
    const chosen = await board.check();
    if (!chosen) return;
    await ask("noteGame", { key, game: chosen.name, facts });
    go(link("teacher"));
  }

  show(() => {
    // The result comes after the game, which decides whether a draw is among its choices.
    const [players, result] = factFields(facts, classes, { draws: Boolean(board.about?.draws), mayBeOpen: false });
    const noting = form(
      notice.listener(note),
      players,
      board.nodes(),
      result,
      notice.nodes(),
      h("button.primary", { "aria-disabled": facts.result === "" }, say("club.save")),
    );
    return frame("teacher", say("club.note_game"), h("div.card", noting));
  });
}

/** @param {ClubVisit} visit */
export async function game(visit) {
  const { id, notice, ask, show } = visit;
  if (!id) return woodenGame(visit);
  const [played, classes] = await Promise.all([ask("played", { id }), ask("classes")]);
  const { overseen, facts, draws, title, day, ending } = played;
  const { room, onWood } = overseen;
  const next = () => history.back();
  const remove = () => order("removeRoom", { id }, { question: say("class.sure_remove", { code: id }), next });

  show(() => {
    const correcting = form(
      () => order("correctGame", { id, facts }, { next }),
      factFields(facts, classes, { draws, mayBeOpen: !onWood }),
      room.tournament && remark("club.corrects_tournament"),
      notice.nodes(),
      h("p.row", submitButton("club.save"), !room.tournament && button("class.remove", remove, danger)),
    );
    const about = h(
      "div.card.played",
      h("p", dotted(title, dateOf(day), onWood ? say("club.wooden") : ending)),
      !onWood && [smallBoard(overseen, title), h("p", anchor("club.open_game", link("room", { id, past: 1 })))],
    );
    return frame("files", say("club.correct_game"), h("div.columns", h("div.card", correcting), about));
  });
}
