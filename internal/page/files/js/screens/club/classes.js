// The list of classes, and how one class is doing.

import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { anchor, h } from "../../nodes.js";
import { folded, remark, section, submitButton } from "../../parts/blocks.js";
import { form, textField } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { newKey } from "../../server.js";
import { danger, entry, frame, grid, pupilLink } from "./frame.js";
import { NameList } from "./names.js";

/**
 * The form that makes a class, or renames one and adds to it.
 * @param {ClubVisit} visit
 * @param {{id?: string, name?: string, next?: string}} [group] With the link to open afterwards, if not its own.
 */
export function classForm({ ask, signal }, { id = "", name = "", next } = {}) {
  const request = { id, name, key: newKey() };
  const names = new NameList(signal, id);
  const notice = new Notice();

  /** @param {HTMLFormElement} element */
  async function submit(element) {
    if (!element.reportValidity()) return;
    await names.read(); // a name may have been typed since
    const pupils = names.ticked.map(({ name, listed }) => ({ name, listed }));
    const saved = await ask("saveClass", { ...request, pupils });
    go(next ?? link("class", saved));
  }

  return () =>
    form(
      (element) => notice.attemptOnce(() => submit(element)),
      textField("club.class_name", request, "name", { required: true }),
      names.nodes("club.names"),
      notice.nodes(),
      h("p", submitButton(id ? "club.save" : "club.create_class")),
    );
}

/** @param {ClubVisit} visit */
export async function classes(visit) {
  const all = await visit.ask("classes");
  const tiles = all.map(({ id, name }) => h("a.card.tile-link", { href: link("class", { id }) }, h("h2", name)));
  const newClass = classForm(visit);
  visit.show(() =>
    frame(
      "classes",
      say("club.classes"),
      all.length > 0 && h("div.tiles", tiles),
      folded("club.new_class", all.length === 0, newClass()),
    ),
  );
}

/** @param {api.Need[]} needs */
function needsCard(needs) {
  const items = needs.map(({ lesson, pupils }) =>
    h("li", entry(link("guide", { id: lesson.id }), h("strong", lesson.name)), h("span.row", pupils.map(pupilLink))),
  );
  return section("club.needs", items.length > 0 ? h("ul.goals.needs", items) : remark("club.no_needs"));
}

/** @param {api.ClassPupil[]} pupils */
function pupilsCard(pupils) {
  const table = grid("club.pupils", pupils, {
    "club.pupil": pupilLink,
    "course.heading": ({ lessons }) => lessons,
    "club.games": ({ recent }) => `${recent.won} / ${recent.won + recent.drawn + recent.lost}`,
    "club.thrown": ({ recent }) => recent.thrown,
    "page.puzzles": ({ recent }) => `${recent.solved} / ${recent.solved + recent.missed}`,
    "homework.heading": ({ recent }) => recent.homework,
  });
  return section("club.pupils", table, remark("club.about_pupils"));
}

/** @param {ClubVisit} visit */
export async function oneClass(visit) {
  const { id, ask, show } = visit;
  const group = await ask("class", { id });
  const editing = classForm(visit, { id, name: group.name });

  show(() =>
    frame(
      "classes",
      group.name,
      h(
        "div.row",
        anchor("club.print_cards", link("cards", { class: id })),
        anchor("homework.heading", link("prepare", { class: id })),
        anchor("club.report", link("term", { class: id })),
      ),
      h("div.stack", needsCard(group.needs), pupilsCard(group.pupils)),
      folded("club.edit_class", group.pupils.length === 0, editing()),
      h("p", anchor("club.erase_class", link("erase", { class: id }), danger)),
    ),
  );
}
