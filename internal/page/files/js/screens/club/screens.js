// The teacher's screens, and those that a teacher shows or prints for the class.
import { classes, oneClass } from "./classes.js";
import { erase } from "./erase.js";
import { files } from "./files.js";
import { game } from "./game.js";
import { groups } from "./groups.js";
import { prepare } from "./homework.js";
import { cards, printout, tables } from "./prints.js";
import { projector } from "./projector.js";
import { pupil } from "./pupil.js";
import { term } from "./term.js";
import { teacher } from "./today.js";
import { tournament } from "./tournament.js";
import { tournaments } from "./tournaments.js";
import { inClub } from "./visit.js";

/** @import {Visit} from "../../types.js" */

const screens = {
  teacher,
  classes,
  class: oneClass,
  pupil,
  erase,
  term,
  game,
  prepare,
  tournaments,
  tournament,
  groups,
  files,
  tables,
  cards,
  printout,
  projector,
};

export const clubScreens = Object.fromEntries(
  Object.entries(screens).map(([name, screen]) => [name, (/** @type {Visit} */ visit) => screen(inClub(visit))]),
);
