import { say } from "../i18n.js";
import { h, svg } from "../nodes.js";
import { badges, describeMarks, lastMove, markClasses } from "./marks.js";

/** @import {Grid} from "./grid.js" */

/** @type {Record<string, string>} */
const traits = { b: "big", t: "tiny", l: "light", d: "dark", s: "square", c: "circle", f: "filled", e: "empty" };
const slotsInARow = 8;
const pieces = [..."ld"].flatMap((colour) =>
  [..."bt"].flatMap((size) => ["sf", "se", "cf", "ce"].map((rest) => size + colour + rest)),
);

/** @param {string} code */
const describePiece = (code) => [...code].map((letter) => say(`trait.${traits[letter]}`)).join(" ");

/**
 * A piece is seen from above and in front, so that its height, its shape and its hole all show.
 * @param {string} code
 */
function drawPiece(code) {
  const [size, colour, shape, top] = code;
  const base = size === "b" ? 25 : 19;
  const y = size === "b" ? -29 : -1;
  const parts =
    shape === "s"
      ? [
          svg("path.side", { d: `M-30 ${y}V${base}l30 15V${y + 15}z` }),
          svg("path.side.far", { d: `M30 ${y}V${base}l-30 15V${y + 15}z` }),
          svg("path.top", { d: `M-30 ${y}l30-15l30 15l-30 15z` }),
        ]
      : [
          svg("path.side", { d: `M-25 ${y}V${base}a25 13 0 0 0 50 0V${y}z` }),
          svg("path.side.far.shade", { d: `M12 ${y}V${base + 11.4}a25 13 0 0 0 13-11.4V${y}z` }),
          svg("ellipse.top", { cy: y, rx: 25, ry: 13 }),
        ];
  const hole = top === "e" && svg("ellipse.hole", { cy: y, rx: 13, ry: 6.5 });
  return svg(`g.piece.${traits[colour]}`, parts, hole);
}

/** @param {Scene} scene */
const inHand = (scene) => pieces.find((code) => code === lastMove(scene));

const pieceCode = /\b([bt][ld][sc][fe])\b/g;

/** @param {string} code */
const pieceInText = (code) =>
  svg("svg.in-text", { viewBox: "-42 -50 84 96", role: "img", "aria-label": describePiece(code) }, drawPiece(code));

/** @param {Nodes} content */
const slotPicture = (content) => svg("svg", { viewBox: "-42 -52 84 100", "aria-hidden": true }, content);

/**
 * One piece's place in the tray.
 * @param {string} code
 * @param {Scene} scene
 * @param {Grid} [grid]
 */
function slot(code, scene, grid) {
  const used = code === inHand(scene) || scene.diagram.flat().includes(code);
  const description = [describePiece(code), ...(used ? [say("board.used")] : describeMarks(code, scene))].join(", ");
  const control = grid?.control(code, pieces, slotsInARow, scene, description);
  const look = { class: `slot ${used ? "gone" : ""} ${markClasses(code, scene)}`, "data-move": code };
  return h("div", { ...look, ...control }, slotPicture(!used && [drawPiece(code), badges(code, scene)]));
}

/**
 * The piece in hand, and those that are left to give.
 * @param {Scene} scene
 * @param {Grid} [grid]
 */
function tray(scene, grid) {
  const held = inHand(scene);
  const label = `${say("board.hand")}: ${held ? describePiece(held) : say("board.empty")}`;
  const look = { class: held ? "slot held" : "slot", role: "img", "aria-label": label };
  const hand = h("div", look, slotPicture(held && drawPiece(held)));
  const left = h(
    "div.slots",
    { role: grid ? "group" : "img", "aria-label": say("board.tray"), ...grid?.listeners(pieces, slotsInARow, scene) },
    pieces.map((code) => slot(code, scene, grid)),
  );
  const caption = h("span", { "aria-hidden": true }, say("board.hand"));
  return h("div.tray", h("div.hand", hand, caption), left);
}

/** @param {string[]} rows */
const diagramOfRows = (...rows) => rows.map((row) => row.split(" ").map((code) => (code === "." ? "...." : code)));

const fourBigPieces = {
  diagram: diagramOfRows("blse . tdcf .", ". bdcf . .", "tlsf . blce .", ". tdse . bdsf"),
  winning: ["a1", "b2", "c3", "d4"],
};

/** @type {Look} */
export const quarto = {
  rowOneAtBottom: false,
  backdrop: ({ cells }) => cells.map(({ x, y }) => svg("circle.inlay", { cx: x, cy: y, r: 44 })),
  paint(mark, cell, scene) {
    const held = inHand(scene);
    if (pieces.includes(mark)) return drawPiece(mark);
    if (!held || !(scene.legal?.includes(cell) || scene.pending === cell)) return null;
    return [svg("circle.dot", { r: 9 }), svg("g.ghost", drawPiece(held))];
  },
  describe: (mark) => (pieces.includes(mark) ? describePiece(mark) : say("board.empty")),
  task: (scene) => say(inHand(scene) ? "board.task_place" : "board.task_give"),
  tray,
  // Splitting by a pattern with a group leaves the codes at the odd places.
  pictured: (text) => text.split(pieceCode).map((part, i) => (i % 2 ? pieceInText(part) : part)),
  spelt: (text) => text.replace(pieceCode, describePiece),
  sheetTask: (scene) => say(inHand(scene) ? "board.sheet_place" : "board.sheet_give"),
  cutouts: () => pieces,
  cover: fourBigPieces,
  pictures: [
    { scene: fourBigPieces, caption: "board.picture_quarto" },
    {
      scene: { diagram: diagramOfRows(". blsf tlsf .", ". blcf bdcf .", ". tdsf tdcf .", ". tlcf tlce .") },
      caption: "board.picture_traits",
    },
    {
      scene: { diagram: diagramOfRows(". . . .", "bdsf tdce . tdsf", ". . blcf .", ". . . ."), cells: ["c2"] },
      caption: "board.picture_danger",
    },
  ],
};
