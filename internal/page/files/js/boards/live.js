import { say } from "../i18n.js";
import { drawBoard, drawPosition, layoutOf } from "./board.js";
import { Grid } from "./grid.js";
import { afterTap, inTaps } from "./steps.js";

/** @import {Nodes} from "../nodes.js" */
/** @import {Scene} from "../types.js" */

/** @param {Element} scroller */
function scrollToCentre(scroller) {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = scroller;
  scroller.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
}

/**
 * Scrolls a board that is larger than the screen, if its last move is out of sight.
 * @param {Element} board
 */
function scrollToLastMove(board) {
  const scroller = board.querySelector(".scroller");
  const cell = board.querySelector(".cell.last")?.getBoundingClientRect();
  if (!scroller || !cell) return;
  const view = scroller.getBoundingClientRect();
  if (cell.left < view.left + cell.width / 2 || cell.right > view.right) {
    scroller.scrollLeft += cell.left - (view.left + view.right - cell.width) / 2;
  }
  if (cell.top < view.top + cell.height / 2 || cell.bottom > view.bottom) {
    scroller.scrollTop += cell.top - (view.top + view.bottom - cell.height) / 2;
  }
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
    return drawBoard(layout, {
      live: true,
      label: say("board.name"),
      turn: scene.turn,
      position: this.drawn.position,
      tray: layout.look.tray?.(scene, this.tray),
      scrolled: this.scrolled,
      outer: { "data-imagined": imagined, "data-showing": String(scene.moves), onshown: scrollToLastMove },
      inner: {
        ...this.cells.listeners(layout.names, layout.columns, scene),
        onscroll,
        "data-showing": `${layout.columns}x${layout.rows}`,
        onshown: scrollToCentre,
      },
    });
  }
}
