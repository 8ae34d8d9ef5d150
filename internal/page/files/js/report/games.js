// What the report works out from its games. It has no rules, so each game says how its board changes.

/**
 * A game as package report writes it, in few letters since there may be thousands.
 * @typedef {{p: number[], w: number, m: string, c: string, x?: string, e: number, f?: Evidence, t?: number[]}} Packed
 */

/** @typedef {{wrote: number, output: number, command: number, file: string}} Evidence Its numbers index the texts. */

/**
 * @typedef {object} Data
 * @property {string} family
 * @property {string[][]} start
 * @property {string[]} names The entrants', by their places.
 * @property {string[]} texts
 * @property {Packed[]} games
 * @property {Record<string, string[]>} messages
 */

/**
 * @param {Packed} packed
 * @param {number} index
 * @param {Data} data
 */
export function unpack(packed, index, { names, texts }) {
  const steps = packed.c ? packed.c.split(",") : [];
  const sides = packed.p.map((entrant) => names[entrant]);
  const forfeit = packed.f && {
    wrote: texts[packed.f.wrote],
    output: texts[packed.f.output],
    command: packed.f.file && `${texts[packed.f.command]} --file games/${packed.f.file}`,
  };
  return {
    index,
    title: `${sides[0]} ${["½–½", "1–0", "0–1"][packed.w]} ${sides[1]}`,
    entrants: packed.p,
    sides,
    winner: packed.w,
    moves: packed.m.split(" ").filter(Boolean),
    movers: steps.map((step) => Number.parseInt(step, 10)),
    /** For each move, its player, and then the index and the new mark of each cell that it changed. */
    steps,
    winning: packed.x?.split(" ") ?? [],
    ending: texts[packed.e],
    forfeit,
    /** The numbers of the moves that threw a win away. */
    thrown: packed.t ?? [],
  };
}

/** @typedef {ReturnType<typeof unpack>} Game */

/**
 * @param {string[][]} start
 * @param {Game} game
 * @param {number} at A number of moves.
 */
export function diagramAfter(start, game, at) {
  const marks = start.flat();
  for (const step of game.steps.slice(0, at)) {
    const [, ...changes] = step.split(" ");
    for (let i = 0; i < changes.length; i += 2) marks[Number(changes[i])] = changes[i + 1];
  }
  return start.map((row, i) => marks.slice(i * row.length, (i + 1) * row.length));
}

/**
 * The points that each entrant took from each other.
 * @param {string[]} names
 * @param {Game[]} games
 */
export function crossPoints(names, games) {
  const points = names.map(() => names.map(() => 0));
  for (const { entrants, winner } of games) {
    const [first, second] = entrants;
    const ofFirst = [0.5, 1, 0][winner];
    points[first][second] += ofFirst;
    points[second][first] += 1 - ofFirst;
  }
  return points;
}
