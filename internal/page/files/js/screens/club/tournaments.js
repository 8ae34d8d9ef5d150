// The list of tournaments, and the form that starts one.
import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { h } from "../../nodes.js";
import { BoardChoice, boundTo, choices, field, form, textInput } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask, newKey } from "../../server.js";
import { latest } from "../../transport.js";
import { classField, entryList, folded, frame, usualChoices } from "./frame.js";
import { Grouping } from "./grouping.js";
import { NameList } from "./names.js";

/** @import {Hall} from "api" */
/** @import {Visit} from "../../types.js" */

/** @param {{name: string, present: boolean}} pupil */
function presenceBox(pupil) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    pupil.present = target.checked;
  }
  const box = h("input", { type: "checkbox", checked: pupil.present, onchange });
  return h("label", { class: "ticked" }, box, pupil.name);
}

class TournamentForm {
  key = newKey();
  name = "";
  system = "swiss";
  rounds = "4";
  classID = "";
  /** @type {{name: string, present: boolean}[]} Those of the class. */
  pupils = [];
  grouping = new Grouping();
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
    this.pupils = group.pupils.map(({ name }) => ({ name, present: true }));
  }

  async submit() {
    const game = await this.board.check();
    if (!game) return;
    const present = this.pupils.filter((pupil) => pupil.present).map(({ name }) => ({ name, cells: [] }));
    // The list is read as for no class, or a guest who has a pupil's name would be left out.
    const players = [...present, ...(await this.guests.chosen(""))];
    const { schools, categories } = this.grouping.columnsOf(players);
    const request = {
      key: this.key,
      name: this.name.trim(),
      class: this.classID,
      game: game.name,
      system: this.system,
      rounds: Math.round(Number(this.rounds)),
      players: players.map(({ name }) => name),
      schools,
    };
    if (this.grouping.by) {
      const size = Math.round(Number(this.grouping.size));
      const series = await ask("createGroups", { ...request, categories, size }, this.signal);
      return go(link("groups", { id: series.id }));
    }
    const { id } = await ask("createTournament", request, this.signal);
    go(link("tournament", { id }));
  }

  /** Warns of the pasted names that are ticked in the class too, since each makes a second player. */
  namesakes() {
    const { compare } = new Intl.Collator("pt", { sensitivity: "base" });
    const pasted = this.guests.tickedRows();
    const twice = this.pupils.filter(({ name, present }) => present && pasted.some((row) => !compare(row.name, name)));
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
