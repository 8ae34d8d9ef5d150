// A change of language opens the screen afresh, since the server words much of it. This carries over what was typed,
// ticked, chosen and unfolded.
import { placeOf } from "./render.js";

/** A menu outside a form is left out, since it acts at once and so is as it was already. */
const changeable = "input:not([type=file]):not([readonly]), textarea, form select, details";

/**
 * The property that the user changes in an element, and the event that tells of it.
 * @param {Element} element
 */
function changeOf(element) {
  if (element.matches("details")) return { property: "open", event: "toggle" };
  if (element.matches("[type=radio], [type=checkbox]")) return { property: "checked", event: "change" };
  return { property: "value", event: element.matches("select") ? "change" : "input" };
}

/**
 * @param {HTMLElement} root
 * @returns {() => void} Puts it all back in order, as the user would, since one choice may bring the next fields.
 */
export function keepTyped(root) {
  const fields = () => /** @type {any[]} */ ([...root.querySelectorAll(changeable)]);
  const kept = new Map(
    fields()
      .filter((field) => field.type !== "radio" || field.checked) // the one that is picked unpicks the others
      .map((field) => [placeOf(field), field[changeOf(field).property]]),
  );
  function putBack() {
    for (const [place, state] of kept) {
      const field = fields().find((each) => placeOf(each) === place);
      if (!field) continue;
      kept.delete(place);
      const { property, event } = changeOf(field);
      if (field[property] === state) continue;
      field[property] = state;
      field.dispatchEvent(new Event(event, { bubbles: true }));
    }
  }
  return () => {
    // Some fields come only with the server's reply to others. They are awaited until the user goes on.
    const observer = new MutationObserver(putBack);
    observer.observe(root, { childList: true, subtree: true });
    for (const type of ["pointerdown", "keydown", "hashchange"]) {
      window.addEventListener(type, () => observer.disconnect(), { once: true });
    }
    putBack();
  };
}
