import { button, h, listen, refill, set } from "../dom.js";
import { say } from "../i18n.js";

/**
 * The list of moves, to step through by click and by the arrow keys.
 * @param {(ply: number) => void} goTo
 * @param {AbortSignal} signal
 */
export function createMoveList(goTo, signal) {
  let [at, last] = [0, 0];
  const steps = [
    { sign: "«", id: "page.to_start", key: "Home", to: () => 0 },
    { sign: "‹", id: "page.back", key: "ArrowLeft", to: () => Math.max(at - 1, 0) },
    { sign: "›", id: "page.forward", key: "ArrowRight", to: () => Math.min(at + 1, last) },
    { sign: "»", id: "page.to_end", key: "End", to: () => last },
  ];
  /** @param {number} to */
  function step(to) {
    if (to === at) return;
    at = to; // at once, since the next key may come before the board does
    goTo(to);
  }
  const buttons = steps.map(({ sign, id, to }) => button(sign, () => step(to()), { class: "icon", "aria-label": say(id) }));
  const list = h("div", { class: "moves" });
  const element = h("section", { class: "card" }, h("div", { class: "row" }, h("h2", {}, say("page.moves")), buttons), list);

  listen(
    "keydown",
    (event) => {
      const found = steps.find(({ key }) => key === event.key);
      const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
      if (!found || typing || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(found.to());
    },
    signal,
  );

  /**
   * @param {{moves: string[], movers: number[], sides: string[]}} game
   * @param {number} shown
   */
  function show({ moves, movers, sides }, shown) {
    [at, last] = [shown, moves.length];
    const items = moves.map((move, i) =>
      h(
        "button",
        {
          type: "button",
          "data-key": i,
          "data-player": movers[i],
          "aria-label": `${i + 1} ${move}, ${sides[movers[i] - 1]}`,
          "aria-current": i + 1 === at,
          tabindex: i + 1 === Math.max(at, 1) ? 0 : -1,
          onclick: () => step(i + 1),
        },
        h("small", {}, `${i + 1} `),
        move,
      ),
    );
    refill(list, items.length ? items : h("p", { class: "quiet" }, say("page.no_moves")));
    if (at > 0) list.scrollTop = items[at - 1].offsetTop - list.clientHeight / 2;
    for (const [i, { to }] of steps.entries()) set(buttons[i], { "aria-disabled": to() === at });
  }
  return { element, show };
}
