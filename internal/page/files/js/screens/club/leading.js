// The card from which the teacher leads every tablet.

import { viewOf } from "../../flow.js";
import { gameName, say } from "../../i18n.js";
import { link, newSeed } from "../../link.js";
import { anchor, button, h } from "../../nodes.js";
import { dotted, remark, section } from "../../parts/blocks.js";
import { boundMenu } from "../../parts/choices.js";
import { start } from "../../start.js";
import { order } from "./visit.js";

/** @param {api.Follower} follower */
const followerItem = ({ number, name, doing, solved, stuck }) =>
  h(
    "li",
    { "data-key": number, "data-stuck": stuck, "data-solved": solved },
    h("strong", name),
    h("span", doing),
    h("em", stuck && say("club.stuck"), solved && `✓ ${say("course.done")}`),
  );

/**
 * The attributes of a button whose label changes with its state.
 * @param {string} key
 * @param {boolean} on
 */
const toggle = (key, on) => ({ "data-key": key, class: on && "primary" });

/**
 * @param {ClubVisit} visit
 * @param {string} game The meeting's, whose lessons come first.
 * @returns {(hall: api.Hall) => Nodes}
 */
export function leadingCard({ signal, notice }, game) {
  const lessons = start.families.flatMap(({ name, lessons }) =>
    lessons.map(({ id, title, board }) => ({ value: id, label: dotted(gameName(name), title), board, name })),
  );
  const first = lessons.find(({ name }) => game.startsWith(name)) ?? lessons[0];
  const chosen = { id: first.value };
  const send = (/** @type {string} */ hash) => order("send", { link: hash });

  /** The puzzle is drawn here, so that every tablet gets the same one. */
  async function sendPuzzle() {
    const board = lessons.find(({ value }) => value === chosen.id)?.board;
    const puzzle = link("puzzle", { game: board, theme: chosen.id, grade: "easy", seed: newSeed() });
    const drawn = await viewOf(puzzle, signal);
    await send(drawn.links.shared);
  }

  return ({ lead, followers, helpOn }) => {
    const pause = () => order("pause", { paused: !lead.paused });
    const switchHelp = () => order("setHelp", { on: !helpOn });
    const letGo = button("club.let_go", () => send(""));
    const following = [
      h("ul.followers", followers.map(followerItem)),
      h("p.actions", anchor("club.open_sent", lead.link), letGo),
    ];
    return section(
      "club.lead",
      h("div.row.fields", boundMenu("club.lesson", lessons, chosen, "id")),
      h(
        "div.actions",
        button("club.send_lesson", () => send(link("lesson", chosen))),
        button("club.send_puzzle", notice.listener(sendPuzzle)),
      ),
      h(
        "p.actions",
        button(lead.paused ? "club.resume" : "club.pause", pause, toggle("pause", lead.paused)),
        button(helpOn ? "class.help_off" : "class.help_on", switchHelp, toggle("help", !helpOn)),
      ),
      lead.link ? following : remark("club.about_lead"),
    );
  };
}
