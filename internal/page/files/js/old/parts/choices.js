import { fill, h } from "../../dom.js";
import { viewOf } from "../../flow.js";
import { say } from "../../i18n.js";
import { link } from "../../link.js";
import { looks } from "../boards/looks.js";
import { createNotice, latest } from "./notice.js";

/** @import {Start} from "api" */
/** @typedef {{value: string, label: string, about?: string}} Option */

let groups = 0;

/**
 * A group of radio buttons drawn as cards.
 * @param {string} legend
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => void} changed Also told the first choice.
 */
export function choices(legend, options, chosen, changed) {
  const name = `choice-${groups++}`;
  const first = options.some(({ value }) => value === chosen) ? chosen : options[0].value;
  const cards = options.map(({ value, label, about }) =>
    h(
      "label",
      { class: "choice" },
      h("input", { type: "radio", name, value, checked: value === first, onchange: () => changed(value) }),
      h("span", {}, h("strong", {}, label), about && h("small", {}, about)),
    ),
  );
  changed(first);
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices" }, cards));
}

/**
 * Chooses a board of one family, or any size if the family allows that.
 * @param {Start["families"][number]} family
 * @param {string} chosen
 * @param {(game: string) => void} changed
 */
export function boardChoices(family, chosen, changed) {
  const { sizer } = looks[family.name];
  const options = [...family.variants];
  const custom = sizer && chosen.startsWith(`${family.name}:`) && !options.some(({ value }) => value === chosen);
  if (sizer) options.push({ value: "other", label: say("page.other_board") });
  const size = h("div");
  const group = choices(say("page.board"), options, custom ? "other" : chosen, (value) => {
    fill(size, value === "other" && sizer?.(changed, chosen));
    if (value !== "other") changed(value);
  });
  group.append(size);
  return group;
}

/**
 * Chooses a family, and then its board.
 * @param {Start} start
 * @param {string} chosen
 * @param {(game: string) => void} changed
 */
export function gameChoices({ families }, chosen, changed) {
  const boards = h("div");
  const options = families.map(({ name }) => ({ value: name, label: say(`${name}.title`) }));
  const group = choices(say("page.game"), options, chosen.split(":")[0], (value) => {
    fill(
      boards,
      families.filter(({ name }) => name === value).map((family) => boardChoices(family, chosen, changed)),
    );
  });
  return [group, boards];
}

/**
 * A place under the choice of a board, which says what is wrong with its size.
 * @param {AbortSignal} signal
 */
export function createBoardCheck(signal) {
  const [notice, fresh] = [createNotice(), latest(signal)];
  /**
   * @param {string} game
   * @param {AbortSignal} during
   * @returns {Promise<import("api").About | undefined>}
   */
  async function check(game, during = signal) {
    try {
      const view = await viewOf(link("play", { game }), during);
      notice.clear();
      return view.game;
    } catch (error) {
      notice.show(error);
    }
  }
  // While a size is typed, only the latest counts.
  return { element: notice.element, check, preview: (/** @type {string} */ game) => check(game, fresh()) };
}

/**
 * @param {() => unknown} submit
 * @param {Parameters<typeof fill>[1][]} children
 */
export function form(submit, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  return h("form", { onsubmit, novalidate: true }, ...children);
}
