// Two pupils use two tabs at random, with links, files and Back. The page's own flow and storage run against a real
// server, beside a model of what each shelf must hold. shelf_test.go gives it the server's URL and a count of seeds.
import assert from "node:assert/strict";
import { call } from "../files/js/call.js";
import { Flow } from "../files/js/flow.js";
import { addPupil, choosePupil, currentPupil, keptOf, pupilIDs } from "../files/js/pupils.js";
import { addGames, gamesOn, linkTo, removeGame } from "../files/js/shelf.js";
import { standInForBrowser } from "./browser.js";

const [url, seeds] = process.argv.slice(2);
const stepsOfASeed = 150;
const lasting = () => new AbortController().signal;
const browser = standInForBrowser(url);

const newGames = ["#/play?game=velha&vs=club", "#/play?game=velha&vs=club&side=2", "#/play?game=velha"];
const friendsLinks = [
  "#/play?game=velha&vs=club&moves=a1,c3,a2,c2&score=7-0-0&strict=1",
  "#/play?game=velha&vs=club&moves=a1,c3,a2,c2,a3",
  "#/play?game=velha&vs=club&score=7-0-0",
];
const otherActions = ["undo", "hint", "analyse", "back-to-game", "play-on", "review", "consult", "again", "again"];

/** How often each thing that matters came about. A run in which one never did has shown nothing. */
const seen = { stars: 0, helpedWins: 0, unearnedWins: 0, secondWins: 0, oldCopies: 0, races: 0, imported: 0 };

/** What a link says of its game. */
function gameIn(link) {
  const values = new URLSearchParams(link);
  const [id, moves, vs, side] = ["shelf", "moves", "vs", "side"].map((name) => values.get(name) ?? "");
  return { id, moves, opponent: vs + side };
}

/** One pupil's games as they must be. A game is `honest` if all its moves were played in it. */
class Model {
  games = new Map();
  stars = 0;

  /** The game that a link names, if the link shows it as it now is. */
  current({ id, moves, opponent }) {
    const game = this.games.get(id);
    return game?.moves === moves && game.opponent === opponent ? game : undefined;
  }

  check(pupil) {
    const stored = gamesOn(pupil).map(({ id, link }) => [id, gameIn(link).moves]);
    const wanted = [...this.games].map(([id, { moves }]) => [id, moves]);
    assert.deepEqual(new Map(stored), new Map(wanted), "the shelf has other games");
    assert.equal(keptOf(pupil).deeds.filter(({ kind }) => kind === "beat").length, this.stars, "the stars differ");
  }
}

const winsOf = (game) => (game ? game.earlierWins + (game.honest && game.won ? 1 : 0) : 0);

class Tab {
  /** Whether the game on the screen had help, which matters while it is on no shelf. */
  helped = false;

  constructor(world) {
    this.world = world;
  }

  async open({ link, helped = false }) {
    this.model = this.world.models.get(currentPupil());
    this.helped = helped;
    this.before = null;
    this.action = { kind: "resume" };
    const flow = new Flow(link, lasting());
    flow.hear = (view) => this.world.guard(() => this.hear(view));
    this.flow = await flow.open();
  }

  act(action) {
    this.action = action;
    this.winsAtAction = winsOf(this.model.current(this.before));
    return this.flow.act(action);
  }

  hear(view) {
    const now = gameIn(view.link);
    const before = this.before ?? now;
    const source = this.model.current(before);
    this.helped ||= Boolean(source?.helped);
    if (this.action.kind === "again" && now.moves === "" && !view.question) this.restart(now, before);
    else if (now.moves !== before.moves) this.move(view, now, before, source);
    const consulted = this.action.kind === "consult";
    if (!view.finished && (view.hint || view.analysis || view.review || consulted)) this.noteHelp(now);
    this.checkScore(view, now);
    this.checkStarInReach(view, now);
    this.before = now;
    this.world.addresses.push({ link: view.link, helped: this.helped });
  }

