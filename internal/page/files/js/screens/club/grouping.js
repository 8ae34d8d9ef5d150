// The part of a new tournament's form that splits its players into groups.

import { say } from "../../i18n.js";
import { h } from "../../nodes.js";
import { option } from "../../parts/blocks.js";
import { field, menu } from "../../parts/choices.js";
import { boundMenu, numberField } from "./frame.js";

const byLot = "lot";
const schoolHeading = /^(nome d[ao] )?(escolas?|schools?( name)?|col[eé]gio|agrupamento)$/i;

/**
 * @param {string[]} headings
 * @param {number[]} names The columns that have the names, which are not offered.
 * @param {(heading: string) => string} label
 */
const columnOptions = (headings, names, label) =>
  headings.flatMap((heading, i) => (names.includes(i) ? [] : [{ value: String(i), label: label(heading) }]));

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
  /** @type {string | null} The column that has the schools, or empty. It is null until the teacher chooses. */
  school = null;

  /**
   * The column that the teacher chose, or else one whose heading says that it has the schools.
   * @param {string[]} headings
   */
  schoolsIn(headings) {
    const headed = headings.findIndex((heading) => schoolHeading.test(heading.trim()));
    return this.school ?? (headed < 0 ? "" : String(headed));
  }

  /**
   * Returns each player's school and category. Those of the class have no cells.
   * @param {{cells: string[]}[]} players
   * @param {string[]} headings Those that the list itself has.
   */
  columnsOf(players, headings) {
    const column = (/** @type {string} */ at) => players.map(({ cells }) => (at && cells[Number(at)]) || "");
    const categories = column(this.by).map((cell) => categoryOf(cell, headings[Number(this.by)] ?? ""));
    return { schools: column(this.schoolsIn(headings)), categories };
  }

  /**
   * @param {string[]} headings Those of the list.
   * @param {number[]} names The columns that have the names.
   */
  nodes(headings, names) {
    const ways = [
      option("", "tournament.no_groups"),
      option(byLot, "tournament.by_lot"),
      ...columnOptions(headings, names, (heading) => say("tournament.by_column", { column: heading })),
    ];
    const schools = [option("", "tournament.no_schools"), ...columnOptions(headings, names, String)];
    const schoolMenu = menu(schools, this.schoolsIn(headings), (column) => {
      this.school = column;
    });
    return h(
      "div.row.fields",
      field("tournament.groups", boundMenu(ways, this, "by")),
      this.by && numberField("tournament.group_size", this, "size", 2),
      schools.length > 1 && field("tournament.schools", schoolMenu),
    );
  }
}
