// Text only ever enters the page through these functions, as text nodes and attributes.
import { release } from "./render.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @param {(Child | Child[])[]} children */
export const nodesOf = (children) =>
  children
    .flat()
    .flatMap((child) => (child ? [typeof child === "string" ? document.createTextNode(child) : child] : []));

/**
 * Replaces an element's content. What is drawn again and again goes through redraw instead.
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  release(element);
  element.replaceChildren(...nodesOf(children));
  return element;
}

/** @type {WeakMap<EventTarget, Record<string, (event: Event) => unknown>>} */
const listeners = new WeakMap();

/**
 * @this {Element}
 * @param {Event} event
 */
function dispatch(event) {
  if (event.type !== "click" || this.getAttribute("aria-disabled") !== "true")
    listeners.get(this)?.[event.type]?.(event);
}

/**
 * @param {Element} element
 * @param {Record<string, (event: Event) => unknown>} byType
 */
function setListeners(element, byType) {
  listeners.set(element, byType);
  for (const type of Object.keys(byType)) element.addEventListener(type, dispatch);
}

/**
 * @param {Element} from
 * @param {Element} to
 */
export const copyListeners = (from, to) => setListeners(to, listeners.get(from) ?? {});

/**
 * Sets attributes. One called "onclick" or the like is a listener, and no click reaches an
 * element that is aria-disabled.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") setListeners(element, { ...listeners.get(element), [name.slice(2)]: value });
    else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export const h = (tag, attributes = {}, ...children) => fill(set(document.createElement(tag), attributes), ...children);

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElement}
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", "data-key": label, onclick, ...attributes }, label);

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 */
export const anchor = (label, href) => h("a", { class: "button", "data-key": label, href, draggable: "false" }, label);

/**
 * Changes a text only if it differs, so that a screen reader does not repeat it.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const link = h("a", { href: URL.createObjectURL(content), download: name });
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * Listens to the whole document until a signal ends.
 * @template {keyof DocumentEventMap} T
 * @param {T} type
 * @param {(event: DocumentEventMap[T]) => void} listener
 * @param {AbortSignal} signal
 */
export function listen(type, listener, signal) {
  document.addEventListener(type, listener);
  signal.addEventListener("abort", () => document.removeEventListener(type, listener));
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
