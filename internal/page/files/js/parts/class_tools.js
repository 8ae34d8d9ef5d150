// What the teacher can do with whatever is on a board of their own device.

import { go, link } from "../link.js";
import { anchor, button, h } from "../nodes.js";
import { ask, isTeacher } from "../server.js";
import { forever } from "../transport.js";
import { section } from "./blocks.js";

/** @import {Notice} from "./notice.js" */

/**
 * @param {api.View} view
 * @param {Notice} notice
 */
export function classTools({ links, lesson, puzzle }, notice) {
  if (!isTeacher()) return null;
  const [, position] = (puzzle ? links.shared : links.puzzle).split("?");
  async function send() {
    const sent = lesson || puzzle ? links.shared : `#/play?${position}`;
    await ask("send", { link: sent }, forever, { once: true });
    go(link("teacher"));
  }
  const project = anchor("tournament.project", `#/position?${position}`, { target: "_blank" });
  return section("club.for_the_class", h("p.actions", button("club.send", notice.listener(send)), project));
}
