// Text only ever enters the page through these functions, as text nodes and attributes.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/**
 * Sets attributes; one called "onclick" or the like adds a listener.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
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
export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

/**
 * Fills an element anew. If the focus was inside, it stays on the control with the same
 * data-key, or else on the first there is.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function refill(element, ...children) {
  const focused = document.activeElement;
  const inside = element.contains(focused);
  fill(element, ...children);
  if (!inside) return;
  const controls = [...element.querySelectorAll("button:not(:disabled), a, input")];
  const key = focused?.getAttribute("data-key");
  const next =
    controls.find((control) => control === focused || (key && control.getAttribute("data-key") === key)) ?? controls[0];
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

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
