import { fill, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { choices, createBoardCheck, form, gameChoices } from "../../old/parts/choices.js";
import { createNotice, latest } from "../../old/parts/notice.js";
import { ask, newKey } from "../../server.js";
import { classMenu, entryList, field, folded, frame } from "./frame.js";
import { createNameList } from "./names.js";

/** @import {Hall} from "api" */
/** @import {Visit} from "../../types.js" */

const usualRounds = 4;

/**
 * @param {Hall} hall
 * @param {Visit} visit
 */
async function tournamentForm(hall, { start, signal }) {
  const [notice, board, fresh, key] = [createNotice(), createBoardCheck(signal), latest(signal), newKey()];
  const [name, rounds] = [h("input", { autocomplete: "off" }), h("input", { type: "number", min: 1, value: usualRounds })];
  const [group, present] = [
    classMenu(hall.classes, "club.guests_only", hall.class || hall.classes[0]?.id),
    h("div", { class: "present" }),
  ];
  const [guests, roundsField] = [
    createNameList("tournament.guests", () => group.value, signal),
    field("tournament.rounds", rounds),
  ];
  let [game, system] = [hall.game || "rastros:7", "swiss"];

  async function listPupils() {
    fill(present);
    const during = fresh();
    const pupils = group.value ? (await ask("class", { id: group.value }, during)).pupils : [];
    fill(
      present,
      pupils.map((pupil) =>
        h("label", { class: "ticked" }, h("input", { type: "checkbox", checked: true, value: pupil.name }), pupil.name),
      ),
    );
  }
  async function create() {
    if (!(await board.check(game))) return;
    const ticked = [...present.querySelectorAll("input")].filter(({ checked }) => checked).map(({ value }) => value);
    const players = [...ticked, ...(await guests.read())];
    const request = {
      key,
      name: name.value.trim(),
      class: group.value,
      game,
      system,
      rounds: Math.round(Number(rounds.value)),
      players,
    };
    go(link("tournament", { id: (await ask("createTournament", request, signal)).id }));
  }
  group.addEventListener("change", () => notice.attempt(listPupils));
  await listPupils();
  const systems = [
    { value: "swiss", label: say("tournament.swiss"), about: say("tournament.about_swiss") },
    { value: "round_robin", label: say("tournament.round_robin"), about: say("tournament.about_round_robin") },
  ];
  return form(
    () => notice.attemptOnce(create),
    field("tournament.name", name),
    gameChoices(start, game, (chosen) => {
      game = chosen;
      board.preview(chosen);
    }),
    board.element,
    choices(say("tournament.system"), systems, system, (chosen) => {
      system = chosen;
      roundsField.hidden = system !== "swiss";
    }),
    h("div", { class: "row fields" }, roundsField, field("club.class", group)),
    present,
    guests.element,
    notice.element,
    h("p", {}, h("button", { class: "primary" }, say("tournament.create"))),
  );
}

/** @param {Visit} visit */
export async function tournaments(visit) {
  const { root, signal } = visit;
  const [hall, { tournaments: all }] = await Promise.all([ask("hall", {}, signal), ask("tournaments", {}, signal)]);
  frame(
    root,
    "tournaments",
    say("tournament.all"),
    folded("tournament.new", all.length === 0, await tournamentForm(hall, visit)),
    all.length > 0 && h("div", { class: "card" }, entryList(all)),
  );
}
