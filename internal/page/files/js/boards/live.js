import { say } from "../i18n.js";
import { h } from "../nodes.js";
import { drawBoard, drawPosition, frameOf, layoutOf } from "./board.js";
import { Grid } from "./grid.js";
import { afterTap, inTaps } from "./steps.js";

/** @param {Element} scroller */
function scrollToCentre(scroller) {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = scroller;
  scroller.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
}

/**
 * How far to scroll along one axis so that a stretch is in the middle, or 0 if it is in sight already.
 * @param {number[]} edges Those of the cells in the stretch.
 * @param {number} from
 * @param {number} to
 */
function shiftFor(edges, from, to) {
  const [first, last] = [Math.min(...edges), Math.max(...edges)];
  return first < from || last > to ? (first + last - from - to) / 2 : 0;
}

/**
 * Scrolls a board that is larger than the screen to what matters on it: the winning line, or else what the coach
 * points at, or else the last move.
 * @param {Element} board
 */
function scrollToWhatMatters(board) {
  const scroller = board.querySelector(".scroller");
  const groups = [".winning", ".noted", ".last"].map((mark) => [...board.querySelectorAll(`.cell${mark} .ground`)]);
  const cells = groups.find((group) => group.length > 0)?.map((cell) => cell.getBoundingClientRect());
  if (!scroller || !cells) return;
  const view = scroller.getBoundingClientRect();
  const labels = cells[0].width / 2; // the letters and numbers lie over this much of the top and the left
  const across = cells.flatMap(({ left, right }) => [left, right]);
  const down = cells.flatMap(({ top, bottom }) => [top, bottom]);
  scroller.scrollBy(shiftFor(across, view.left + labels, view.right), shiftFor(down, view.top + labels, view.bottom));
}

/** A board to play on. Its state is where the user's hand is, and it tells which move was picked. */
export class LiveBoard {
  /** @type {string[]} The moves that could be picked when it was last drawn. */
  legal = [];
  /** @type {string[]} The cells tapped so far, of a move that names several. */
  chosen = [];
  scrolled = { left: 0, top: 0 };
  cells = new Grid((name) => this.tap(name));
  tray = new Grid((name) => this.tap(name));
  /** A large board takes a slow phone long to draw, so scrolling it draws only the letters and numbers again. */
  drawn = { of: "", position: /** @type {Nodes} */ (null) };

  /** @param {(move: string) => unknown} pick */
  constructor(pick) {
    this.pick = pick;
  }

  /** @param {string} name */
  tap(name) {
    const { move, chosen } = afterTap(this.legal, this.chosen, name);
    this.chosen = chosen;
    if (move) return this.pick(move);
  }

  /**
   * @param {string} family
   * @param {Scene} given
   * @param {boolean} [imagined] Whether it shows an explanation in place of the game.
   */
  nodes(family, given, imagined = false) {
    const legal = given.legal ?? [];
    if (String(legal) !== String(this.legal)) this.chosen = [];
    this.legal = legal;
    const layout = layoutOf(family, given.diagram);
    const scene = inTaps(given, this.chosen);
    const of = JSON.stringify([scene, this.cells.focused]);
    if (of !== this.drawn.of) this.drawn = { of, position: drawPosition(layout, scene, this.cells) };

    /** @param {{currentTarget: Element}} event */
    const onscroll = ({ currentTarget: scroller }) => {
      const scale = layout.height / (scroller.querySelector("svg")?.getBoundingClientRect().height || layout.height);
      this.scrolled = { left: scroller.scrollLeft * scale, top: scroller.scrollTop * scale };
    };
    const attributes = { role: "group", "aria-label": say("board.name"), "data-turn": scene.turn };
    const centring = { "data-showing": `${layout.columns}x${layout.rows}`, onshown: scrollToCentre };
    const following = { "data-showing": `${scene.moves} ${scene.cells}`, onshown: scrollToWhatMatters };
    const listeners = { ...this.cells.listeners(layout.names, layout.columns, scene), onscroll };
    const drawing = drawBoard(layout, this.drawn.position, attributes, this.scrolled);
    return h(
      "div",
      { ...frameOf(layout, "live"), ...following, "data-imagined": imagined },
      h("div.scroller", { ...listeners, ...centring }, drawing),
      layout.look.tray?.(scene, this.tray),
    );
  }
}
