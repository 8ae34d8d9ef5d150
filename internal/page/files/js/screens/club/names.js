// A list of names, pasted or from a file, as a table in which the teacher has the last word.

import { base64Of, largestFile } from "../../browser.js";
import { say, sentence } from "../../i18n.js";
import { h } from "../../nodes.js";
import { option, remark } from "../../parts/blocks.js";
import { field, filePicker, menu, pasteField } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask } from "../../server.js";
import { latest, Refusal } from "../../transport.js";
import { scrollingTable } from "./frame.js";

/** @param {api.NameRow} row */
function remarkOn({ name, known, problem }) {
  if (known) return known === name ? say("club.name_known") : say("club.name_known_as", { name: known });
  return name && problem && sentence(problem);
}

/** @type {api.Names} */
const noTable = { sheets: [], headings: [], columns: [], rows: [] };

/** @param {string[]} labels */
const numbered = (labels) => labels.map((label, i) => ({ value: String(i), label }));

export class NameList {
  /** @type {Partial<api.NamesRequest>} A pasted list, or a file in base64. */
  source = {};
  fileName = "";
  /** @type {Record<string, string>} The names that the teacher typed, by row. */
  edits = {};
  /** @type {Record<string, boolean>} The rows that the teacher ticked or unticked. */
  ticks = {};
  /** What the server made of all that. */
  table = noTable;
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

  /** Each column goes by its heading, or by its number where the list has none. */
  get columnOptions() {
    return numbered(this.table.headings.map((heading, i) => heading || say("club.column", { number: i + 1 })));
  }

  /** The table's rows, as the teacher has ticked them. */
  get rows() {
    return this.table.rows.map((row, i) => ({ ...row, ticked: !row.problem && (this.ticks[i] ?? row.ticked) }));
  }

  get ticked() {
    return this.rows.filter((row) => row.ticked);
  }

  async read(during = this.signal) {
    const request = { class: this.classID, list: "", ...this.source, edits: this.edits };
    this.table = request.file || request.list.trim() ? await ask("readNames", request, during) : noTable;
  }

  refresh() {
    return this.notice.attempt(() => this.read(this.fresh()));
  }

  /**
   * Starts again from another list, in which the rows are no longer the same.
   * @param {NameList["source"]} source
   */
  take(source, fileName = "") {
    Object.assign(this, { source, fileName, edits: {}, ticks: {}, table: noTable });
    return this.refresh();
  }

  /** @param {File} file */
  async takeFile(file) {
    if (file.size > largestFile) return this.notice.show(new Refusal({ message: say("club.list_too_large") }));
    await this.take({ file: await base64Of(file) }, file.name);
    if (this.notice.failure) Object.assign(this, { source: {}, fileName: "" }); // or it would hold the form up
  }

  /** @param {string[]} columns An empty one is none. */
  chooseColumns(columns) {
    this.source.columns = columns.filter(Boolean).map(Number);
    Object.assign(this, { edits: {}, ticks: {} });
    return this.refresh();
  }

  menus() {
    const { columnOptions: options, table, source } = this;
    const [names = "", surnames = ""] = table.columns.map(String);
    const orNone = [option("", "club.same_column"), ...options.filter(({ value }) => value !== names)];
    const sheetMenu = menu(numbered(table.sheets), String(source.sheet ?? 0), (sheet) =>
      this.take({ file: source.file, sheet: Number(sheet) }, this.fileName),
    );
    const namesMenu = menu(options, names, (chosen) => this.chooseColumns([chosen]));
    const surnamesMenu = menu(orNone, surnames, (chosen) => this.chooseColumns([names, chosen]));
    return h(
      "div.row.fields",
      table.sheets.length > 1 && field("club.sheet", sheetMenu),
      options.length > 1 && [field("club.names_column", namesMenu), field("club.surnames_column", surnamesMenu)],
    );
  }

  /**
   * @param {api.NameRow} row
   * @param {number} i
   */
  rowNodes(row, i) {
    const box = h("input", {
      type: "checkbox",
      checked: row.ticked,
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
      { "data-ticked": row.ticked, "data-problem": Boolean(row.problem) && !row.known },
      h("td", h("label.ticked", box)),
      h("td", name, h("small", remarkOn(row))),
      row.cells.map((cell, column) => h("td", { "data-names": this.table.columns.includes(column) }, cell)),
    );
  }

  summary() {
    const left = this.rows.filter((row) => !row.ticked);
    const known = left.filter((row) => row.known).length;
    const others = left.length - known;
    const sentences = [
      say("club.names_found", { count: this.ticked.length }),
      known > 0 && say("club.names_known", { count: known }),
      others > 0 && say("club.rows_left_out", { count: others }),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /** @param {string} label The ID of a message. */
  nodes(label) {
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => this.take({ list: target.value });
    const picker = filePicker((file) => this.takeFile(file), { accept: ".xlsx,.csv,.tsv,.txt" });
    const headings = [say("club.take"), say("club.listed_name"), ...this.columnOptions.map(({ label }) => label)];
    const rows = this.rows.map((row, i) => this.rowNodes(row, i));
    return h(
      "div.name-list",
      pasteField(label, { value: this.source.list ?? "", oninput }),
      remark("club.about_names"),
      h("p.row", h("label.button", say("club.names_file"), picker), this.fileName),
      this.notice.nodes(),
      h("p", { "aria-live": "polite" }, this.table !== noTable && this.summary()),
      rows.length > 0 && [this.menus(), scrollingTable("club.the_list", headings, rows, "name-table")],
    );
  }
}