  restart(now, before) {
    if (now.id !== "" && now.id === before.id) return; // the game was new already
    this.helped = false;
    if (now.id !== "") this.model.games.set(now.id, { ...now, honest: true, earlierWins: this.winsAtAction });
    else assert.equal(before.opponent ? this.winsAtAction : 0, 0, "the score was lost");
  }

  move(view, now, before, source) {
    const takesBack = !now.moves.startsWith(before.moves);
    const asked = ["undo", "play-on"].includes(this.action.kind) || browser.agreed;
    assert.ok(!takesBack || asked, "moves were dropped unasked");
    this.helped ||= takesBack;
    const goesOn = source && !source.finished;
    if (now.moves === "" && !goesOn) return;
    assert.ok(goesOn || !this.model.games.has(now.id), "a game was written over");
    assert.notEqual(now.id, "", "a game with a move is on no shelf");

    const fromAnalysis = this.action.kind === "play-on" && !view.played && !before.moves.startsWith(now.moves);
    const honest = (source ? source.honest : before.moves === "") && !fromAnalysis;
    const won = view.user > 0 && view.finished && view.board.winner === view.user;
    const earlierWins = source?.earlierWins ?? 0;
    this.model.games.set(now.id, { ...now, honest, won, earlierWins, helped: this.helped, finished: view.finished });
    if (!source && this.model.games.has(before.id)) seen.oldCopies++;
    if (!won) return;
    if (honest && !this.helped) this.model.stars++;
    if (earlierWins > 0) seen.secondWins++;
    if (!honest) seen.unearnedWins++;
    else seen[this.helped ? "helpedWins" : "stars"]++;
  }

  noteHelp({ id }) {
    this.helped = true;
    const game = this.model.games.get(id);
    if (game && !game.finished) game.helped = true;
  }

  checkStarInReach(view, now) {
    const game = this.model.current(now);
    if (!game || view.user === 0 || this.world.racing) return;
    assert.equal(view.terms.counts, game.honest && !game.helped, "the star is wrongly in reach, or out of it");
  }

  /** A view may have been on its way while the other tab moved, so that of a copy may still have its game's score. */
  checkScore(view, now) {
    if (view.user === 0) return;
    const wins = view.terms.wins[view.user - 1];
    const game = this.model.current(now);
    if (game) assert.equal(wins, winsOf(game), "the score differs");
    else assert.ok(wins <= winsOf(this.model.games.get(now.id)), "a score came without its win");
  }
}

class World {
  /** Every address that a tab has had, for Back and for the other tab. */
  addresses = [];
  /** What was last saved as a pupil's file. */
  saved = { games: [], model: new Map() };
  log = [];
  racing = false;

  constructor(seed) {
    this.state = seed + 1;
    browser.reset(() => this.below(2) === 0);
    addPupil({ name: "Rui" });
    this.models = new Map(pupilIDs().map((id) => [id, new Model()]));
    this.tabs = [new Tab(this), new Tab(this)];
  }

  below(limit) {
    this.state = (this.state * 48271) % 2147483647;
    return Math.floor(this.state / 7) % limit;
  }

  anyOf(list) {
    return list[this.below(list.length)];
  }

  /** The flow would take a failed check for a broken connection, so it is kept until the step ends. */
  guard(check) {
    try {
      check();
    } catch (error) {
      this.failure ??= error;
    }
  }

  /** The computer takes the last free cell, so a pupil who prefers the first often wins. */
  actionOn({ board, finished, moves }) {
    const lot = this.below(20);
    if (finished && lot < 12) return { kind: "again" };
    const legal = [...board.legal].sort();
    if (lot < 15 && legal.length > 0) return { kind: "move", move: lot < 12 ? legal[0] : this.anyOf(legal) };
    if (lot < 16) return { kind: "goto", at: this.below(moves.length + 1) };
    if (lot < 17) return { kind: "oppose", level: this.anyOf(["", "club", "club", "expert"]) };
    return { kind: this.anyOf(otherActions) };
  }

