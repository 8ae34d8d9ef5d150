// The one way in which the page changes. A screen is a function from its state to its nodes, and update makes the
// page like them. It changes the elements that are there, so focus, typed text and scroll stay as they are, and a
// control never vanishes under a finger.

/** @import {Tag} from "./nodes.js" */

/**
 * A node of the page, and the tag or text that it was last made to be like.
 * @typedef {object} Drawn
 * @property {string} identity The same from one update to the next, for the same node.
 * @property {Tag | string} model
 * @property {ChildNode} node
 * @property {Drawn[]} children
 * @property {(event: Event) => void} handleEvent Makes it a listener of its own node.
 */

/** @type {Map<Element, {screen: () => Nodes, children: Drawn[]}>} */
const roots = new Map();

/** @type {WeakMap<Node, string>} */
const identities = new WeakMap();

/**
 * Names a node's place on its screen, which is the same when that screen is opened again.
 * @param {Node | null} node
 * @returns {string}
 */
export const placeOf = (node) => (node ? `${placeOf(node.parentNode)}/${identities.get(node) ?? ""}` : "");

/** @type {(() => unknown)[]} What must wait until the whole page is up to date. */
let afterwards = [];
let updating = false;
let outdated = false;

/**
 * Makes an element show a screen from now on, in place of what it had.
 * @param {Element} root
 * @param {() => Nodes} screen
 */
export function show(root, screen) {
  root.replaceChildren();
  roots.set(root, { screen, children: [] });
  update();
}

/**
 * Brings the page up to date. This is done after every listener, and again when a listener's promise settles, so only
 * a change of state that has another cause, such as a timer or a socket, needs to call it.
 */
export function update() {
  outdated = true;
  // Moving the focus calls listeners in the middle of an update, which then goes round again.
  if (updating) return;
  updating = true;
  try {
    while (outdated) {
      outdated = false;
      afterwards = [];
      for (const [root, shown] of roots) shown.children = drawChildren(root, shown.children, shown.screen());
      for (const step of afterwards) step();
    }
  } finally {
    updating = false;
  }
}

/**
 * Lists the tags and texts among some nodes. One with no key is known by its place, in which what is left out counts
 * too, so that a part that comes and goes does not disturb those after it.
 * @param {Nodes} nodes
 * @param {string} [place]
 * @returns {{identity: string, model: Tag | string}[]}
 */
export function identify(nodes, place = "") {
  if (!nodes) return [];
  if (Array.isArray(nodes)) return nodes.flatMap((each, i) => identify(each, `${place}.${i}`));
  if (typeof nodes === "string") return [{ identity: `text at ${place}`, model: nodes }];
  const key = nodes.attributes["data-key"];
  return [{ identity: key === undefined ? `${nodes.tag} at ${place}` : `${nodes.tag} called ${key}`, model: nodes }];
}

/**
 * @param {Element} parent
 * @param {Drawn[]} before
 * @param {Nodes} nodes
 * @returns {Drawn[]}
 */
function drawChildren(parent, before, nodes) {
  /** @type {Map<string, Drawn[]>} Siblings may share a key, as two buttons with one label do. */
  const unused = new Map();
  for (const drawn of before) unused.set(drawn.identity, [...(unused.get(drawn.identity) ?? []), drawn]);

  const children = identify(nodes).map(({ identity, model }) => {
    const drawn = unused.get(identity)?.shift() ?? create(identity, model);
    identities.set(drawn.node, identity);
    draw(drawn, model);
    return drawn;
  });
  for (const { node } of [...unused.values()].flat()) {
    if (node.contains(document.activeElement)) afterwards.push(() => focusFirstControl(parent));
    node.remove();
  }
  let next = parent.firstChild;
  for (const { node } of children) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return children;
}

/** @param {Element} parent */
function focusFirstControl(parent) {
  const control = parent.querySelector("button, a, input");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/**
 * Makes an empty node of a model's kind.
 * @param {string} identity
 * @param {Tag | string} model
 * @returns {Drawn}
 */
function create(identity, model) {
  if (typeof model === "string") return { identity, model: "", node: new Text(), children: [], handleEvent };
  const { tag, isSVG } = model;
  const node = isSVG ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  if (node instanceof HTMLAnchorElement) node.draggable = false; // or a click that slips would be lost
  return { identity, model: { tag, isSVG, attributes: {}, children: [] }, node, children: [], handleEvent };
}

/**
 * Makes a node like its new model. A model that is the very same as the last costs nothing.
 * @param {Drawn} drawn
 * @param {Tag | string} model
 */
function draw(drawn, model) {
  const before = drawn.model;
  if (model === before) return;
  drawn.model = model;
  if (typeof model === "string" || typeof before === "string") {
    drawn.node.nodeValue = String(model);
    return;
  }
  const element = /** @type {HTMLElement} */ (drawn.node);
  const names = Object.keys({ ...before.attributes, ...model.attributes });
  const changed = names.filter((name) => model.attributes[name] !== before.attributes[name]);
  for (const name of changed) {
    if (name.startsWith("on"))
      element.addEventListener(name.slice(2), drawn); // adding it again does nothing
    else setAttribute(element, name, model.attributes[name]);
  }
  drawn.children = drawChildren(element, drawn.children, model.children);
  // This comes after the children, since a menu's value must be one of its options.
  for (const name of changed) setField(element, name, model.attributes[name]);
  const { onshown } = model.attributes;
  const showsAnew = !before.attributes.onshown || changed.includes("data-showing");
  if (typeof onshown === "function" && showsAnew) afterwards.push(() => onshown(element));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const absent = value === undefined || (value === false && !name.startsWith("aria-"));
  if (absent) element.removeAttribute(name);
  else if (name === "style")
    element.style.cssText = String(value); // the page's policy forbids the attribute
  else element.setAttribute(name, String(value));
}

/**
 * Sets what a field shows, which no longer follows its attributes once the user has touched it.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setField(element, name, value) {
  if (name === "checked" || name === "selected") Object.assign(element, { [name]: Boolean(value) });
  if (name !== "value" || !element.matches("input, select, textarea")) return;
  const field = /** @type {HTMLInputElement} */ (element);
  const text = String(value ?? "");
  if (field.value !== text) field.value = text; // or else the caret would jump
}

/**
 * Calls the listener that a node's latest model has for an event.
 * @this {Drawn}
 * @param {Event} event
 */
function handleEvent(event) {
  const { attributes } = /** @type {Tag} */ (this.model);
  const listener = attributes[`on${event.type}`];
  const blocked = event.type === "click" && attributes["aria-disabled"];
  if (blocked || typeof listener !== "function") return;
  const result = listener(event);
  update();
  if (result instanceof Promise) result.finally(update);
}
