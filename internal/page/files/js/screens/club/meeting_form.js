// The form that starts a meeting.

import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { h } from "../../nodes.js";
import { BoardChoice, boundTo, field, form } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { Attendance } from "./attendance.js";
import { remark, usualGame } from "./frame.js";
import { askSurely } from "./orders.js";

/** @import {Hall, Roll} from "api" */
/** @import {Visit} from "../../types.js" */

export const usualTables = 15;

/** @param {Hall} hall */
function keptDesks({ tables }) {
  const awaited = tables.filter(({ room }) => room.tournament && !room.over && !room.put_away);
  const numbers = awaited.map(({ room }) => room.table).join(", ");
  return numbers && h("p", {}, say("club.kept_desks", { tables: numbers }));
}

export class MeetingForm {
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
    this.tables = String(hall.opened || Math.ceil(this.attendance.pupils.length / 2) || usualTables);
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
    const { class: classID, presentIDs: here } = this.attendance;
    const request = { after: hall.meeting, class: classID, here, game: game.name, tables: Number(this.tables) };
    if (await askSurely("startMeeting", request, this.signal)) go(link("teacher"));
  }

  /** @param {Hall} hall As it is now. */
  nodes(hall) {
    const limits = { min: 0, max: hall.desks.length, required: true };
    const count = h("input", { type: "number", name: "tables", ...limits, ...boundTo(this, "tables") });
    return form(
      (element) => this.notice.attemptOnce(() => this.submit(hall, element)),
      this.attendance.nodes(),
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
