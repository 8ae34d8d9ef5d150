// The form that starts a meeting.

import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { h } from "../../nodes.js";
import { remark, submitButton } from "../../parts/blocks.js";
import { BoardChoice, boundTo, field, form } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { Attendance } from "./attendance.js";
import { usualGame } from "./frame.js";

export const usualTables = 15;

/**
 * Returns the form for a hall as it is at each moment.
 * @param {ClubVisit} visit
 * @param {api.Hall} first As it is when the screen opens.
 * @param {api.Roll[]} classes
 */
export function meetingForm({ signal, askSurely }, first, classes) {
  const attendance = new Attendance(first, classes);
  const board = new BoardChoice(usualGame(first), signal);
  const typed = { tables: String(first.opened || Math.ceil(attendance.pupils.length / 2) || usualTables) };
  const notice = new Notice();

  /**
   * @param {number} after The number of the last meeting.
   * @param {HTMLFormElement} element
   */
  async function submit(after, element) {
    if (!element.tables.reportValidity()) return;
    const game = await board.check();
    if (!game) return;
    const here = attendance.present.map(({ id }) => id);
    const request = { after, class: attendance.class, here, game: game.name, tables: Number(typed.tables) };
    if (await askSurely("startMeeting", request)) go(link("teacher"));
  }

  return (/** @type {api.Hall} */ hall) => {
    const limits = { min: 0, max: hall.desks.length, required: true };
    const count = h("input", { type: "number", name: "tables", ...limits, ...boundTo(typed, "tables") });
    const awaited = hall.tables.filter(({ room }) => room.tournament && !room.over && !room.put_away);
    const keptDesks = awaited.map(({ room }) => room.table).join(", ");
    return form(
      (element) => notice.attemptOnce(() => submit(hall.meeting, element)),
      attendance.nodes(),
      board.nodes(),
      h("div.row.fields", field("class.how_many", count), submitButton("club.start")),
      remark("club.about_meeting"),
      keptDesks && h("p", say("club.kept_desks", { tables: keptDesks })),
      notice.nodes(),
    );
  };
}
