// The second half of a double tap lands on whatever the first has put there, so it is dropped.

const [doubleTapTime, doubleTapReach] = [450, 24];

/** Controls that are meant to be tapped again and again have data-repeats. */
export function dropDoubleTaps() {
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  /** @param {MouseEvent} event */
  function guard(event) {
    const target = event.target instanceof Element ? event.target : null;
    const byKeyboard = event.detail === 0;
    if (byKeyboard || target?.closest("[data-repeats], input, select, textarea")) return;
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < doubleTapReach;
    if (near && event.timeStamp - last.timeStamp < doubleTapTime) {
      event.preventDefault();
      event.stopPropagation();
    } else last = event;
  }
  document.addEventListener("click", guard, true);
}
