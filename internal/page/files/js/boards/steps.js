// A move is made with a tap on each cell that it names, in order: "b2" takes one tap, and "a1b2" two. A move that
// names no cell, such as a piece to give, takes one tap on that piece.

/**
 * @param {string} move
 * @returns {string[]}
 */
export const cellsOf = (move) => move.match(/[a-z]\d+/g) ?? [];

/** @param {string} move */
const tapsOf = (move) => (cellsOf(move).length > 0 ? cellsOf(move) : [move]);

/** @param {string} move */
const lastTap = (move) => tapsOf(move).slice(-1)[0];

/**
 * @param {string[]} moves
 * @param {string[]} taps
 */
const beginningWith = (moves, taps) => moves.filter((move) => taps.every((tap, i) => tapsOf(move)[i] === tap));

/**
 * Says what a tap comes to: a whole move, or the taps of one so far. A tap that does not go on with the move begins
 * another, and one on the cell just chosen lets it go.
 * @param {string[]} legal
 * @param {string[]} chosen The taps before this one.
 * @param {string} tap
 * @returns {{move?: string, chosen: string[]}}
 */
export function afterTap(legal, chosen, tap) {
  if (chosen[chosen.length - 1] === tap) return { chosen: chosen.slice(0, -1) };
  const goesOn = beginningWith(legal, [...chosen, tap]).length > 0;
  const taps = goesOn ? [...chosen, tap] : [tap];
  const move = beginningWith(legal, taps).find((each) => tapsOf(each).length === taps.length);
  return move ? { move, chosen: [] } : { chosen: taps };
}

const bestFirst = ["win", "unknown", "draw", "loss"];

/**
 * Orders two moves by their values, the better first. A quicker win is better, and so is a slower loss.
 * @param {Scene} scene
 * @param {string} one
 * @param {string} other
 */
function compareMoves({ values = {}, turns = {} }, one, other) {
  if (values[one] !== values[other]) return bestFirst.indexOf(values[one]) - bestFirst.indexOf(values[other]);
  const quicker = (turns[one] ?? Number.MAX_SAFE_INTEGER) - (turns[other] ?? Number.MAX_SAFE_INTEGER);
  return values[one] === "win" ? quicker : -quicker;
}

/**
 * Restates a scene in taps, so that what draws a cell need not know of moves that name several. A cell that can be
 * tapped next has the value of the best move that goes through it.
 * @param {Scene} scene
 * @param {string[]} [chosen]
 * @returns {Scene}
 */
export function inTaps(scene, chosen = []) {
  const legal = scene.legal ?? [];
  const nextTap = (/** @type {string} */ move) => tapsOf(move)[chosen.length];
  /** @type {Record<string, string>} */
  const values = {};
  /** @type {Record<string, number>} */
  const turns = {};
  const valued = beginningWith(Object.keys(scene.values ?? {}), chosen);
  for (const move of valued.sort((one, other) => compareMoves(scene, other, one))) {
    values[nextTap(move)] = scene.values?.[move] ?? "";
    turns[nextTap(move)] = scene.turns?.[move] ?? 0;
  }
  const firstTaps = legal.map((move) => tapsOf(move)[0]);
  return {
    ...scene,
    chosen,
    values,
    turns,
    legal: [...new Set([...firstTaps, ...chosen, ...beginningWith(legal, chosen).map(nextTap)])],
    pending: scene.pending && lastTap(scene.pending),
    cells: scene.cells?.flatMap(tapsOf),
    line: scene.line?.map(lastTap),
  };
}
