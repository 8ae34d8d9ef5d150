import { quarto } from "./quarto.js";
import { rastros } from "./rastros.js";
import { velha } from "./velha.js";

/** @type {Record<string, import("../types.js").Look>} */
export const looks = { velha, quarto, rastros };
