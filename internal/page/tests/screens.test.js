import assert from "node:assert/strict";
import { test } from "node:test";
import { link, withoutPunctuation } from "../files/js/link.js";
import { button } from "../files/js/nodes.js";
import { stepButtons } from "../files/js/parts/moves.js";
import { pathCard } from "../files/js/parts/path.js";
import { momentButtons } from "../files/js/parts/review.js";
import { describe } from "../files/js/parts/stage.js";
import { crossPoints, diagramAfter, unpack } from "../files/js/report/games.js";
import { overview } from "../files/js/screens/learn.js";
import { moodOf, playButtons, statusOf, subheadingOf } from "../files/js/screens/play.js";
import { solvedWords, taskButtons, tryingWords } from "../files/js/screens/puzzle.js";
import { matchLink } from "../files/js/screens/setup.js";
import { Session, tuneOf } from "../files/js/session.js";
import { voiceFor } from "../files/js/speech.js";
import { offeredIn, textOf } from "./nodes.js";

const viewWith = ({ board, ...changes } = {}) => ({
  game: { family: "velha", players: ["X", "O"] },
  board: { turn: 1, over: false, winner: 0, ending: "", ...board },
  imagined: false,
  terms: {},
  user: 1,
  back: "",
  stop: "velha/opponent/club",
  helpOn: true,
  mayMove: true,
  mayUndo: true,
  ...changes,
});

const won = { finished: true, mayMove: false, board: { over: true, winner: 1, ending: "Three in a row." } };

test("the status speaks to the person at the screen", () => {
  assert.deepEqual(describe(viewWith(), 1), ["page.your_turn", "board.task_mark"]);
  assert.deepEqual(describe(viewWith(), 0), ["page.turn", "board.task_mark"]);
  assert.deepEqual(describe(viewWith(), -1), ["page.turn", ""]);
  assert.deepEqual(describe(viewWith(won), 1), ["page.you_won", "Three in a row."]);
  assert.equal(describe(viewWith(won), 2)[0], "page.won");
});

test("a win with no help beats the level, but not one in analysis", () => {
  const terms = { beaten: true, computer: "club" };
  assert.equal(statusOf(viewWith({ ...won, terms }))[0], "course.beaten");
  assert.equal(statusOf(viewWith({ ...won, terms, analysis: {} }))[0], "page.won");
});

test("a win that did not count says what the star needs", () => {
  const advice = (terms) => statusOf(viewWith({ ...won, terms }))[1];
  assert.deepEqual([{ opened: true }, {}].map(advice), ["course.win_from_start", "course.win_alone"]);
});

const lost = { ...won, user: 2 };
const sessionOf = (changes) =>
  Object.assign(new Session("", new AbortController().signal), {
    view: viewWith(changes),
    onwardButton: () => button("onward"),
  });

test("only the user's own win is celebrated, and only a new star is shown", () => {
  const moods = [won, { ...won, terms: { beaten: true } }, lost, { ...won, review: {} }, {}];
  const moodsWith = (earnedStar) => moods.map((changes) => moodOf(viewWith(changes), earnedStar));
  assert.deepEqual(moodsWith(false), ["won", "won", "lost", "", ""]);
  assert.deepEqual(moodsWith(true), ["star", "star", "lost", "", ""]);
});

test("a game offers what to do next, and help unless it is switched off", () => {
  const offered = (changes) => offeredIn(playButtons(sessionOf(changes)));
  assert.deepEqual(offered({}), ["page.restart", "page.undo", "page.hint"]);
  assert.deepEqual(offered({ helpOn: false }), ["page.restart", "page.undo"]);
  assert.deepEqual(offered({ ...won, terms: { beaten: true } }), ["page.again", "page.review", "onward"]);
  assert.deepEqual(offered(lost), ["page.again", "page.undo", "page.second_chance"]);
  assert.deepEqual(offered({ ...lost, helpOn: false }), ["page.again", "page.undo"]);
});

test("after a lost second chance, the thing to do is a new game", () => {
  const primary = (counts) => playButtons(sessionOf({ ...lost, terms: { counts } })).filter((b) => b.attributes.class);
  assert.deepEqual([true, false].map(primary).map(textOf), ["page.second_chance", "page.again"]);
});

test("a review offers why a move fails, and then the better one", () => {
  const explanations = [{ drawn: "fault" }, { drawn: "remedy" }];
  const offered = (drawn) => offeredIn(momentButtons({ moment: { explanations, drawn } })).join();
  assert.deepEqual(["", "fault", "remedy"].map(offered), ["page.why", "page.better", "page.why"]);
});

test("a lesson goes on only once its step is solved, and its last leads onward", () => {
  const offered = (solved, last) => offeredIn(taskButtons(sessionOf({ lesson: { last } }), { solved }));
  assert.deepEqual(offered(false, false), ["page.undo", "page.hint"]);
  assert.equal(offered(true, false).pop(), "course.next");
  assert.equal(offered(true, true).pop(), "onward");
});

