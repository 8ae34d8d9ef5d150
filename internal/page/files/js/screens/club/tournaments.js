// The list of tournaments, and the form that starts one.
import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { h } from "../../nodes.js";
import { BoardChoice, boundTo, choices, field, form, textInput } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask, newKey } from "../../server.js";
import { latest } from "../../transport.js";
import { classField, entryList, folded, frame, tickBox, usualChoices } from "./frame.js";
import { Grouping } from "./grouping.js";
import { Identities } from "./identities.js";
import { NameList } from "./names.js";

/** @import {Hall} from "api" */
/** @import {Visit} from "../../types.js" */

/** @typedef {{id: string, name: string, present: boolean}} Member A pupil of the chosen class. */

/** @param {Member} pupil */
const presenceBox = (pupil) =>
  tickBox(pupil.name, pupil.present, (present) => {
    pupil.present = present;
  });

class TournamentForm {
  key = newKey();
  name = "";
  system = "swiss";
  rounds = "4";
  classID = "";
  /** @type {Member[]} */
  pupils = [];
  grouping = new Grouping();
  identities = new Identities();
  notice = new Notice();

  /**
   * @param {Hall} hall
   * @param {Visit} visit
   */
  constructor(hall, { start, signal }) {
    this.classes = hall.classes;
    this.signal = signal;
    this.fresh = latest(signal);
    this.board = new BoardChoice(start, usualChoices(hall).game, signal);
    this.guests = new NameList(signal);
  }

  /** @param {string} id Empty for guests only. */
  async chooseClass(id) {
    const during = this.fresh();
    this.classID = id;
    this.pupils = [];
    if (!id) return;
    const group = await ask("class", { id }, during);
    this.pupils = group.pupils.map(({ id, name }) => ({ id, name, present: true }));
  }

  get present() {
    return this.pupils.filter((pupil) => pupil.present);
  }

  get presentIDs() {
    return this.present.map(({ id }) => id);
  }

  async submit() {
    const game = await this.board.check();
    if (!game) return;
    // The list is read as for no class, or a guest who has a pupil's name would be left out.
    const pasted = await this.guests.chosen("");
    const players = [...this.present.map(({ name }) => ({ name, cells: [] })), ...pasted];
    const identified = this.identities.of(pasted, this.presentIDs);
    const { schools, categories } = this.grouping.columnsOf(players, this.guests.table?.headings ?? []);
    const request = {
      key: this.key,
      name: this.name.trim(),
      class: this.classID,
      game: game.name,
      system: this.system,
      rounds: Math.round(Number(this.rounds)),
      players: players.map(({ name }) => name),
      pupils: [...this.presentIDs, ...identified.map(({ pupil }) => pupil)],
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

  /** Warns of the pasted names that are ticked in the class too, since each makes a second player. */
  namesakes() {
    const pasted = new Set(this.guests.tickedRows().flatMap(({ namesakes = [] }) => namesakes.map(({ id }) => id)));
    const twice = this.present.filter(({ id }) => pasted.has(id));
    const names = twice.map(({ name }) => name).join(", ");
    return names && h("p", { role: "status" }, h("strong", {}, say("tournament.namesakes", { names })));
  }

  nodes() {
    const systems = [
      { value: "swiss", label: say("tournament.swiss"), about: say("tournament.about_swiss") },
      { value: "round_robin", label: say("tournament.round_robin"), about: say("tournament.about_round_robin") },
    ];
    const rounds = h("input", { type: "number", min: 1, ...boundTo(this, "rounds") });
    const chooseClass = (/** @type {string} */ id) => this.notice.attempt(() => this.chooseClass(id));
    return form(
      () => this.notice.attemptOnce(() => this.submit()),
      field("tournament.name", textInput(this, "name")),
      this.board.nodes(),
      choices(say("tournament.system"), systems, this.system, (system) => {
        this.system = system;
      }),
      h(
        "div",
        { class: "row fields" },
        this.system === "swiss" && field("tournament.rounds", rounds),
        classField(this.classes, "club.guests_only", this.classID, chooseClass),
      ),
      h("div", { class: "present" }, this.pupils.map(presenceBox)),
      this.guests.nodes("tournament.guests", ""),
      this.namesakes(),
      this.identities.nodes(this.guests.tickedRows(), this.presentIDs),
      this.grouping.nodes(this.guests.headings),
      this.notice.nodes(),
      h("p", {}, h("button", { class: "primary" }, say("tournament.create"))),
    );
  }
}

/** @param {Visit} visit */
export async function tournaments(visit) {
  const { signal, show } = visit;
  const [hall, { tournaments: all }] = await Promise.all([ask("hall", {}, signal), ask("tournaments", {}, signal)]);
  const newTournament = new TournamentForm(hall, visit);
  await newTournament.chooseClass(usualChoices(hall).classID);
  show(() =>
    frame(
      "tournaments",
      say("tournament.all"),
      folded("tournament.new", all.length === 0, newTournament.nodes()),
      all.length > 0 && h("div", { class: "card" }, entryList(all)),
    ),
  );
}
