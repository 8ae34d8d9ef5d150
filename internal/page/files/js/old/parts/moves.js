import { button, h, listen, set } from "../../dom.js";
import { say } from "../../i18n.js";
import { redraw } from "../../redraw.js";
import { pictured, spelt } from "../boards/quarto.js";

/**
 * The list of moves, and the buttons and arrow keys that step through it.
 * @param {(ply: number) => void} goTo
 * @param {AbortSignal} signal
 * @param {{codes?: boolean}} [options] Programmers know a piece by its code.
 */
export function createMoveList(goTo, signal, { codes = false } = {}) {
  let [at, last] = [0, 0];
  const ways = [
    { sign: "«", id: "page.to_start", key: "Home", to: () => 0 },
    { sign: "‹", id: "page.back", key: "ArrowLeft", to: () => Math.max(at - 1, 0) },
    { sign: "›", id: "page.forward", key: "ArrowRight", to: () => Math.min(at + 1, last) },
    { sign: "»", id: "page.to_end", key: "End", to: () => last },
  ];
  const buttons = ways.map(({ sign, id, to }) =>
    button(sign, () => step(to()), { class: "icon", "aria-label": say(id) }),
  );
  const steps = h("div", { class: "steps", "data-repeats": true }, buttons);
  const list = h("div", { class: "moves" });
  const element = h("section", { class: "card" }, h("h2", {}, say("page.moves")), list);

  /** @param {number} to */
  function step(to) {
    if (to === at) return;
    at = to; // at once, since the next tap may come before the board does
    markPlace();
    goTo(to);
  }

  function markPlace() {
    list.querySelectorAll("button").forEach((item, i) => {
      set(item, { "aria-current": i + 1 === at, tabindex: i + 1 === Math.max(at, 1) ? 0 : -1 });
      if (i + 1 === at && !list.matches(":active")) reveal(item);
    });
    for (const [i, { to }] of ways.entries()) set(buttons[i], { "aria-disabled": to() === at });
  }

  /** @param {HTMLElement} item */
  function reveal({ offsetTop, offsetHeight }) {
    list.scrollTop = Math.min(Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight), offsetTop);
  }

  listen(
    "keydown",
    (event) => {
      const found = ways.find(({ key }) => key === event.key);
      const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
      if (!found || typing || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(found.to());
    },
    signal,
  );

  /**
   * @param {{moves: string[], movers: number[], at: number}} line
   * @param {string[]} players
   */
  function show({ moves, movers, at: shown }, players) {
    [at, last] = [shown, moves.length];
    const items = moves.map((move, i) =>
      h(
        "button",
        {
          type: "button",
          "data-player": movers[i],
          "aria-label": `${i + 1} ${spelt(move)}, ${players[movers[i] - 1]}`,
          onclick: () => step(i + 1),
        },
        h("small", {}, `${i + 1} `),
        codes ? move : pictured(move),
      ),
    );
    redraw(list, items.length ? items : h("p", { class: "quiet" }, say("page.no_moves")));
    markPlace();
  }
  return { element, steps, show };
}
