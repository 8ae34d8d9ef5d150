// A redraw changes the nodes that are there, so a control never vanishes under a finger.
import { copyListeners, nodesOf } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * Nodes of one kind stand for each other, in order. A control's kind includes its data-key.
 * @param {Node} node
 */
const kindOf = (node) => `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * @param {Node} node
 * @param {Node} model
 */
function update(node, model) {
  const isElement = node instanceof HTMLElement || node instanceof SVGElement;
  if (!isElement || !(model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  for (const name of new Set([...node.getAttributeNames(), ...model.getAttributeNames()])) {
    const value = model.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue; // what is open is the user's choice
    if (value === null) node.removeAttribute(name);
    else if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  copyListeners(model, node);
  updateChildren(node, [...model.childNodes]);
}

/**
 * @param {Element} parent
 * @param {Node[]} models
 */
function updateChildren(parent, models) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.get(kindOf(node))?.push(node)) spare.set(kindOf(node), [node]);
  }
  const nodes = models.map((model) => {
    const node = spare.get(kindOf(model))?.shift();
    if (node) update(node, model);
    return node ?? model;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}

/**
 * Makes an element's content like some new nodes, which are only a model: keep no hold of them.
 * If the control with the focus goes, the first that is left gets it.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function redraw(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  updateChildren(element, nodesOf(children));
  const first = element.querySelector("button, a, input");
  if (hadFocus && !element.contains(document.activeElement) && first instanceof HTMLElement)
    first.focus({ preventScroll: true });
}
