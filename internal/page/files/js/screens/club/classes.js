// The list of classes, and how one class is doing.
import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { anchor, h } from "../../nodes.js";
import { field, form, textInput } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask, newKey } from "../../server.js";
import { entry, folded, frame, grid, pupilLink, remark, section } from "./frame.js";
import { NameList } from "./names.js";

/** @import {ClassPupil, Named, Need} from "api" */
/** @import {Visit} from "../../types.js" */

/** The form that makes a class, or renames one and adds to it. */
export class ClassForm {
  key = newKey();
  notice = new Notice();

  /**
   * @param {Named} group With no ID for a new one.
   * @param {AbortSignal} signal
   * @param {string} [next] The link to open once it is saved, if not the class's own.
   */
  constructor({ id, name }, signal, next) {
    this.next = next;
    this.id = id;
    this.name = name;
    this.signal = signal;
    this.names = new NameList(signal);
  }

  /** @param {HTMLFormElement} element */
  async submit(element) {
    if (!element.reportValidity()) return;
    const { id, key, name } = this;
    const rows = await this.names.chosen(id);
    const pupils = rows.map(({ name, listed }) => ({ name, listed }));
    const saved = await ask("saveClass", { id, key, name, pupils }, this.signal);
    go(this.next ?? link("class", { id: saved.id }));
  }

  nodes() {
    return form(
      (element) => this.notice.attemptOnce(() => this.submit(element)),
      field("club.class_name", textInput(this, "name", { required: true })),
      this.names.nodes("club.names", this.id),
      this.notice.nodes(),
      h("p", {}, h("button", { class: "primary" }, say(this.id ? "club.save" : "club.create_class"))),
    );
  }
}

/** @param {Named} group */
const classTile = ({ id, name }) => h("a", { class: "card tile-link", href: link("class", { id }) }, h("h2", {}, name));

/** @param {Visit} visit */
export async function classes({ signal, show }) {
  const { classes: all } = await ask("classes", {}, signal);
  const newClass = new ClassForm({ id: "", name: "" }, signal);
  show(() =>
    frame(
      "classes",
      say("club.classes"),
      all.length > 0 && h("div", { class: "tiles" }, all.map(classTile)),
      folded("club.new_class", all.length === 0, newClass.nodes()),
    ),
  );
}

/** @param {Need[]} needs */
function needsCard(needs) {
  const items = needs.map(({ lesson, pupils }) =>
    h(
      "li",
      {},
      entry(link("guide", { id: lesson.id }), h("strong", {}, lesson.name)),
      h("span", { class: "row" }, pupils.map(pupilLink)),
    ),
  );
  return section("club.needs", items.length > 0 ? h("ul", { class: "goals needs" }, items) : remark("club.no_needs"));
}

/** @param {ClassPupil[]} pupils */
function pupilsCard(pupils) {
  const headings = ["club.pupil", "course.heading", "club.games", "club.thrown", "page.puzzles", "homework.heading"];
  const rows = pupils.map(({ id, name, lessons, recent }) => [
    pupilLink({ id, name }),
    String(lessons),
    `${recent.won} / ${recent.won + recent.drawn + recent.lost}`,
    String(recent.thrown),
    `${recent.solved} / ${recent.solved + recent.missed}`,
    String(recent.homework),
  ]);
  return section("club.pupils", grid("club.pupils", headings, rows), remark("club.about_pupils"));
}

/** @param {Visit} visit */
export async function oneClass({ params, signal, show }) {
  const id = params.get("id") ?? "";
  const group = await ask("class", { id }, signal);
  const editing = new ClassForm({ id, name: group.name }, signal);

  show(() =>
    frame(
      "classes",
      group.name,
      h(
        "div",
        { class: "row" },
        anchor(say("club.print_cards"), link("cards", { class: id })),
        anchor(say("homework.heading"), link("prepare", { class: id })),
        anchor(say("club.report"), link("term", { class: id })),
      ),
      h("div", { class: "stack" }, needsCard(group.needs), pupilsCard(group.pupils)),
      folded("club.edit_class", group.pupils.length === 0, editing.nodes()),
      h("p", {}, h("a", { class: "button danger", href: link("erase", { class: id }) }, say("club.erase_class"))),
    ),
  );
}
