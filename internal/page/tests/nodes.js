// Ways to read a screen's nodes with no browser. With no catalogue, each message is its own ID.
import { identify } from "../files/js/render.js";

const modelsOf = (nodes) => identify(nodes).map(({ model }) => model);

/** All the text in some nodes. */
export const textOf = (nodes) =>
  modelsOf(nodes)
    .map((model) => (typeof model === "string" ? model : textOf(model.children)))
    .join("");

/** Every tag in some nodes, at any depth. */
export const tagsIn = (nodes) =>
  modelsOf(nodes).flatMap((model) => (typeof model === "string" ? [] : [model, ...tagsIn(model.children)]));

/** The labels of the buttons and links that can be pressed. */
export const offeredIn = (nodes) =>
  tagsIn(nodes)
    .filter(({ tag, attributes }) => ["a", "button"].includes(tag) && !attributes["aria-disabled"])
    .map(textOf);
