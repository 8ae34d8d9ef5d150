import { follow } from "../api.js";
import { badges } from "../boards/marks.js";
import { h, svg, write } from "../dom.js";
import { say } from "../i18n.js";

/** @import {Frame, Line, Scene} from "../types.js" */

/** @type {Record<string, string>} */
const verdicts = { win: "page.proven_win", draw: "page.proven_draw", loss: "page.proven_loss" };

/**
 * Marks each legal move with its value, as the proofs arrive.
 * @param {(scene: Scene) => void} show
 */
export function createAnalysis(show) {
  const verdict = h("p", { role: "status" });
  const keys = ["win", "draw", "loss", "unknown"].map((value) =>
    h(
      "li",
      { "data-value": value },
      svg("svg", { viewBox: "-28 -28 56 56", "aria-hidden": true }, badges("", { diagram: [], values: { "": value } })),
      say(`value.${value}`),
    ),
  );
  const controls = h("div", { class: "row" });
  const element = h(
    "section",
    { class: "card coach", hidden: true },
    h("h2", {}, say("page.analysis")),
    verdict,
    h("ul", { class: "legend" }, keys),
    controls,
  );

  /**
   * @param {Line} line
   * @param {Frame} frame
   * @param {AbortSignal} signal
   */
  async function run(line, frame, signal) {
    for (const key of keys) key.hidden = key.dataset.value === "draw" && !frame.draws;
    if (frame.over) return write(verdict, frame.ending);
    const values = Object.fromEntries(frame.legal.map((move) => [move, "unknown"]));
    let value = "unknown";
    /** @param {string} suffix A message for as long as something is unproven. */
    function update(suffix) {
      const facts = { player: frame.sides[frame.turn - 1], other: frame.sides[2 - frame.turn] };
      const open = Object.values(values).includes("unknown");
      write(verdict, [value in verdicts && say(verdicts[value], facts), open && say(suffix)].filter(Boolean).join(" "));
      show({ ...frame, values });
    }
    update("page.proving");
    await follow("/ui/analysis", signal, line, (result) => {
      value = result.value;
      Object.assign(values, result.moves);
      update("page.proving");
    });
    update("page.not_proven");
  }
  return { element, controls, run };
}
