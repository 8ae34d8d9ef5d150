// Forms and their fields.

import { looks } from "../boards/looks.js";
import { viewOf } from "../flow.js";
import { gameName, say } from "../i18n.js";
import { link } from "../link.js";
import { h } from "../nodes.js";
import { update } from "../render.js";
import { familyCalled, start } from "../start.js";
import { latest } from "../transport.js";
import { option } from "./blocks.js";
import { Notice } from "./notice.js";

/** @typedef {api.Option & {about?: string}} Option */
/** @typedef {{label: string, options: Option[]}} OptionGroup */

/**
 * @param {(form: HTMLFormElement) => unknown} submit
 * @param {...Nodes} children
 */
export function form(submit, ...children) {
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    return submit(event.currentTarget);
  }
  return h("form", { onsubmit, novalidate: true }, children);
}

/**
 * @param {string} label The ID of a message.
 * @param {Nodes} control
 */
export const field = (label, control) => h("label.field", say(label), control);

/**
 * The attributes that keep a field and a property of some state the same.
 * @template {string | number} Key
 * @param {Record<Key, string>} state
 * @param {Key} key
 * @returns {Attributes}
 */
export const boundTo = (state, key) => ({
  value: state[key],
  oninput: (event) => {
    state[key] = event.target.value;
  },
});

/**
 * A field of one line, whose text is kept in a property of some state.
 * @template {string | number} Key
 * @param {string} label The ID of a message.
 * @param {Record<Key, string>} state
 * @param {Key} key
 * @param {Attributes} [attributes]
 */
export const textField = (label, state, key, attributes) =>
  field(label, h("input", { autocomplete: "off", ...boundTo(state, key), ...attributes }));

/** @type {(label: string, attributes: Attributes) => Nodes} A field into which some lines are pasted. */
export const pasteField = (label, attributes) =>
  field(label, h("textarea", { rows: 4, spellcheck: "false", ...attributes }));

/**
 * A field that hands over the files that are picked. It is then emptied, so that one can be picked again once mended.
 * @param {(...files: File[]) => Promise<unknown>} take
 * @param {Attributes} [attributes]
 */
export function filePicker(take, attributes) {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    if (target.files?.length) await take(...target.files);
    target.value = "";
  }
  return h("input", { type: "file", onchange, ...attributes });
}

/** @type {(label: string, picker: Nodes) => Nodes} A button that opens a file picker which is hidden. */
export function pickerButton(label, picker) {
  const open = (/** @type {any} */ event) => event.currentTarget.nextSibling.click();
  return [h("button", { type: "button", onclick: open }, say(label)), picker];
}

/** @param {api.Named[]} things */
export const optionsOf = (things) => things.map(({ id, name }) => ({ value: id, label: name }));

/** @type {(values: string[], labelOf: (value: string) => string) => Option[]} */
export const labelled = (values, labelOf) => values.map((value) => ({ value, label: labelOf(value) }));

/** @type {(item: Option | OptionGroup) => Nodes} */
function menuItem(item) {
  if ("options" in item) return h("optgroup", { label: item.label }, item.options.map(menuItem));
  return h("option", { value: item.value, "data-key": item.value }, item.label);
}

/**
 * @param {(Option | OptionGroup)[]} options
 * @param {string} chosen
 * @param {(value: string, menu: HTMLSelectElement) => unknown} changed
 * @param {Attributes} [attributes]
 */
export const menu = (options, chosen, changed, attributes) =>
  h(
    "select",
    { value: chosen, onchange: ({ target }) => changed(target.value, target), ...attributes },
    options.map(menuItem),
  );

/**
 * @param {Option[]} options
 * @param {Set<string>} ticked The values. It is edited, unless something else is to be done with a change.
 * @param {(value: string, on: boolean) => unknown} [changed]
 */
export function tickBoxes(options, ticked, changed = (value, on) => (on ? ticked.add(value) : ticked.delete(value))) {
  return options.map(({ value, label }) => {
    const onchange = (/** @type {any} */ event) => changed(value, event.target.checked);
    return h("label.ticked", h("input", { type: "checkbox", value, checked: ticked.has(value), onchange }), label);
  });
}

/**
 * A value if it is among some options, and else the first of them. What was stored may no longer be on offer.
 * @param {Option[]} options
 * @param {string} value
 */
