// The list of tournaments, and the form that starts one.

import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { h } from "../../nodes.js";
import { folded, option, submitButton } from "../../parts/blocks.js";
import { BoardChoice, boundChoices, form, textField } from "../../parts/choices.js";
import { newKey } from "../../server.js";
import { Refusal } from "../../transport.js";
import { Attendance } from "./attendance.js";
import { entryList, frame, usualGame } from "./frame.js";
import { Grouping } from "./grouping.js";
import { Identities } from "./identities.js";
import { NameList } from "./names.js";

/**
 * @param {ClubVisit} visit
 * @param {api.Hall} hall
 * @param {api.Roll[]} classes
 */
function tournamentForm({ signal, notice, ask }, hall, classes) {
  const chosen = { key: newKey(), name: "", system: "swiss", rounds: "4" };
  const attendance = new Attendance(hall, classes);
  const board = new BoardChoice(usualGame(hall), signal);
  // The list is read as for no class, or a guest who has a pupil's name would be left out.
  const guests = new NameList(signal, "");
  const identities = new Identities(guests, attendance);
  const grouping = new Grouping(guests);

  async function submit() {
    const game = await board.check();
    if (!game) return;
    await guests.read(); // a name may have been typed since
    if (identities.isOpen) throw new Refusal({ message: say("tournament.say_who") });
    const players = identities.players();
    const request = {
      ...chosen,
      name: chosen.name.trim(),
      rounds: Math.round(+chosen.rounds),
      class: attendance.class,
      game: game.name,
      players: players.map(({ name }) => name),
      pupils: players.map(({ pupil }) => pupil),
      ...grouping.columnsOf(players),
    };
    if (grouping.by) {
      const series = await ask("createGroups", { ...request, size: Math.round(+grouping.size) });
      return go(link("groups", series));
    }
    const { id } = await ask("createTournament", request);
    go(link("tournament", { id }));
  }

  const systems = [
    option("swiss", "tournament.swiss", "tournament.about_swiss"),
    option("round_robin", "tournament.round_robin", "tournament.about_round_robin"),
  ];
  const rounds = () => textField("tournament.rounds", chosen, "rounds", { type: "number", min: 1 });
  return () =>
    form(
      notice.listener(submit),
      textField("tournament.name", chosen, "name"),
      board.nodes(),
      boundChoices("tournament.system", systems, chosen, "system"),
      h("div.row.fields", chosen.system === "swiss" && rounds()),
      attendance.nodes(),
      guests.nodes(attendance.class ? "tournament.guests" : "tournament.list"),
      h("div", { onchange: () => notice.clear() }, identities.nodes()),
      grouping.nodes(),
      notice.nodes(),
      h("p", submitButton("tournament.create")),
    );
}

/** @param {ClubVisit} visit */
export async function tournaments(visit) {
  const { ask, show } = visit;
  const [hall, classes, all] = await Promise.all([ask("hall"), ask("classes"), ask("tournaments")]);
  const newTournament = tournamentForm(visit, hall, classes);
  show(() =>
    frame(
      "tournaments",
      say("tournament.all"),
      folded("tournament.new", all.length === 0, newTournament()),
      all.length > 0 && h("div.card", entryList(all)),
    ),
  );
}
