// The screens that need no server, each by its name in a link.
export { classic } from "./classic.js";
export { editor } from "./editor.js";
export { homework, result } from "./homework.js";
export { learn } from "./learn.js";
export { open } from "./open.js";
export { play } from "./play.js";
export { position } from "./position.js";
export { puzzle, puzzle as lesson } from "./puzzle.js";
export { puzzles } from "./puzzles.js";
export { setup } from "./setup.js";
export { guide, kit, worksheet } from "./sheets.js";
export { shelf } from "./shelf.js";
export { teach } from "./teach.js";
export { whatif } from "./whatif.js";
