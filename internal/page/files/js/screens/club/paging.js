// Nobody can scroll a projector, so what does not fit on it is shown a page at a time.

/** How long a page stays, in milliseconds. */
export const pageTime = 8000;

/**
 * Scrolls a pane to the first row that it does not show whole, and reports whether there was one.
 * @param {Element} pane
 */
function showNextPage(pane) {
  const { top, bottom } = pane.getBoundingClientRect();
  const headings = pane.querySelector("thead")?.getBoundingClientRect().height ?? 0;
  const rows = [...pane.querySelectorAll("tbody tr, figure")].map((row) => row.getBoundingClientRect());
  const next = rows.find((row) => row.bottom > bottom + 1 && row.top > top + headings + 1);
  if (next) pane.scrollTop += next.top - top - headings;
  return Boolean(next);
}

/** Each pane goes round at its own pace, so that a long one never keeps a short one at its last page. */
export class Pager {
  /** @type {Set<Element>} The panes that have shown their last page. */
  seen = new Set();

  /**
   * Turns the page of each pane. Once all have been seen whole, they start again together, and that is reported.
   * @param {Element[]} panes
   */
  turn(panes) {
    for (const pane of panes) {
      if (showNextPage(pane)) continue;
      pane.scrollTop = 0;
      this.seen.add(pane);
    }
    if (!panes.every((pane) => this.seen.has(pane))) return false;
    for (const pane of panes) pane.scrollTop = 0;
    this.seen.clear();
    return true;
  }
}
