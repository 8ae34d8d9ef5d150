// What the teacher can do with whatever is on a board of their own device.

import { say } from "../i18n.js";
import { go, link } from "../link.js";
import { button, h } from "../nodes.js";
import { ask, isTeacher } from "../server.js";
import { section } from "./blocks.js";

/** @import {View} from "api" */
/** @import {Notice} from "./notice.js" */

/**
 * @param {View} view
 * @param {Notice} notice
 */
export function classTools({ links, lesson, puzzle }, notice) {
  if (!isTeacher()) return null;
  const [, position] = (puzzle ? links.shared : links.puzzle).split("?");
  async function send() {
    const sent = lesson || puzzle ? links.shared : `#/play?${position}`;
    await ask("send", { link: sent }, new AbortController().signal, { once: true });
    go(link("teacher"));
  }
  return section(
    "club.for_the_class",
    h(
      "p.actions",
      button("club.send", notice.listener(send)),
      h("a.button", { href: `#/position?${position}`, target: "_blank" }, say("tournament.project")),
    ),
  );
}
