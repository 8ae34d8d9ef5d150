import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { h } from "../../nodes.js";
import { BoardChoice, boundTo, field, form } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { classField, remark, tickBox, usualChoices } from "./frame.js";
import { askSurely } from "./orders.js";

/** @import {Hall, Roll} from "api" */
/** @import {Visit} from "../../types.js" */

export const usualTables = 15;

/** @param {Hall} hall */
function keptDesks({ tables }) {
  const awaited = tables
    .filter(({ room }) => room.tournament && !room.over && !room.put_away)
    .map(({ room }) => room.table);
  return awaited.length > 0 && h("p", {}, say("club.kept_desks", { tables: awaited.join(", ") }));
}

/** The form that starts a meeting. */
export class MeetingForm {
  /** @type {Set<string>} The IDs of the pupils who did not come. */
  away = new Set();
  notice = new Notice();

  /**
   * @param {Hall} hall
   * @param {Roll[]} classes
   * @param {Visit} visit
   */
  constructor(hall, classes, { start, signal }) {
    const { classID, game } = usualChoices(hall);
    this.signal = signal;
    this.classes = classes;
    this.classID = classID;
    this.board = new BoardChoice(start, game, signal);
    this.tables = String(hall.opened || Math.ceil(this.pupils.length / 2) || usualTables);
  }

  get pupils() {
    return this.classes.find(({ id }) => id === this.classID)?.pupils ?? [];
  }

  /**
   * @param {Hall} hall
   * @param {HTMLFormElement} element
   */
  async submit(hall, element) {
    const count = /** @type {HTMLInputElement} */ (element.elements.namedItem("tables"));
    if (!count.reportValidity()) return;
    const game = await this.board.check();
    if (!game) return;
    const here = this.pupils.map(({ id }) => id).filter((id) => !this.away.has(id));
    const request = { after: hall.meeting, class: this.classID, here, game: game.name, tables: Number(this.tables) };
    if (await askSurely("startMeeting", request, this.signal)) go(link("teacher"));
  }

  whoIsHere() {
    const boxes = this.pupils.map(({ id, name }) =>
      tickBox(name, !this.away.has(id), (here) => (here ? this.away.delete(id) : this.away.add(id))),
    );
    const legend = h("legend", {}, say("tournament.players"));
    return boxes.length > 0 && h("fieldset", {}, legend, h("div", { class: "present" }, boxes));
  }

  /** @param {Hall} hall As it is now. */
  nodes(hall) {
    const limits = { min: 0, max: hall.desks.length, required: true };
    const count = h("input", { type: "number", name: "tables", ...limits, ...boundTo(this, "tables") });
    const chooseClass = (/** @type {string} */ id) => {
      this.classID = id;
    };
    return form(
      (element) => this.notice.attemptOnce(() => this.submit(hall, element)),
      hall.classes.length > 0 &&
        h("div", { class: "row fields" }, classField(hall.classes, "club.guests_only", this.classID, chooseClass)),
      this.whoIsHere(),
      this.board.nodes(),
      h(
        "div",
        { class: "row fields" },
        field("class.how_many", count),
        h("button", { class: "primary" }, say("club.start")),
      ),
      remark("club.about_meeting"),
      keptDesks(hall),
      this.notice.nodes(),
    );
  }
}
