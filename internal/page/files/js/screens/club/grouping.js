// The part of a new tournament's form that splits its players into groups.

import { say } from "../../i18n.js";
import { h } from "../../nodes.js";
import { option } from "../../parts/blocks.js";
import { boundMenu, field, menu, textField } from "../../parts/choices.js";

/** @import {NameList} from "./names.js" */

const byLot = "lot";
const schoolHeading = /^(nome d[ao] )?(escolas?|schools?( name)?|col[eé]gio|agrupamento)$/i;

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

  /** @param {NameList} list */
  constructor(list) {
    this.list = list;
  }

  /** The column that the teacher chose, or else one whose heading says that it has the schools. */
  get schoolColumn() {
    const headed = this.list.table.headings.findIndex((heading) => schoolHeading.test(heading.trim()));
    return this.school ?? (headed < 0 ? "" : String(headed));
  }

  /**
   * Returns each player's school and category. Those of the class have no cells.
   * @param {{cells: string[]}[]} players
   */
  columnsOf(players) {
    const column = (/** @type {string} */ at) => players.map(({ cells }) => (at && cells[Number(at)]) || "");
    const heading = this.list.table.headings[Number(this.by)] ?? "";
    return { schools: column(this.schoolColumn), categories: column(this.by).map((cell) => categoryOf(cell, heading)) };
  }

  nodes() {
    const { columnOptions, table } = this.list;
    const columns = columnOptions.filter((_, i) => !table.columns.includes(i)); // those that do not have the names
    const ways = [option("", "tournament.no_groups"), option(byLot, "tournament.by_lot")];
    for (const { value, label } of columns) ways.push({ value, label: say("tournament.by_column", { column: label }) });
    const schools = [option("", "tournament.no_schools"), ...columns];
    const schoolMenu = menu(schools, this.schoolColumn, (school) => Object.assign(this, { school }));
    return h(
      "div.row.fields",
      boundMenu("tournament.groups", ways, this, "by"),
      this.by && textField("tournament.group_size", this, "size", { type: "number", min: 2 }),
      columns.length > 0 && field("tournament.schools", schoolMenu),
    );
  }
}
