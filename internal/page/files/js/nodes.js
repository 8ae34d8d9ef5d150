// Nodes are plain data that describe a part of the page. Only render.js turns them into elements, and text only ever
// enters the page as text or as an attribute's value.

import { say } from "./i18n.js";

/** @typedef {(event: any) => unknown} Listener */

/**
 * An attribute that is undefined or false is left out, though an `aria-` one that is false is written. Some names
 * mean more:
 * - `class` adds to the classes that follow the tag's name.
 * - `onclick` and the like are listeners. No click reaches an element that is `aria-disabled`.
 * - `onshown` is given the element when it enters the page, and again whenever its `data-showing` changes. It is for
 *   what nodes cannot describe, such as scrolling.
 * - `data-key` says which element this is, where its place among its siblings does not. A new key makes a new element.
 * - `value`, `checked`, `selected` and `open` are the user's to change. They are set again only when the screen gives
 *   a different one from the last time.
 * @typedef {Record<string, string | number | boolean | undefined | Listener>} Attributes
 */

/** @typedef {{tag: string, isSVG: boolean, attributes: Attributes, children: Nodes[]}} Tag */

/** @typedef {Tag | string | null | undefined | false | NodeList} Nodes What is not a tag or a text is left out. */
/** @typedef {Nodes[]} NodeList */

/**
 * The name of a tag, and then any classes, as in "p.quiet".
 * @template {string} Name
 * @typedef {Name | `${Name}.${string}`} Selector
 */

/** @typedef {[Attributes | Nodes, ...Nodes[]] | []} Content The attributes, if there are any, and then the children. */

/**
 * @param {any} value
 * @returns {value is Attributes}
 */
const isAttributes = (value) => value?.constructor === Object && !value.tag;

/**
 * @param {string} selector
 * @param {boolean} isSVG
 * @param {Content} content
 * @returns {Tag}
 */
function element(selector, isSVG, [first, ...children]) {
  if (!isAttributes(first)) return element(selector, isSVG, [{}, first, ...children]);
  const [tag, ...classes] = selector.split(".");
  if (first.class) classes.push(String(first.class));
  return { tag, isSVG, attributes: { ...first, class: classes.join(" ") || undefined }, children };
}

/** @type {(selector: Selector<keyof HTMLElementTagNameMap>, ...content: Content) => Tag} */
export const h = (selector, ...content) => element(selector, false, content);

/** @type {(selector: Selector<keyof SVGElementTagNameMap>, ...content: Content) => Tag} */
export const svg = (selector, ...content) => element(selector, true, content);

/** @typedef {(label: string, onclick: () => unknown, attributes?: Attributes) => Tag} Button */
/** @typedef {(label: string, href: string, attributes?: Attributes) => Tag} Anchor A link that looks like a button. */

// The labels of these two are words, which may be a user's.

/** @type {Button} */
export const buttonSaying = (label, onclick, attributes) =>
  h("button", { type: "button", "data-key": label, onclick, ...attributes }, label);

/** @type {Anchor} */
export const anchorSaying = (label, href, attributes) =>
  h("a.button", { "data-key": label, href, ...attributes }, label);

// The labels of these two are the IDs of messages.

/** @type {Button} */
export const button = (label, onclick, attributes) => buttonSaying(say(label), onclick, attributes);

/** @type {Anchor} */
export const anchor = (label, href, attributes) => anchorSaying(say(label), href, attributes);
