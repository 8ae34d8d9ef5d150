// The part of a tournament's report that moves: the cross table, the forfeits and the replays.
import { createBoard } from "./old/boards/board.js";
import { button, fill, h } from "./dom.js";
import { say, sentence, speak } from "./i18n.js";
import { createMoveList } from "./old/parts/moves.js";

/**
 * A game, in few letters since there may be thousands. Package report describes the fields.
 * @typedef {{p: number[], w: number, m: string, c: string, x?: string, e: number, f?: Evidence, t?: number[]}} Replay
 * @typedef {{wrote: number, output: number, command: number, file: string}} Evidence
 */

/** @type {{family: string, start: string[][], names: string[], texts: string[], games: Replay[], messages: Record<string, string[]>}} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { names, texts, games } = data;
speak(data.messages);

/** @param {number} points */
const score = (points) => points.toLocaleString(document.documentElement.lang);
/** @param {Replay} game */
const titleOf = ({ p, w }) => `${names[p[0]]} ${["½–½", "1–0", "0–1"][w]} ${names[p[1]]}`;
/** @param {Replay} game */
const stepsOf = (game) => (game.c ? game.c.split(",").map((step) => step.split(" ")) : []);

/** @param {Replay} game */
function evidence({ f }) {
  const block = (/** @type {string} */ id, /** @type {string} */ text) =>
    text ? [h("p", { class: "quiet" }, say(id)), h("pre", {}, text)] : [];
  if (!f) return [];
  return [
    ...block("check.wrote", texts[f.wrote]),
    ...block("check.printed", texts[f.output]),
    ...block("report.repeat", f.file && `${texts[f.command]} --file games/${f.file}`),
  ];
}

function createViewer() {
  const [board, heading, ending] = [createBoard(data.family, null), h("h3"), h("div", { "aria-live": "polite" })];
  let game = games[0];
  const list = createMoveList(show, new AbortController().signal, { codes: true });
  const choosers = ["report.name", "page.opponent"].map((id) =>
    h(
      "select",
      { "aria-label": say(id), onchange: () => offer() },
      names.map((name, i) => h("option", { value: i }, name)),
    ),
  );
  choosers[1].prepend(h("option", { value: -1, selected: true }, say("report.anyone")));
  /** @type {HTMLSelectElement} */
  const offered = h("select", {
    size: 8,
    "aria-label": say("report.replays"),
    onchange: () => open(games[Number(offered.value)]),
  });
  const picker = h("div", { class: "picker" }, h("div", { class: "row copyable" }, choosers), offered, list.steps, list.element);
  const element = h(
    "section",
    { class: "card" },
    h("h2", {}, say("report.replays")),
    h("div", { class: "viewer" }, picker, h("div", {}, heading, board.element, ending)),
  );

  /** @param {number} at */
  function show(at) {
    const [moves, steps, marks] = [game.m.split(" ").filter(Boolean), stepsOf(game), data.start.flat()];
    for (const [, ...changes] of steps.slice(0, at)) {
      for (let i = 0; i < changes.length; i += 2) marks[Number(changes[i])] = changes[i + 1];
    }
    const diagram = data.start.map((row, i) => marks.slice(i * row.length, (i + 1) * row.length));
    const [over, sides] = [at === moves.length, game.p.map((player) => names[player])];
    board.show({ diagram, moves: moves.slice(0, at), winning: over ? game.x?.split(" ") : [] });
    list.show({ moves, movers: steps.map(([mover]) => Number(mover)), at }, sides);
    const told = game.f ? say("report.forfeited", { name: sides[2 - game.w], cause: texts[game.e] }) : texts[game.e];
    fill(
      ending,
      game.t?.includes(at) &&
        h("p", {}, h("strong", {}, say("report.threw", { name: sides[Number(steps[at - 1][0]) - 1], move: moves[at - 1] }))),
      over && [h("p", {}, told), ...evidence(game)],
    );
  }

  /**
   * @param {Replay} chosen
   * @param {number} [at]
   */
  function open(chosen, at = stepsOf(chosen).length) {
    game = chosen;
    fill(heading, titleOf(game));
    show(at);
  }

  /**
   * @param {Replay} [wanted]
   * @param {number} [at]
   */
  function offer(wanted, at) {
    const [one, other] = choosers.map(({ value }) => Number(value));
    const found = games.filter(({ p }) => p.includes(one) && (other < 0 || other === one || p.includes(other)));
    const chosen = wanted ?? found[0];
    fill(
      offered,
      found.map((each) => h("option", { value: games.indexOf(each), selected: each === chosen }, titleOf(each))),
    );
    open(chosen, at);
  }

  /**
   * @param {Replay} wanted
   * @param {number} [at]
   */
  function reveal(wanted, at) {
    [choosers[0].value, choosers[1].value] = wanted.p.map(String);
    offer(wanted, at);
    element.scrollIntoView();
    offered.focus({ preventScroll: true });
  }
  offer();
  return { element, reveal };
}