test("after the computer's reply, an exercise says to play on", () => {
  const words = tryingWords(viewWith({ lesson: {} }), { verdict: "b2 is right!", praise: "" });
  assert.deepEqual(words, ["b2 is right! page.your_turn", "puzzle.go_on board.task_mark"]);
});

test("the path counts a theme's puzzles at their own stop alone", () => {
  const stopOf = (kind) => ({ kind, goal: { title: "", done: 1, parts: 3 }, tally: { solved: 1, missed: 9 } });
  const lesson = { ...stopOf("lesson"), goal: { title: "", done: 3, parts: 3 } };
  const text = textOf(pathCard({ family: "velha", stops: [lesson, stopOf("puzzles")] }, {}));
  assert.match(text, /course\.a_lessonpage\.puzzles · course\.part_done$/);
});

test("a game's path offers its own next step", () => {
  const nextOf = (title) => ({ title, about: "" });
  const paths = ["rastros", "velha"].map((family) => ({ family, stops: [], next: nextOf(`in ${family}`) }));
  const offered = (asked) => offeredIn(overview({ outlook: { next: nextOf("anywhere") }, homework: [], paths }, asked));
  assert.deepEqual([null, "velha"].flatMap(offered), ["anywhere", "in velha"]);
});

test("the puzzle that earns a star says so", () => {
  const detail = (earnedStar) => solvedWords({ view: viewWith(won), earnedStar }, {})[1];
  assert.deepEqual([true, false].map(detail), ["course.new_star", "Three in a row."]);
});

test("a loss on the path encourages, and its second chance says that it earns no star", () => {
  const detail = (computer) => statusOf(viewWith({ ...lost, terms: { computer } }))[1];
  assert.deepEqual(["club", "perfect"].map(detail), ["Three in a row. course.keep_trying", "Three in a row."]);
  assert.equal(subheadingOf(viewWith({ terms: { secondChance: true } })), "course.no_star");
});

test("a move has a sound, and looking around has none", () => {
  const tune = (changes) => tuneOf(viewWith({ moves: ["a1"] }), viewWith({ moves: ["a1", "b2"], ...changes }));
  assert.deepEqual([{}, won, lost].map(tune), ["move", "win", "wrong"]);
  assert.deepEqual([{ moves: ["a1"] }, { moves: [] }].map(tune), [undefined, undefined]);
});

test("the voice is the device's own, and has the page's accent if there is one", () => {
  const [far, brazil, portugal] = [{ lang: "pt-PT" }, { lang: "pt_BR" }, { lang: "pt-PT" }];
  brazil.localService = portugal.localService = true;
  assert.equal(voiceFor([far, brazil, portugal], "pt-PT"), portugal);
  assert.equal(voiceFor([far, portugal, brazil], "pt"), brazil);
  assert.equal(voiceFor([far, brazil], "pt-PT"), brazil);
  assert.equal(voiceFor([far], "pt-PT"), undefined);
  assert.equal(voiceFor([brazil], "en"), undefined);
});

test("the steps through a line stop at its ends", () => {
  const offered = (at) => offeredIn(stepButtons({ moves: ["a1", "b2"], at }, () => {})).join("");
  assert.deepEqual([0, 1, 2].map(offered), ["›»", "«‹›»", "«‹"]);
});

test("a match's link has its terms", () => {
  assert.equal(matchLink("velha", { vs: "friend", first: "lot" }), "#/play?game=velha");
  assert.equal(matchLink("velha", { vs: "club", first: "opponent" }), "#/play?game=velha&vs=club&side=2");
  assert.equal(matchLink("velha", { vs: "club", first: "lot" }), "#/play?game=velha&vs=club&lot=1");
});

test("a link is readable, and is taken without the end of its sentence", () => {
  const hash = link("play", { game: "rastros:7", moves: ["d4", "c3"], vs: "" });
  assert.equal(hash, "#/play?game=rastros:7&moves=d4,c3");
  for (const end of ["", ".", ").", "!!", "...", "%22.", "%E2%80%A6"])
    assert.equal(withoutPunctuation(hash + end), hash);
});

test("the report replays a game from its changes, and adds up the points", () => {
  const data = { names: ["ana", "rui"], texts: [""] };
  const game = unpack({ p: [1, 0], w: 1, m: "a1b1 b1a1", c: "1 0 . 1 P,2 0 Q 1 .", e: 0 }, 0, data);
  assert.equal(game.title, "rui 1–0 ana");
  assert.deepEqual(game.movers, [1, 2]);
  assert.deepEqual(diagramAfter([["P", "."]], game, 1), [[".", "P"]]);
  assert.deepEqual(crossPoints(data.names, [game, { ...game, winner: 0 }]), [
    [0, 0.5],
    [1.5, 0],
  ]);
});
