/**
 * Where a key leads from one of a grid's controls, or undefined for a key that leads nowhere.
 * @param {string} key
 * @param {number} from
 * @param {number} columns
 * @param {number} count
 * @returns {number | undefined}
 */
export function afterKey(key, from, columns, count) {
  const column = from % columns;
  return {
    ArrowLeft: column > 0 ? from - 1 : from,
    ArrowRight: column < columns - 1 ? from + 1 : from,
    ArrowUp: from >= columns ? from - columns : from,
    ArrowDown: from + columns < count ? from + columns : from,
    Home: from - column,
    End: from - column + columns - 1,
  }[key];
}

/**
 * The cell or piece that an event is on, or "".
 * @param {Event} event
 */
const nameAt = ({ target }) =>
  (target instanceof Element && target.closest("[data-move]")?.getAttribute("data-move")) || "";

/** Makes cells or pieces into controls that are one stop of the Tab key, with the arrow keys moving among them. */
export class Grid {
  /** The control that last had the focus. */
  focused = "";
  /** A press that began before its move could be made was meant for another position. */
  pressedEarly = false;

  /** @param {(name: string) => unknown} tap */
  constructor(tap) {
    this.tap = tap;
  }

  /**
   * The attributes of one control.
   * @param {string} name
   * @param {string[]} names All of them, row by row.
   * @param {number} columns
   * @param {Scene} scene
   * @param {string} description
   * @returns {Attributes}
   */
  control(name, names, columns, scene, description) {
    const middle = Math.floor(names.length / columns / 2) * columns + Math.floor(columns / 2);
    const tabStop = names.includes(this.focused) ? this.focused : names[middle];
    return {
      role: "button",
      tabindex: name === tabStop ? 0 : -1,
      "aria-label": description,
      "aria-disabled": !scene.legal?.includes(name),
    };
  }

  /**
   * The listeners for the element that holds the controls.
   * @param {string[]} names
   * @param {number} columns
   * @param {Scene} scene
   * @returns {Attributes}
   */
  listeners(names, columns, scene) {
    const waits = scene.pending && !scene.takesNext;
    const isOpen = (/** @type {Event} */ event) => !waits && Boolean(scene.legal?.includes(nameAt(event)));
    return {
      onfocusin: (event) => {
        this.focused = nameAt(event) || this.focused;
      },
      onpointerdown: (event) => {
        this.pressedEarly = !isOpen(event);
      },
      // A click must not take the focus, or the arrow keys would stop stepping through the game.
      onmousedown: (event) => nameAt(event) && event.preventDefault(),
      onclick: (event) => {
        const byPointer = event.detail > 0;
        if (isOpen(event) && !(byPointer && this.pressedEarly)) return this.tap(nameAt(event));
      },
      onkeydown: (event) => {
        const presses = event.key === "Enter" || event.key === " ";
        const to = afterKey(event.key, names.indexOf(nameAt(event)), columns, names.length);
        if (!nameAt(event) || (!presses && to === undefined)) return;
        event.preventDefault();
        event.stopPropagation();
        if (to !== undefined) event.currentTarget.querySelector(`[data-move="${names[to]}"]`).focus();
        else if (isOpen(event)) return this.tap(nameAt(event));
      },
    };
  }
}
