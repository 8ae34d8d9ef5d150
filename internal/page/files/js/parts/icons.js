// Small drawings, since the same emoji or sign looks different on each device, or is missing.
import { svg } from "../nodes.js";

const speaker = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";

const outlines = {
  star: "M12 2.5l2.9 6l6.6 .9l-4.8 4.6l1.2 6.5l-5.9-3.1l-5.9 3.1l1.2-6.5l-4.8-4.6l6.6-.9z",
  right: "M5 13l5 5l9-11",
  onward: "M4 12h15M13 5l7 7l-7 7",
  idea: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
  lesson: "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2c2-2 6-2 9-2v-13c-3 0-7 0-9 2v13",
  puzzles: "M4 8h4a3 3 0 1 1 5 0h4v4a3 3 0 1 1 0 5v3h-13z",
  opponent: "M4 8h16v12h-16zM12 8v-4M9 12v1M15 12v1M9 16.5h6",
  options: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: `${speaker}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  muted: `${speaker}M16 9.5l5 5m0-5l-5 5`,
  voice: "M4 4h16v12h-9l-4 4v-4h-3zM8 8h8M8 12h5",
  language: "M3 12a9 9 0 0 0 18 0a9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  theme: "M20 14a8.5 8.5 0 1 1-10-10a7 7 0 0 0 10 10z",
};

/** @param {keyof typeof outlines} name */
export const icon = (name) =>
  svg("svg.sign", { "data-sign": name, viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: outlines[name] }));
