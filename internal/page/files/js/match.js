import { lineIn, link, movesIn } from "./link.js";

/** @import {Frame} from "./types.js" */

/** The state of a game on the page. All but the score is in its link. */
export class Match {
  /**
   * @param {URLSearchParams} params
   * @param {string[]} levels
   * @param {number[] | undefined} score
   */
  constructor(params, levels, score) {
    const { game, board, moves } = lineIn(params);
    this.game = game;
    this.board = board;
    this.moves = moves;
    /** The computer's level, or "" between two people. */
    this.level = levels.find((level) => level === params.get("vs")) ?? "";
    /** The user's side against the computer, or 0. */
    this.side = this.level ? (params.get("side") === "2" ? 2 : 1) : 0;
    this.byLot = params.has("lot");
    /** The room that the game came from, or "". */
    this.room = params.get("room") ?? "";
    /** The moves being tried in analysis, which leave the game's alone. Null out of it. */
    this.trial = params.has("analysis") ? (params.has("trial") ? movesIn(params.get("trial")) : [...moves]) : null;
    /** How many of the moves are on the board. */
    this.at = Math.max(0, Math.min(Math.floor(Number(params.get("at") ?? Infinity)) || 0, this.listed.length));
    /** Of the earlier games: the draws, then the wins of the user or player 1, then the other's. */
    this.score = score ?? [0, 0, 0];
  }

  get listed() {
    return this.trial ?? this.moves;
  }

  /** @param {number} [plies] */
  line(plies = this.listed.length) {
    return { game: this.game, board: this.board, moves: this.listed.slice(0, plies) };
  }

  /** Whether the trial has left the game's own moves. */
  get strayed() {
    return this.trial !== null && this.trial.join() !== this.moves.join();
  }

  get hash() {
    return link("play", {
      game: this.game,
      board: this.board,
      moves: this.moves,
      room: this.room,
      vs: this.level,
      side: this.side || undefined,
      lot: this.byLot ? 1 : undefined,
      at: this.at < this.listed.length ? this.at : undefined,
      analysis: this.trial ? 1 : undefined,
      trial: this.strayed ? this.listed : undefined,
    });
  }

  /** @param {string} move */
  play(move) {
    if (!this.trial) this.moves = [...this.moves.slice(0, this.at), move];
    else if (this.trial[this.at] !== move) this.trial = [...this.trial.slice(0, this.at), move];
    this.at++;
  }

  /**
   * The ply at which the user's last turn began, or -1 if there is none to take back.
   * @param {number[]} movers
   */
  undoPoint(movers) {
    let back = this.at - 1;
    while (back >= 0 && this.side && !this.trial && movers[back] !== this.side) back--;
    while (back > 0 && movers[back - 1] === movers[back]) back--;
    return back;
  }

  /** @param {number} plies */
  cut(plies) {
    if (this.trial) this.trial = this.trial.slice(0, plies);
    else this.moves = this.moves.slice(0, plies);
    this.at = plies;
  }

  /** @param {boolean} keep Whether the game goes on from the position tried. */
  endAnalysis(keep) {
    if (keep) this.moves = this.listed.slice(0, this.at);
    this.trial = null;
    this.at = this.moves.length;
  }

  /** @param {Frame} end The frame after the game's last move. */
  scoreWith(end) {
    const column = end.winner && (end.winner === (this.side || 1) ? 1 : 2);
    return this.score.map((games, i) => games + (end.over && i === column ? 1 : 0));
  }

  /** @param {Frame} end */
  again(end) {
    this.score = this.scoreWith(end);
    [this.moves, this.trial, this.at] = [[], null, 0];
    if (this.byLot && this.side) this.side = 1 + Math.round(Math.random());
  }
}