  async openFile(tab) {
    const file = btoa("velha\n01: a1 c3\n02: a2 c2\n");
    await tab.open(await call("open", () => ({ file, game: "" }), lasting()));
  }

  savePupil() {
    const pupil = currentPupil();
    this.saved = { games: gamesOn(pupil), model: structuredClone(this.models.get(pupil).games) };
  }

  /** Every game of the file must then be on the shelf, beside all that were there. */
  async openPupil() {
    const file = btoa(JSON.stringify({ format: "tabuleiro-progress", version: 1, games: this.saved.games }));
    const pupil = currentPupil();
    addGames(pupil, (await call("import", () => ({ file }), lasting())).games);
    const { games } = this.models.get(pupil);
    for (const { id, time } of this.saved.games) {
      const game = this.saved.model.get(id);
      const kept = gamesOn(pupil).find((each) => each.time === time);
      assert.ok(kept, "a game of the file is missing");
      if (!games.has(kept.id))
        games.set(kept.id, { ...game, helped: game.helped || (game.moves !== "" && !game.finished) });
      seen.imported++;
    }
  }

  remove() {
    const game = this.anyOf(gamesOn(currentPupil()));
    if (!game) return;
    removeGame(currentPupil(), game.id);
    this.models.get(currentPupil()).games.delete(game.id);
  }

  /** Both tabs act on one game before either is answered. */
  async race([first, second]) {
    await second.open({ link: first.flow.link, helped: first.helped });
    await browser.idle();
    seen.races++;
    this.racing = true;
    await Promise.all([first, second].map((tab) => tab.act(this.actionOn(tab.flow.view))));
    await browser.idle();
    this.racing = false;
  }

  async helpAndBack(tab) {
    const address = { link: tab.flow.link, helped: tab.helped };
    await tab.act({ kind: this.anyOf(["hint", "analyse", "consult"]) });
    await browser.idle();
    await tab.open(address);
  }

  stepsFor(tab) {
    const shelved = this.anyOf(gamesOn(currentPupil()).slice(0, 3));
    return {
      newGame: () => tab.open({ link: this.anyOf(newGames) }),
      friendsLink: () => tab.open({ link: this.anyOf(friendsLinks) }),
      back: () => tab.open(this.anyOf(this.addresses.slice(-4))),
      helpAndBack: () => this.helpAndBack(tab),
      farBack: () => tab.open(this.anyOf(this.addresses)),
      fromShelf: () => shelved && tab.open({ link: linkTo(shelved) }),
      file: () => this.openFile(tab),
      switchPupil: () => choosePupil(this.anyOf(pupilIDs())),
      savePupil: () => this.savePupil(),
      openPupil: () => this.openPupil(),
      remove: () => this.remove(),
      race: () => this.race(this.tabs),
    };
  }

  async step() {
    const tab = this.tabs[this.below(5) === 0 ? 1 : 0];
    const steps = this.stepsFor(tab);
    const name = this.below(4) === 0 && this.anyOf([...Object.keys(steps), "back", "race", "newGame"]);
    const action = this.actionOn(tab.flow.view);
    this.log.push(`${name || JSON.stringify(action)} in tab ${this.tabs.indexOf(tab)} at ${tab.flow.link}`);
    browser.agreed = false;
    await (name ? steps[name]() : tab.act(action));
    await browser.idle();
    if (this.failure) throw this.failure;
    for (const [pupil, model] of this.models) model.check(pupil);
  }
}

for (let seed = 0; seed < Number(seeds); seed++) {
  const world = new World(seed);
  try {
    for (const tab of world.tabs) await tab.open({ link: newGames[0] });
    for (let step = 0; step < stepsOfASeed; step++) await world.step();
  } catch (error) {
    console.error(`Seed ${seed} ended with:\n${world.log.slice(-8).join("\n")}`);
    throw error;
  }
}
console.log(seen);
for (const [what, count] of Object.entries(seen)) assert.ok(count > 0, `there were no ${what}`);
