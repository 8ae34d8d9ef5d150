// A list of names, pasted or from a file, as a table in which the teacher has the last word.

import { base64Of } from "../../browser.js";
import { say, sentence } from "../../i18n.js";
import { h } from "../../nodes.js";
import { option, remark } from "../../parts/blocks.js";
import { field, filePicker, menu } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask } from "../../server.js";
import { latest } from "../../transport.js";
import { scrollingTable } from "./frame.js";

/** @import {NameRow, Names} from "api" */

/** The server refuses a larger request, and no list of names needs one. */
const largestFile = 1 << 20;

/** @param {NameRow} row */
function remarkOn({ name, known, problem }) {
  if (known) return known === name ? say("club.name_known") : say("club.name_known_as", { name: known });
  return name && problem && sentence(problem);
}

export class NameList {
  text = "";
  /** In base64. A file takes the place of the text. */
  file = "";
  fileName = "";
  sheet = 0;
  /** @type {number[]} Empty until the teacher chooses. */
  columns = [];
  /** @type {Record<string, string>} The names that the teacher typed, by row. */
  edits = {};
  /** @type {Record<string, boolean>} The rows that the teacher ticked or unticked. */
  ticks = {};
  /** @type {Names | null} */
  table = null;
  notice = new Notice();

  /**
   * @param {AbortSignal} signal
   * @param {string} classID That of the class whose pupils are known already, or empty for none.
   */
  constructor(signal, classID) {
    this.classID = classID;
    this.signal = signal;
    this.fresh = latest(signal);
  }

  /** The heading of each cell, which is its column's number where the list has none. */
  get headings() {
    return (this.table?.headings ?? []).map((heading, i) => heading || say("club.column", { number: i + 1 }));
  }

  /** Returns the rows that are ticked. */
  async chosen() {
    await this.read(this.signal); // a name may have been typed since
    return this.tickedRows();
  }

  tickedRows() {
    return (this.table?.rows ?? []).filter((row, i) => this.isTicked(row, i));
  }

  /**
   * @param {NameRow} row
   * @param {number} i
   */
  isTicked(row, i) {
    return !row.problem && (this.ticks[i] ?? row.ticked);
  }

  /** @param {AbortSignal} during */
  async read(during) {
    const { classID, text, file, sheet, columns, edits } = this;
    const request = { class: classID, list: text, file, sheet, columns, edits };
    this.table = file || text.trim() ? await ask("readNames", request, during) : null;
  }

  refresh() {
    return this.notice.attempt(() => this.read(this.fresh()));
  }

  /**
   * Starts again from another list, in which the rows are no longer the same.
   * @param {{text?: string, file?: string, fileName?: string, sheet?: number}} source
   */
  async take({ text = "", file = "", fileName = "", sheet = 0 }) {
    Object.assign(this, { text, file, fileName, sheet, columns: [], edits: {}, ticks: {}, table: null });
    await this.refresh();
  }

  /** @param {File} file */
  async takeFile(file) {
    if (file.size > largestFile) {
      this.notice.failure = { cause: say("club.list_too_large"), remedy: null };
      return;
    }
    await this.take({ file: await base64Of(file), fileName: file.name });
    if (this.notice.failure) Object.assign(this, { file: "", fileName: "" }); // or it would hold the form up
  }

  /** @param {string[]} columns An empty one is none. */
  chooseColumns(columns) {
    Object.assign(this, { columns: columns.filter(Boolean).map(Number), edits: {}, ticks: {} });
    return this.refresh();
  }

  /** @param {Names} table */
  menus({ sheets, columns }) {
    const numbered = (/** @type {string[]} */ labels) => labels.map((label, i) => ({ value: String(i), label }));
    const [names = "", surnames = ""] = columns.map(String);
    const options = numbered(this.headings);
    const orNone = [option("", "club.same_column"), ...options.filter(({ value }) => value !== names)];
    const { file, fileName } = this;
    const sheetMenu = menu(numbered(sheets), String(this.sheet), (sheet) =>
      this.take({ file, fileName, sheet: Number(sheet) }),
    );
    const namesMenu = menu(options, names, (chosen) => this.chooseColumns([chosen]));
    const surnamesMenu = menu(orNone, surnames, (chosen) => this.chooseColumns([names, chosen]));
    return h(
      "div.row.fields",
      sheets.length > 1 && field("club.sheet", sheetMenu),
      options.length > 1 && [field("club.names_column", namesMenu), field("club.surnames_column", surnamesMenu)],
    );
  }

  /**
   * @param {NameRow} row
   * @param {number} i
   * @param {number[]} columns Those that the names come from.
   */
  rowNodes(row, i, columns) {
    const ticked = this.isTicked(row, i);
    const box = h("input", {
      type: "checkbox",
      checked: ticked,
      disabled: Boolean(row.problem),
      "aria-label": say("club.take_row", { number: i + 1 }),
      onchange: ({ target }) => {
        this.ticks[i] = target.checked;
      },
    });
    const name = h("input", {
      value: this.edits[i] ?? row.name,
      autocomplete: "off",
      spellcheck: "false",
      "aria-label": say("club.name_in_row", { number: i + 1 }),
      oninput: ({ target }) => {
        this.edits[i] = target.value;
        return this.refresh();
      },
      // Enter ends the name, and must not send the whole form.
      onkeydown: (event) => event.key === "Enter" && event.preventDefault(),
    });
    return h(
      "tr",
      { "data-ticked": ticked, "data-problem": Boolean(row.problem) && !row.known },
      h("td", h("label.ticked", box)),
      h("td", name, h("small", remarkOn(row))),
      row.cells.map((cell, column) => h("td", { "data-names": columns.includes(column) }, cell)),
    );
  }

  /** @param {Names} table */
  tableNodes({ rows, columns }) {
    const headings = [say("club.take"), say("club.listed_name"), ...this.headings];
    const body = rows.map((row, i) => this.rowNodes(row, i, columns));
    return scrollingTable("club.the_list", headings, body, "tabular name-table");
  }

  /** @param {Names} table */
  summary({ rows }) {
    const taken = this.tickedRows().length;
    const left = rows.filter((row, i) => !this.isTicked(row, i));
    const known = left.filter((row) => row.known).length;
    const others = left.length - known;
    const sentences = [
      say("club.names_found", { count: taken }),
      known > 0 && say("club.names_known", { count: known }),
      others > 0 && say("club.rows_left_out", { count: others }),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /** @param {string} label The ID of a message. */
  nodes(label) {
    const { table } = this;
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => this.take({ text: target.value });
    const picker = filePicker((file) => this.takeFile(file), { accept: ".xlsx,.csv,.tsv,.txt" });
    return h(
      "div.name-list",
      field(label, h("textarea", { rows: 4, spellcheck: "false", value: this.text, oninput })),
      remark("club.about_names"),
      h("p.row", h("label.button", say("club.names_file"), picker), this.fileName),
      this.notice.nodes(),
      h("p", { "aria-live": "polite" }, table && this.summary(table)),
      table && table.rows.length > 0 && [this.menus(table), this.tableNodes(table)],
    );
  }
}
