// The sheets to print: puzzles, a lesson's guide, and a board with its pieces.
import { picture } from "../boards/board.js";
import { looks, pictured } from "../boards/looks.js";
import { call } from "../call.js";
import { viewOf } from "../flow.js";
import { gameName, say } from "../i18n.js";
import { link } from "../link.js";
import { h, svg } from "../nodes.js";
import { dotted, heading, printBar, working } from "../parts/blocks.js";
import { qrCode, sharedAddress } from "../parts/share.js";
import { update } from "../render.js";

/**
 * The QR code of a link, if other devices can reach it.
 * @param {string} hash
 * @param {AbortSignal} signal
 */
const codeToPrint = async (hash, signal) => sharedAddress() && qrCode(sharedAddress() + hash, signal);

/** @param {string} label */
const lead = (label) => h("strong", `${label} `);

/**
 * An exercise's board, under its task.
 * @param {string} family
 * @param {api.Exercise} exercise
 * @param {string} label
 * @param {...Nodes} after What follows the task.
 */
function taskFigure(family, { task, board }, label, ...after) {
  const words = [task, looks[family].sheetTask?.(board)].filter(Boolean).join(" ");
  return h("figure", h("figcaption", lead(label), words, after), picture(family, board));
}

/**
 * @param {string} family
 * @param {api.Exercise} exercise
 * @param {string} label
 */
function answerFigure(family, { answer, answered }, label) {
  const caption = h("figcaption", lead(label), pictured(family, answer));
  return h("figure.answer", picture(family, answered, { tray: false }), caption);
}

/**
 * @param {api.Worksheet} worksheet
 * @param {number} count The puzzles that were asked for.
 * @param {Nodes} code Leads to the same puzzles on a screen.
 */
function worksheetNodes({ game: { family, variant }, exercises, theme, notes }, count, code) {
  const title = dotted(gameName(family), theme || variant);
  const namesACell = !looks[family].sheetTask;
  const perPage = looks[family].tray ? Math.min(count, 6) : count; // pieces need room to be told apart
  const figures = exercises.map((exercise, i) => {
    const grade = h("small", ` (${say(`grade.${exercise.grade}`)})`);
    return taskFigure(family, exercise, `${i + 1}.`, grade, namesACell && h("span.blank.cell-name"));
  });
  const pages = Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) =>
    h(
      "section.sheet",
      page === 0 && code,
      h("div.row", h("h2", title), h("span.blank", say("page.name"))),
      h("p.instruction", namesACell && say("page.instruction"), " ", page === 0 && code && say("page.scan_to_play")),
      h(`div.exercises.of-${perPage}`, figures.slice(page * perPage, (page + 1) * perPage)),
    ),
  );
  const answers = exercises.map((exercise, i) => answerFigure(family, exercise, `${i + 1}.`));
  return [
    printBar(say("page.worksheet")),
    notes.length > 0 && h("p.card.unprinted", { role: "status" }, notes.join(" ")),
    pages,
    h("section.sheet", h("h2", dotted(say("page.answers"), title)), h(`div.answers.for-${count}`, answers)),
  ];
}

/**
 * Puzzles, and their answers on a last sheet.
 * @param {Visit} visit
 */
export async function worksheet({ params, signal, show }) {
  const asked = params.get("count") === "12" ? 12 : 6;
  const count = params.has("seed") ? asked : 1; // with no seed, a link has one position
  let found = 0;
  show(() => h("div.narrow", heading("page.worksheet"), working({ max: count, value: found })));
  const whole = await call("worksheet", { link: location.hash, count }, signal, (soFar) => {
    found = soFar.found;
    update();
  });
  const code = await codeToPrint(whole.play, signal);
  show(() => worksheetNodes(whole, count, code));
}

/**
 * Half a page about a lesson, for its teacher.
 * @param {Visit} visit
 */
export async function guide({ params, signal, show }) {
  const found = await call("guide", { lesson: params.get("id") ?? "" }, signal);
  const { game, title, idea, forClass, example } = found;
  const { family } = game;
  const sheet = h(
    "section.sheet.guide",
    await codeToPrint(found.link, signal),
    h("h2", dotted(gameName(family), title)),
    h("p", lead(say("teach.idea")), idea),
    h("p", lead(say("teach.in_class")), forClass),
    h("div.exercises", taskFigure(family, example, say("teach.example")), answerFigure(family, example, "")),
  );
  show(() => [printBar(say("teach.guide")), sheet]);
}

/**
 * A board, pieces to cut out for it, and small boards for a pencil where the pieces allow that.
 * @param {Visit} visit
 */
export async function kit({ params, signal, show }) {
  const { game, board } = await viewOf(link("play", { game: params.get("game") ?? "" }), signal);
  const { family, variant } = game;
  const { diagram } = board;
  const look = looks[family];
  const title = h("h2", dotted(gameName(family), variant));
  const blank = picture(family, { diagram }, { tray: false });
  const pieces = look
    .cutouts(diagram.flat().length)
    .map((mark) => svg("svg", { viewBox: "-50 -50 100 100" }, look.paint(mark, "", { diagram })));
  const style = `--side: ${Math.max(diagram.length, diagram[0].length)}`;
  const cutouts = h(`div.board.cutouts.${family}`, { style, role: "img", "aria-label": say("teach.cut") }, pieces);
  const forPencil = !look.tray;
  show(() => [
    printBar(say("teach.kit")),
    h("section.sheet", title, h("div.full-size", blank)),
    h("section.sheet", h("h2", say("teach.cut")), cutouts),
    forPencil && h("section.sheet", title, h("div.exercises.of-12", Array(12).fill(blank))),
  ]);
}
