// What the user has typed or chosen on a screen, kept while the screen is drawn again.

/** @param {HTMLElement} root */
const fieldsOf = (root) =>
  /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll("input:not([type=file]):not([readonly]), textarea")]);

/**
 * @param {HTMLElement} root
 * @returns {() => void} Puts it all back.
 */
export function keepTyped(root) {
  const kept = fieldsOf(root).map(({ type, value, checked }) => ({ type, value, checked }));
  const open = [...root.querySelectorAll("details")].map((details) => details.open);
  return () => {
    kept.forEach(({ type, value, checked }, i) => {
      const field = fieldsOf(root)[i]; // a choice may have added fields
      if (field?.type !== type || (type === "radio" && !checked)) return;
      Object.assign(field, type === "radio" ? { checked } : { value });
      field.dispatchEvent(new Event(type === "radio" ? "change" : "input", { bubbles: true }));
    });
    root.querySelectorAll("details").forEach((details, i) => {
      details.open = open[i] ?? details.open;
    });
  };
}