export const offered = (options, value) => (options.find((each) => each.value === value) ?? options[0]).value;

/**
 * A group of radio buttons drawn as cards.
 * @param {string} legend
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} changed
 * @param {Nodes} [more] What goes under the cards.
 */
export function choices(legend, options, chosen, changed, more) {
  const cards = options.map(({ value, label, about }) =>
    h(
      "label.choice",
      { "data-key": value },
      h("input", { type: "radio", name: legend, value, checked: value === chosen, onchange: () => changed(value) }),
      h("span", h("strong", label), about && h("small", about)),
    ),
  );
  return h("fieldset", h("legend", legend), h("div.choices", cards), more);
}

/**
 * A choice that is kept in a property of some state. Its label is the ID of a message.
 * @typedef {<Key extends string>(label: string, all: Option[], state: Record<Key, string>, key: Key) => Nodes} Bound
 */

/** @type {Bound} */
export const boundChoices = (label, options, state, key) =>
  choices(say(label), options, state[key], (value) => Object.assign(state, { [key]: value }));

/** @type {Bound} The key is the menu's ID too, so a screen has one menu for each key. */
export function boundMenu(label, options, state, key) {
  const choose = (/** @type {string} */ value) => Object.assign(state, { [key]: value });
  return field(label, menu(options, state[key], choose, { id: key }));
}

/**
 * @param {string} chosen
 * @param {(family: string) => unknown} changed
 */
export function familyChoices(chosen, changed) {
  const options = start.families.map(({ name }) => ({ value: name, label: gameName(name) }));
  return choices(say("page.game"), options, chosen, changed);
}

/** Stands among a family's boards for one of any size. */
const anySize = "other";

/** The choice of a game: its family, and one of the family's boards or a size that is typed. */
export class BoardChoice {
  /** One of the family's variants, or anySize. */
  board = "";
  /** @type {string[]} The numbers as they are typed. */
  sizes = [];
  /** @type {api.About | undefined} The latest choice that was a game. */
  about = undefined;
  notice = new Notice();

  /**
   * @param {string} game The one to begin with. A name that is none of the family's boards stands for the first.
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.first = game;
    this.signal = signal;
    this.fresh = latest(signal);
    this.family = start.families[0];
    this.chooseFamily(game.split(":")[0]);
  }

  get sizer() {
    return looks[this.family.name].sizer;
  }

  /** The name of what is chosen, which may be no game. */
  get game() {
    return this.sizer && this.board === anySize ? this.sizer.nameOf(this.sizes) : this.board;
  }

  /** @param {string} name */
  chooseFamily(name) {
    this.family = familyCalled(name);
    this.sizes = this.sizer?.sizesOf(this.first) ?? [];
    const featured = offered(this.family.variants, this.first);
    const wasTyped = this.sizer && featured !== this.first && this.first.startsWith(`${this.family.name}:`);
    this.chooseBoard(wasTyped ? anySize : featured);
  }

  /** @param {string} board */
  chooseBoard(board) {
    this.board = board;
    this.check(this.fresh()); // while a size is typed, only the latest counts
  }

  /**
   * Returns the game that is chosen, or says what is wrong with its size.
   * @param {AbortSignal} [during]
   * @returns {Promise<api.About | undefined>}
   */
  async check(during = this.signal) {
    try {
      const view = await viewOf(link("play", { game: this.game }), during);
      this.about = view.game;
      this.notice.clear();
      update();
      return view.game;
    } catch (error) {
      this.notice.show(error);
    }
  }

  /** The family, and then its boards. */
  nodes() {
    return [familyChoices(this.family.name, (name) => this.chooseFamily(name)), this.boardNodes()];
  }

  /** The family's boards alone. */
  boardNodes() {
    const { family, sizer, board } = this;
    const options = sizer ? [...family.variants, option(anySize, "page.other_board")] : family.variants;
    const sizes = h("div", sizer && board === anySize && this.sizeFields(sizer));
    return [choices(say("page.board"), options, board, (other) => this.chooseBoard(other), sizes), this.notice.nodes()];
  }

  /** @param {Sizer} sizer */
  sizeFields({ labels, least, most }) {
    const limits = { type: "number", min: least, max: most, required: true };
    const fields = labels.map((label, i) => textField(label, this.sizes, i, limits));
    return h("div.row", { oninput: () => this.chooseBoard(anySize) }, fields);
  }
}
