import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { h } from "../../nodes.js";
import { BoardChoice, boundTo, field, form } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask } from "../../server.js";
import { classField, folded, remark, usualChoices } from "./frame.js";
import { isInPlay } from "./room_card.js";

/** @import {Hall} from "api" */
/** @import {Visit} from "../../types.js" */

export const usualTables = 15;

/** The form that starts a meeting. */
export class MeetingForm {
  notice = new Notice();

  /**
   * @param {Hall} hall
   * @param {Visit} visit
   */
  constructor(hall, { start, signal }) {
    const { classID, game } = usualChoices(hall);
    this.signal = signal;
    this.classID = classID;
    this.board = new BoardChoice(start, game, signal);
    this.tables = String(hall.tables.length || usualTables);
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
    const endsGames = hall.today && [...hall.tables, ...hall.rooms].some(({ room }) => isInPlay(room));
    if (endsGames && !confirm(say("club.sure_start"))) return;
    const request = { after: hall.meeting, class: this.classID, game: game.name, tables: Number(this.tables) };
    await ask("startMeeting", request, this.signal);
    go(link("teacher"));
  }

  /** @param {Hall} hall As it is now. */
  nodes(hall) {
    const limits = { min: 0, max: hall.desks.length, required: true };
    const count = h("input", { type: "number", name: "tables", ...limits, ...boundTo(this, "tables") });
    const choosing = form(
      (element) => this.notice.attemptOnce(() => this.submit(hall, element)),
      remark("club.about_meeting"),
      this.board.nodes(),
      h(
        "div",
        { class: "row fields" },
        classField(hall.classes, "club.guests_only", this.classID, (id) => {
          this.classID = id;
        }),
        field("class.how_many", count),
        h("button", { class: "primary" }, say("club.start")),
      ),
      this.notice.nodes(),
    );
    return folded(hall.today ? "club.another_meeting" : "club.first_meeting", !hall.today, choosing);
  }
}
