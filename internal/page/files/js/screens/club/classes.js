import { anchor, button, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { form } from "../../old/parts/choices.js";
import { createNotice } from "../../old/parts/notice.js";
import { redraw } from "../../redraw.js";
import { ask, newKey } from "../../server.js";
import { field, folded, frame, grid, section } from "./frame.js";
import { handIn } from "./hand_in.js";
import { createNameList } from "./names.js";

/** @import {Class, Named} from "api" */
/** @import {Visit} from "../../types.js" */

/**
 * Makes a class, or renames one and adds to it.
 * @param {Named} group With no ID for a new one.
 * @param {AbortSignal} signal
 */
function classForm({ id, name }, signal) {
  const [notice, key, names] = [createNotice(), newKey(), createNameList("club.names", () => id, signal)];
  const title = h("input", { value: name, required: true, autocomplete: "off" });
  async function save() {
    if (!title.reportValidity()) return;
    const saved = await ask("saveClass", { id, key, name: title.value, list: names.text.value }, signal);
    go(link("class", { id: saved.id }));
  }
  const submit = h("p", {}, h("button", { class: "primary" }, say(id ? "club.save" : "club.create_class")));
  return form(() => notice.attemptOnce(save), field("club.class_name", title), names.element, notice.element, submit);
}

/** @param {Visit} visit */
export async function classes({ root, signal }) {
  const hall = await ask("hall", {}, signal);
  const tiles = hall.classes.map(({ id, name }) =>
    h("a", { class: "card tile-link", href: link("class", { id }) }, h("h2", {}, name)),
  );
  frame(
    root,
    "classes",
    say("club.classes"),
    tiles.length > 0 && h("div", { class: "tiles" }, tiles),
    folded("club.new_class", tiles.length === 0, classForm({ id: "", name: "" }, signal)),
  );
}

/** @param {Named} pupil */
const pupilLink = ({ id, name }) => h("a", { class: "entry", href: link("pupil", { id }) }, name);

/** @param {Class} group */
function overview({ needs, pupils }) {
  const ideas = needs.map(({ lesson, pupils }) =>
    h(
      "li",
      {},
      h("a", { class: "entry", href: link("guide", { id: lesson.id }) }, h("strong", {}, lesson.name)),
      h("span", { class: "row" }, pupils.map(pupilLink)),
    ),
  );
  const columns = ["club.pupil", "course.heading", "club.games", "club.thrown", "page.puzzles", "homework.heading"];
  const rows = pupils.map(({ id, name, lessons, recent }) => [
    pupilLink({ id, name }),
    String(lessons),
    `${recent.won} / ${recent.won + recent.drawn + recent.lost}`,
    String(recent.thrown),
    `${recent.solved} / ${recent.solved + recent.missed}`,
    String(recent.homework),
  ]);
  return [
    section(
      "club.needs",
      ideas.length ? h("ul", { class: "goals needs" }, ideas) : h("p", { class: "quiet" }, say("club.no_needs")),
    ),
    section(
      "club.pupils",
      grid(
        say("club.pupils"),
        columns.map((id) => say(id)),
        rows,
      ),
      h("p", { class: "quiet" }, say("club.about_pupils")),
    ),
  ];
}

/** @param {Visit} visit */
export async function klass({ root, params, signal }) {
  const id = params.get("id") ?? "";
  const group = await ask("class", { id }, signal);
  const [notice, shown] = [createNotice(), h("div", { class: "stack" }, overview(group))];
  async function erase() {
    if (!confirm(say("club.sure_erase_class", { name: group.name }))) return;
    await ask("eraseClass", { id }, signal);
    location.replace(link("classes"));
  }
  const refresh = async () => redraw(shown, overview(await ask("class", { id }, signal)));
  frame(
    root,
    "classes",
    group.name,
    h(
      "div",
      { class: "row" },
      anchor(say("club.print_cards"), link("cards", { class: id })),
      anchor(say("club.set_homework"), link("teach")),
    ),
    shown,
    folded("club.hand_in", false, handIn(id, group.pupils, refresh, signal)),
    folded("club.edit_class", group.pupils.length === 0, classForm({ id, name: group.name }, signal)),
    h(
      "p",
      {},
      button(say("club.erase_class"), () => notice.attemptOnce(erase), { class: "danger" }),
    ),
    notice.element,
  );
}
