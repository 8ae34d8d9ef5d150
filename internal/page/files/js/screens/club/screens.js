// The teacher's screens, and those that a teacher shows or prints for the class, each by its name in a link.
export { classes, oneClass as class } from "./classes.js";
export { erase } from "./erase.js";
export { files } from "./files.js";
export { game } from "./game.js";
export { groups } from "./groups.js";
export { prepare } from "./homework.js";
export { cards, printout, tables } from "./prints.js";
export { projector } from "./projector.js";
export { pupil } from "./pupil.js";
export { term } from "./term.js";
export { teacher } from "./today.js";
export { tournament } from "./tournament.js";
export { tournaments } from "./tournaments.js";
