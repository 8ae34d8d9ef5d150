// The list of tournaments, and the form that starts one.

import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { h } from "../../nodes.js";
import { BoardChoice, boundTo, choices, field, form, textInput } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask, newKey } from "../../server.js";
import { Attendance } from "./attendance.js";
import { entryList, folded, frame, usualGame } from "./frame.js";
import { Grouping } from "./grouping.js";
import { Identities } from "./identities.js";
import { NameList } from "./names.js";

/** @import {Hall, Roll} from "api" */
/** @import {Visit} from "../../types.js" */

class TournamentForm {
  key = newKey();
  name = "";
  system = "swiss";
  rounds = "4";
  grouping = new Grouping();
  identities = new Identities();
  notice = new Notice();

  /**
   * @param {Hall} hall
   * @param {Roll[]} classes
   * @param {Visit} visit
   */
  constructor(hall, classes, { start, signal }) {
    this.signal = signal;
    this.attendance = new Attendance(hall, classes);
    this.board = new BoardChoice(start, usualGame(hall), signal);
    this.guests = new NameList(signal);
  }

  async submit() {
    const game = await this.board.check();
    if (!game) return;
    const { class: classID, present } = this.attendance;
    // The list is read as for no class, or a guest who has a pupil's name would be left out.
    const pasted = await this.guests.chosen("");
    if (this.identities.isOpen(pasted, present)) {
      this.notice.failure = { cause: say("tournament.say_who"), remedy: null };
      return;
    }
    const players = this.identities.players(pasted, present);
    const { schools, categories } = this.grouping.columnsOf(players, this.guests.table?.headings ?? []);
    const request = {
      key: this.key,
      name: this.name.trim(),
      class: classID,
      game: game.name,
      system: this.system,
      rounds: Math.round(Number(this.rounds)),
      players: players.map(({ name }) => name),
      pupils: players.map(({ pupil }) => pupil),
      schools,
      categories,
    };
    if (this.grouping.by) {
      const size = Math.round(Number(this.grouping.size));
      const series = await ask("createGroups", { ...request, size }, this.signal);
      return go(link("groups", { id: series.id }));
    }
    const { id } = await ask("createTournament", request, this.signal);
    go(link("tournament", { id }));
  }

  nodes() {
    const systems = [
      { value: "swiss", label: say("tournament.swiss"), about: say("tournament.about_swiss") },
      { value: "round_robin", label: say("tournament.round_robin"), about: say("tournament.about_round_robin") },
    ];
    const rounds = h("input", { type: "number", min: 1, ...boundTo(this, "rounds") });
    const nameColumns = this.guests.table?.columns ?? [];
    const identities = this.identities.nodes(this.guests.tickedRows(), this.attendance.present, nameColumns);
    return form(
      () => this.notice.attemptOnce(() => this.submit()),
      field("tournament.name", textInput(this, "name")),
      this.board.nodes(),
      choices(say("tournament.system"), systems, this.system, (system) => {
        this.system = system;
      }),
      h("div", { class: "row fields" }, this.system === "swiss" && field("tournament.rounds", rounds)),
      this.attendance.nodes(),
      this.guests.nodes(this.attendance.class ? "tournament.guests" : "tournament.list", ""),
      h("div", { onchange: () => this.notice.clear() }, identities),
      this.grouping.nodes(this.guests.headings, nameColumns),
      this.notice.nodes(),
      h("p", {}, h("button", { class: "primary" }, say("tournament.create"))),
    );
  }
}

/** @param {Visit} visit */
export async function tournaments(visit) {
  const { signal, show } = visit;
  const [hall, { classes }] = await Promise.all([ask("hall", {}, signal), ask("classes", {}, signal)]);
  const { tournaments: all } = await ask("tournaments", {}, signal);
  const newTournament = new TournamentForm(hall, classes, visit);
  show(() =>
    frame(
      "tournaments",
      say("tournament.all"),
      folded("tournament.new", all.length === 0, newTournament.nodes()),
      all.length > 0 && h("div", { class: "card" }, entryList(all)),
    ),
  );
}
