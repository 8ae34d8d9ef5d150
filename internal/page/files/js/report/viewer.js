import { picture } from "../boards/board.js";
import { say } from "../i18n.js";
import { h } from "../nodes.js";
import { remark } from "../parts/blocks.js";
import { moveList, stepButtons } from "../parts/moves.js";
import { diagramAfter } from "./games.js";

/** @import {Data, Game} from "./games.js" */

/** Stands for an opponent in the second menu. */
const anyone = -1;

/**
 * What a forfeit left.
 * @param {Game} game
 */
export function evidence({ forfeit }) {
  const block = (/** @type {string} */ id, /** @type {string} */ text) => text && [remark(id), h("pre", text)];
  if (!forfeit) return null;
  return [
    block("check.wrote", forfeit.wrote),
    block("check.printed", forfeit.output),
    block("report.repeat", forfeit.command),
  ];
}

/** The part of the report where any game is picked and replayed. */
export class Viewer {
  /** The entrant whose games are listed, and their opponent. */
  pair = [0, anyone];
  at = 0;
  /** How many times another part of the report has sent the user here. */
  summons = 0;

  /**
   * @param {Data} data
   * @param {Game[]} games
   */
  constructor(data, games) {
    this.data = data;
    this.games = games;
    this.game = games[0];
    this.open(this.listed()[0]);
  }

  listed() {
    const [one, other] = this.pair;
    return this.games.filter(
      ({ entrants }) => entrants.includes(one) && (other === anyone || entrants.includes(other)),
    );
  }

  get line() {
    return { moves: this.game.moves, movers: this.game.movers, at: this.at };
  }

  /** @param {number} at */
  goTo = (at) => {
    this.at = at;
  };

  /**
   * @param {Game} [game] Two entrants may have played none, and then the last one stays.
   * @param {number} [at]
   */
  open(game = this.game, at = game.moves.length) {
    this.game = game;
    this.at = at;
  }

  /**
   * Opens a game, and brings the viewer into sight.
   * @param {Game} game
   * @param {number} [at]
   */
  reveal(game, at) {
    this.pair = [...game.entrants];
    this.summons++;
    this.open(game, at);
  }

  /**
   * @param {number} which Of the pair.
   * @param {string} label The ID of a message.
   */
  entrantMenu(which, label) {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      this.pair[which] = Number(target.value);
      this.open(this.listed()[0]);
    };
    return h(
      "select",
      { value: this.pair[which], "aria-label": say(label), onchange },
      which === 1 && h("option", { value: anyone }, say("report.anyone")),
      this.data.names.map((name, i) => h("option", { value: i }, name)),
    );
  }

  picker() {
    const { game, line, goTo } = this;
    const games = h(
      "select",
      { size: 8, "aria-label": say("report.replays"), onchange: (event) => this.open(this.games[event.target.value]) },
      this.listed().map(({ index, title }) =>
        h("option", { value: index, "data-key": index, selected: index === game.index }, title),
      ),
    );
    return h(
      "div.picker",
      h("div.row.copyable", this.entrantMenu(0, "report.name"), this.entrantMenu(1, "page.opponent")),
      games,
      stepButtons(line, goTo),
      moveList(line, { family: this.data.family, players: game.sides }, goTo, { codes: true }),
    );
  }

  replay() {
    const { game, at } = this;
    const over = at === game.moves.length;
    const diagram = diagramAfter(this.data.start, game, at);
    const winning = over ? game.winning : [];
    const board = picture(this.data.family, { diagram, moves: game.moves.slice(0, at), winning });
    const threw = say("report.threw", { name: game.sides[game.movers[at - 1] - 1], move: game.moves[at - 1] });
    const forfeited = say("report.forfeited", { name: game.sides[2 - game.winner], cause: game.ending });
    const remarks = h(
      "div",
      { "aria-live": "polite" },
      game.thrown.includes(at) && h("p", h("strong", threw)),
      over && [h("p", game.forfeit ? forfeited : game.ending), evidence(game)],
    );
    return h("div", h("h3", game.title), board, remarks);
  }

  nodes() {
    /** @param {HTMLElement} element */
    function comeIntoSight(element) {
      element.scrollIntoView();
      /** @type {HTMLElement} */ (element.querySelector("select[size]")).focus({ preventScroll: true });
    }
    return h(
      "section.card",
      { "data-showing": this.summons, onshown: this.summons > 0 && comeIntoSight },
      h("h2", say("report.replays")),
      h("div.viewer", this.picker(), this.replay()),
    );
  }
}
