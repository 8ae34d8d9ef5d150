/** @type {Record<string, string[]>} */
let messages = {};

/** @param {Record<string, string[]>} catalogue Each message's text, or its singular and plural. */
export function speak(catalogue) {
  messages = catalogue;
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [facts]
 */
export function say(id, facts = {}) {
  const forms = messages[id] ?? [id];
  const text = forms[facts.count === 1 ? 0 : forms.length - 1];
  return text.replace(/{{\.(\w+)}}/g, (_, name) => String(facts[name]));
}

/** @param {string} family */
export const gameName = (family) => say(`${family}.title`);

/** @param {string} level */
export const levelName = (level) => say(`level.${level}`);

/** @param {number | string} number */
export const tableName = (number) => say("class.table", { number });

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} grade */
export const gradeName = (grade) => capitalised(say(`grade.${grade}`));

/**
 * Makes a sentence of a clause.
 * @param {string} clause
 */
export const sentence = (clause) => capitalised(/[.!?]$/.test(clause) ? clause : `${clause}.`);

/**
 * @param {string | number} when A day, as in 2026-10-05, or a time in milliseconds.
 * @param {Intl.DateTimeFormatOptions} [format]
 */
export const dateOf = (when, format = { day: "numeric", month: "short" }) =>
  new Date(typeof when === "string" ? `${when}T12:00` : when).toLocaleString(document.documentElement.lang, format);

/** @param {number} number */
export const figureOf = (number) => number.toLocaleString(document.documentElement.lang);
