// A change of language opens the screen afresh, since the server words much of it. This carries over what was typed.

/** @param {HTMLElement} root */
function fieldsOf(root) {
  const found = root.querySelectorAll("input:not([type=file]):not([readonly]), textarea");
  return /** @type {HTMLInputElement[]} */ ([...found]);
}

/**
 * @param {HTMLElement} root
 * @returns {() => void} Puts it all back, as if the user had typed it again.
 */
export function keepTyped(root) {
  const kept = fieldsOf(root).map(({ type, value, checked }) => ({ type, value, checked }));
  const open = [...root.querySelectorAll("details")].map((details) => details.open);
  return () => {
    kept.forEach(({ type, value, checked }, i) => {
      const field = fieldsOf(root)[i]; // a choice may have added fields
      const isTicked = type === "radio" || type === "checkbox";
      if (field?.type !== type || (isTicked && !checked)) return;
      Object.assign(field, isTicked ? { checked } : { value });
      field.dispatchEvent(new Event(isTicked ? "change" : "input", { bubbles: true }));
    });
    root.querySelectorAll("details").forEach((details, i) => {
      details.open = open[i] ?? details.open;
    });
  };
}
