// Nobody can scroll a projector, so what does not fit on it is shown a page at a time.

/** How long a page stays, in milliseconds. */
export const pageTime = 8000;

/**
 * Scrolls a pane to the first row that it does not show whole, and reports whether there was one.
 * @param {Element} pane
 */
function turn(pane) {
  const { top, bottom } = pane.getBoundingClientRect();
  const headings = pane.querySelector("thead")?.getBoundingClientRect().height ?? 0;
  const rows = [...pane.querySelectorAll("tbody tr, figure")].map((row) => row.getBoundingClientRect());
  const next = rows.find((row) => row.bottom > bottom + 1 && row.top > top + headings + 1);
  if (next) pane.scrollTop += next.top - top - headings;
  return Boolean(next);
}

/**
 * Turns the page of each pane. Once all are at their last, they start again, and that is reported.
 * @param {Element[]} panes
 */
export function turnPages(panes) {
  const hadMore = panes.map(turn).includes(true);
  if (hadMore) return false;
  for (const pane of panes) pane.scrollTop = 0;
  return true;
}
