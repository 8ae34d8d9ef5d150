// The part of a tournament's report that moves: the cross table, the forfeits and the replays.

import { figureOf, say, sentence, speak } from "../i18n.js";
import { buttonSaying, h } from "../nodes.js";
import { details, remark, section } from "../parts/blocks.js";
import { stepWithKeys } from "../parts/moves.js";
import { show } from "../render.js";
import { forever } from "../transport.js";
import { crossPoints, unpack } from "./games.js";
import { evidence, Viewer } from "./viewer.js";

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
  const rows = points.map((taken, row) => {
    const cells = taken.map((got, column) => {
      const look = { class: got > points[column][row] && "ahead", "data-pair": `${row} ${column}` };
      return row === column ? h("td.self") : h("td", look, figureOf(got));
    });
    return h("tr", h("th.name", { scope: "row" }, `${row + 1}. ${names[row]}`), cells);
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
 * @returns {Incident[]}
 */
const thrownWinsOf = (game) =>
  game.thrown.map((number) => {
    const where = () => say("report.at_move", { number, move: game.moves[number - 1] });
    const nodes = () => h("li", h("p", replayButton(game, number), " ", where()));
    return { entrant: game.entrants[game.movers[number - 1] - 1], summary: "", nodes };
  });

/**
 * Returns the function that draws some incidents, folded by entrant.
 * @param {string} title The ID of a message.
 * @param {Incident[]} incidents
 */
function incidentCard(title, incidents) {
  const folds = names.map((name, i) => {
    const own = incidents.filter(({ entrant }) => entrant === i);
    // There may be thousands, so an entrant's list is made only when it is opened.
    let list = h("ul");
    function ontoggle() {
      const items = own.map(({ nodes }) => nodes());
      list = h("ul", items);
    }
    return () => own.length > 0 && details(`${name} (${own.length})${own[0].summary}`, { ontoggle }, list);
  });
  return () => incidents.length > 0 && section(title, ...folds.map((draw) => draw()));
}

const cross = crossTable();
const forfeits = incidentCard("report.forfeits", games.filter(({ forfeit }) => forfeit).map(forfeitOf));
const thrown = incidentCard("report.thrown", games.flatMap(thrownWinsOf));

stepWithKeys(() => viewer.line, viewer.goTo, forever);
show(/** @type {Element} */ (document.getElementById("games")), () => [cross, forfeits(), thrown(), viewer.nodes()]);
