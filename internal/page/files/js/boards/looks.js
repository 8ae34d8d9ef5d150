import { quarto } from "./quarto.js";
import { rastros } from "./rastros.js";
import { velha } from "./velha.js";

/** @type {Record<string, Look>} */
export const looks = { velha, quarto, rastros };

/**
 * A text with a picture in place of each piece's code, in a family that has such codes.
 * @param {string} family
 * @param {string} text
 */
export const pictured = (family, text) => looks[family].pictured?.(text) ?? text;

/**
 * A text with words in place of each piece's code, in a family that has such codes.
 * @param {string} family
 * @param {string} text
 */
export const spelt = (family, text) => looks[family].spelt?.(text) ?? text;
