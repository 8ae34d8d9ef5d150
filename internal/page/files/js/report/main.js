// The part of a tournament's report that moves: the cross table, the forfeits and the replays.

import { say, sentence, speak } from "../i18n.js";
import { buttonSaying, h } from "../nodes.js";
import { remark, section } from "../parts/blocks.js";
import { stepWithKeys } from "../parts/moves.js";
import { show } from "../render.js";
import { crossPoints, unpack } from "./games.js";
import { evidence, Viewer } from "./viewer.js";

/** @import {Nodes} from "../nodes.js" */
/** @import {Data, Game} from "./games.js" */
/** @typedef {{entrant: number, summary: string, nodes: () => Nodes}} Incident */

/** @type {Data} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
speak(data.messages);
const { names } = data;
const games = data.games.map((packed, index) => unpack(packed, index, data));
const viewer = new Viewer(data, games);

/** @param {Event} event A click in the cross table. */
function revealPair({ target }) {
  const pair = target instanceof HTMLElement && target.dataset.pair?.split(" ").map(Number);
  const found = pair && games.find(({ entrants }) => pair.every((entrant) => entrants.includes(entrant)));
  if (found) viewer.reveal(found);
}

function crossTable() {
  const points = crossPoints(names, games);
  /**
   * @param {number} row
   * @param {number} column
   */
  function cell(row, column) {
    if (row === column) return h("td.self");
    const got = points[row][column];
    const look = { class: got > points[column][row] && "ahead", "data-pair": `${row} ${column}` };
    return h("td", look, got.toLocaleString(document.documentElement.lang));
  }
  const rows = names.map((name, row) => {
    const cells = names.map((_, column) => cell(row, column));
    return h("tr", h("th.name", { scope: "row" }, `${row + 1}. ${name}`), cells);
  });
  const numbers = names.map((name, i) => h("th", { title: name }, String(i + 1)));
  const head = h("tr", h("th.name", say("report.name")), numbers);
  const table = h("table.cross", { onclick: revealPair }, h("thead", head), h("tbody", rows));
  return section(
    "report.cross",
    h("div.wide", { tabindex: 0, role: "group", "aria-label": say("report.cross") }, table),
    remark("report.about_cross"),
  );
}

/**
 * @param {Game} game
 * @param {number} [at]
 */
const replayButton = (game, at) => buttonSaying(game.title, () => viewer.reveal(game, at), { class: "small" });

/**
 * @param {Game} game
 * @returns {Incident}
 */
const forfeitOf = (game) => ({
  entrant: game.entrants[2 - game.winner],
  summary: `: ${game.ending}`,
  nodes: () => h("li", h("p", replayButton(game), " ", sentence(game.ending)), evidence(game)),
});

/**
 * @param {Game} game
 * @param {number} number The move's.
 * @returns {Incident}
 */
function thrownWinOf(game, number) {
  const where = () => say("report.at_move", { number, move: game.moves[number - 1] });
  return {
    entrant: game.entrants[game.movers[number - 1] - 1],
    summary: "",
    nodes: () => h("li", h("p", replayButton(game, number), " ", where())),
  };
}

/** @param {Incident[]} incidents */
const foldedByEntrant = (incidents) =>
  names
    .map((name, i) => ({ name, own: incidents.filter(({ entrant }) => entrant === i), list: h("ul") }))
    .filter(({ own }) => own.length > 0);

/**
 * There may be thousands of incidents, so an entrant's list is made only when it is opened.
 * @param {string} title The ID of a message.
 * @param {ReturnType<typeof foldedByEntrant>} folds
 */
function incidentCard(title, folds) {
  const lists = folds.map((fold) => {
    const { name, own } = fold;
    function ontoggle() {
      const items = own.map(({ nodes }) => nodes());
      fold.list = h("ul", items);
    }
    return h("details", { ontoggle }, h("summary", `${name} (${own.length})${own[0].summary}`), fold.list);
  });
  return folds.length > 0 && section(title, lists);
}

const cross = crossTable();
const forfeits = foldedByEntrant(games.filter(({ forfeit }) => forfeit).map(forfeitOf));
const thrown = foldedByEntrant(games.flatMap((game) => game.thrown.map((number) => thrownWinOf(game, number))));

stepWithKeys(() => viewer.line, viewer.goTo, new AbortController().signal);
show(/** @type {Element} */ (document.getElementById("games")), () => [
  cross,
  incidentCard("report.forfeits", forfeits),
  incidentCard("report.thrown", thrown),
  viewer.nodes(),
]);
