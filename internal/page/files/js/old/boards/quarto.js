import { fill, h, set, svg } from "../../dom.js";
import { say } from "../../i18n.js";
import { badges, describeMarks, lastMove, markClasses, roving } from "./marks.js";

/** @import {Board, Look, Pick, Scene} from "../types.js" */

/** @type {Record<string, string>} */
const traits = { b: "big", t: "tiny", l: "light", d: "dark", s: "square", c: "circle", f: "filled", e: "empty" };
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
          svg("path", { class: "side", d: `M-30 ${y}V${base}l30 15V${y + 15}z` }),
          svg("path", { class: "side far", d: `M30 ${y}V${base}l-30 15V${y + 15}z` }),
          svg("path", { class: "top", d: `M-30 ${y}l30-15l30 15l-30 15z` }),
        ]
      : [
          svg("path", { class: "side", d: `M-25 ${y}V${base}a25 13 0 0 0 50 0V${y}z` }),
          svg("path", { class: "side far shade", d: `M12 ${y}V${base + 11.4}a25 13 0 0 0 13-11.4V${y}z` }),
          svg("ellipse", { class: "top", cy: y, rx: 25, ry: 13 }),
        ];
  return svg(
    "g",
    { class: `piece ${traits[colour]}` },
    parts,
    top === "e" && svg("ellipse", { class: "hole", cy: y, rx: 13, ry: 6.5 }),
  );
}

/** @param {Scene} scene */
const inHand = (scene) => pieces.find((code) => code === lastMove(scene));

const pieceCode = /\b([bt][ld][sc][fe])\b/g;

/**
 * A text with a picture in place of each piece's code.
 * @param {string} text
 */
export const pictured = (text) =>
  text
    .split(pieceCode)
    .map((part, i) =>
      i % 2
        ? svg(
            "svg",
            { class: "in-text", viewBox: "-42 -50 84 96", role: "img", "aria-label": describePiece(part) },
            drawPiece(part),
          )
        : part,
    );

/**
 * A text with words in place of each piece's code.
 * @param {string} text
 */
export const spelt = (text) => text.replace(pieceCode, describePiece);

/** @param {SVGElement[]} children */
const slotPicture = (children) => svg("svg", { viewBox: "-42 -52 84 100", "aria-hidden": true }, children);

/**
 * @param {Pick | null} pick
 * @returns {Board}
 */
function tray(pick) {
  const slots = pieces.map((code) => h("div", { "data-move": code, role: pick ? "button" : undefined }));
  const hand = h("div", { class: "slot", role: "img" });
  const left = h("div", { class: "slots", role: pick ? "group" : "img", "aria-label": say("board.tray") }, slots);
  const element = h(
    "div",
    { class: "tray" },
    h("div", { class: "hand" }, hand, h("span", { "aria-hidden": true }, say("board.hand"))),
    left,
  );
  if (pick) roving(slots, 8, pick);

  /** @param {Scene} scene */
  function show(scene) {
    const held = inHand(scene);
    const used = [...scene.diagram.flat(), held];
    const legal = scene.legal ?? [];
    pieces.forEach((code, i) => {
      const there = !used.includes(code);
      fill(
        set(slots[i], { class: `slot ${there ? "" : "gone"} ${markClasses(code, scene)}` }),
        slotPicture(there ? [drawPiece(code), ...badges(code, scene)] : []),
      );
      const description = [describePiece(code), ...(there ? describeMarks(code, scene) : [say("board.used")])].join(
        ", ",
      );
      if (pick) set(slots[i], { "aria-label": description, "aria-disabled": !legal.includes(code) });
    });
    set(hand, {
      class: held ? "slot held" : "slot",
      "aria-label": `${say("board.hand")}: ${held ? describePiece(held) : say("board.empty")}`,
    });
    fill(hand, slotPicture(held ? [drawPiece(held)] : []));
  }
  return { element, show };
}

/** @param {string[]} rows */
const diagramOfRows = (...rows) => rows.map((row) => row.split(" ").map((code) => (code === "." ? "...." : code)));

/** @type {Look} */
export const quarto = {
  rowOneAtBottom: false,
  backdrop: () =>
    Array.from({ length: 16 }, (_, i) =>
      svg("circle", { class: "inlay", cx: 100 * (i % 4) + 50, cy: 100 * (i >> 2) + 50, r: 44 }),
    ),
  paint(mark, cell, scene) {
    const held = inHand(scene);
    if (pieces.includes(mark)) return [drawPiece(mark)];
    if (!held || !(scene.legal?.includes(cell) || scene.pending === cell)) return [];
    return [svg("circle", { class: "dot", r: 9 }), svg("g", { class: "ghost" }, drawPiece(held))];
  },
  describe: (mark) => (pieces.includes(mark) ? describePiece(mark) : say("board.empty")),
  task: (scene) => say(inHand(scene) ? "board.task_place" : "board.task_give"),
  tray,
  sheetTask: (scene) => say(inHand(scene) ? "board.sheet_place" : "board.sheet_give"),
  cutouts: () => pieces,
  pictures: [
    {
      scene: {
        diagram: diagramOfRows("blse . tdcf .", ". bdcf . .", "tlsf . blce .", ". tdse . bdsf"),
        winning: ["a1", "b2", "c3", "d4"],
      },
      caption: "board.picture_quarto",
    },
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
