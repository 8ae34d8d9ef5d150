// The part of a form in which the teacher chooses a class, and unticks whoever did not come.

import { say } from "../../i18n.js";
import { h } from "../../nodes.js";
import { optionsOf, tickBoxes } from "../../parts/choices.js";
import { classField } from "./frame.js";

export class Attendance {
  /**
   * @param {api.Hall} hall
   * @param {api.Roll[]} classes
   */
  constructor(hall, classes) {
    this.classes = classes;
    /** Its ID, or empty for none. */
    this.class = hall.class || (classes[0]?.id ?? "");
    /** The IDs of the pupils who are ticked, in any class. */
    this.here = new Set(classes.flatMap(({ pupils }) => pupils).map(({ id }) => id));
  }

  get pupils() {
    return this.classes.find(({ id }) => id === this.class)?.pupils ?? [];
  }

  get present() {
    return this.pupils.filter(({ id }) => this.here.has(id));
  }

  nodes() {
    if (this.classes.length === 0) return null;
    const boxes = tickBoxes(optionsOf(this.pupils), this.here);
    const legend = h("legend", say("tournament.players"));
    return [
      h("div.row.fields", classField(this.classes, "club.guests_only", this)),
      boxes.length > 0 && h("fieldset", legend, h("div.present", boxes)),
    ];
  }
}