const viewer = createViewer();

function crossTable() {
  const points = names.map(() => names.map(() => 0));
  for (const { p, w } of games) {
    points[p[0]][p[1]] += [0.5, 1, 0][w];
    points[p[1]][p[0]] += [0.5, 0, 1][w];
  }
  const rows = names.map((name, i) =>
    h(
      "tr",
      {},
      h("th", { class: "name", scope: "row" }, `${i + 1}. ${name}`),
      points[i].map((got, j) =>
        i === j
          ? h("td", { class: "self" })
          : h("td", { class: got > points[j][i] && "ahead", "data-pair": `${i} ${j}` }, score(got)),
      ),
    ),
  );
  /** @param {Event} event */
  function onclick({ target }) {
    const pair = target instanceof HTMLElement && target.dataset.pair?.split(" ").map(Number);
    const found = pair && games.find(({ p }) => pair.every((player) => p.includes(player)));
    if (found) viewer.reveal(found);
  }
  const head = h(
    "tr",
    {},
    h("th", { class: "name" }, say("report.name")),
    names.map((name, i) => h("th", { title: name }, String(i + 1))),
  );
  return h(
    "section",
    { class: "card" },
    h("h2", {}, say("report.cross")),
    h(
      "div",
      { class: "wide", tabindex: 0, role: "group", "aria-label": say("report.cross") },
      h("table", { class: "cross", onclick }, h("thead", {}, head), h("tbody", {}, rows)),
    ),
    h("p", { class: "quiet" }, say("report.about_cross")),
  );
}

/**
 * Lists some incidents by entrant. Each entrant's list is built when it is opened.
 * @param {string} heading
 * @param {{player: number, summary: string, draw: () => Node}[]} incidents
 */
function byEntrant(heading, incidents) {
  const lists = names.map((name, player) => {
    const own = incidents.filter((incident) => incident.player === player);
    const list = h("ul");
    const ontoggle = () =>
      fill(
        list,
        own.map(({ draw }) => draw()),
      );
    return own.length > 0 && h("details", { ontoggle }, h("summary", {}, `${name} (${own.length})${own[0].summary}`), list);
  });
  return incidents.length > 0 && h("section", { class: "card" }, h("h2", {}, heading), lists);
}

/**
 * @param {Replay} game
 * @param {number} [at]
 */
const replayButton = (game, at) => button(titleOf(game), () => viewer.reveal(game, at), { class: "small" });

const forfeits = games
  .filter(({ f }) => f)
  .map((game) => ({
    player: game.p[2 - game.w],
    summary: `: ${texts[game.e]}`,
    draw: () => h("li", {}, h("p", {}, replayButton(game), " ", sentence(texts[game.e])), evidence(game)),
  }));
const thrown = games.flatMap((game) =>
  (game.t ?? []).map((number) => ({
    player: game.p[Number(stepsOf(game)[number - 1][0]) - 1],
    summary: "",
    draw: () =>
      h(
        "li",
        {},
        h("p", {}, replayButton(game, number), " ", say("report.at_move", { number, move: game.m.split(" ")[number - 1] })),
      ),
  })),
);

fill(
  document.getElementById("games") ?? document.body,
  crossTable(),
  byEntrant(say("report.forfeits"), forfeits),
  byEntrant(say("report.thrown"), thrown),
  viewer.element,
);
