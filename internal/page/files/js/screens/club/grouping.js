// The part of a new tournament's form that splits its players into groups.

import { say } from "../../i18n.js";
import { h } from "../../nodes.js";
import { boundTo, field } from "../../parts/choices.js";
import { boundMenu } from "./frame.js";

const byLot = "lot";

/**
 * @param {string[]} headings
 * @param {(heading: string) => string} label
 */
const columnOptions = (headings, label) =>
  headings.length > 1 ? headings.map((heading, i) => ({ value: String(i), label: label(heading) })) : [];

/**
 * A number is one category however it is written, and gets its heading, as in "Age 9".
 * @param {string} cell
 * @param {string} heading
 */
export function categoryOf(cell, heading) {
  const number = Number(cell.normalize("NFKC").replace(",", "."));
  return cell.trim() && Number.isFinite(number) ? `${heading} ${number}`.trim() : cell;
}

export class Grouping {
  /** Empty for one tournament, byLot, or the column that has the categories. */
  by = "";
  size = "12";
  /** The column that has the schools, or empty. */
  school = "";

  /**
   * Returns each player's school and category. Those of the class have no cells.
   * @param {{cells: string[]}[]} players
   * @param {string[]} headings Those that the list itself has.
   */
  columnsOf(players, headings) {
    const column = (/** @type {string} */ at) => players.map(({ cells }) => (at && cells[Number(at)]) || "");
    const categories = column(this.by).map((cell) => categoryOf(cell, headings[Number(this.by)] ?? ""));
    return { schools: column(this.school), categories };
  }

  /** @param {string[]} headings Those of the list. */
  nodes(headings) {
    const ways = [
      { value: "", label: say("tournament.no_groups") },
      { value: byLot, label: say("tournament.by_lot") },
      ...columnOptions(headings, (heading) => say("tournament.by_column", { column: heading })),
    ];
    const schools = [{ value: "", label: say("tournament.no_schools") }, ...columnOptions(headings, String)];
    return h(
      "div",
      { class: "row fields" },
      field("tournament.groups", boundMenu(ways, this, "by")),
      this.by && field("tournament.group_size", h("input", { type: "number", min: 2, ...boundTo(this, "size") })),
      schools.length > 1 && field("tournament.schools", boundMenu(schools, this, "school")),
    );
  }
}
