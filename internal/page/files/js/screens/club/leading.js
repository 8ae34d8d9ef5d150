// The card from which the teacher leads every tablet.
import { viewOf } from "../../flow.js";
import { say } from "../../i18n.js";
import { link, newSeed } from "../../link.js";
import { button, h } from "../../nodes.js";
import { field, menu } from "../../parts/choices.js";
import { remark, section } from "./frame.js";

/** @import {Follower, Hall} from "api" */
/** @import {Notice} from "../../parts/notice.js" */
/** @import {Visit} from "../../types.js" */
/** @import {Order} from "./orders.js" */

/** @param {Follower} follower */
const followerItem = ({ number, name, doing, solved, stuck }) =>
  h(
    "li",
    { "data-key": number, "data-stuck": stuck, "data-solved": solved },
    h("strong", {}, name),
    h("span", {}, doing),
    h("em", {}, stuck && say("club.stuck"), solved && `✓ ${say("course.done")}`),
  );

export class Leading {
  /**
   * @param {Visit} visit
   * @param {string} game The meeting's, whose lessons come first.
   * @param {Order} order
   * @param {Notice} notice
   */
  constructor({ start, signal }, game, order, notice) {
    this.lessons = start.families.flatMap(({ name, lessons }) =>
      lessons.map((lesson) => ({ ...lesson, family: name })),
    );
    this.lesson = this.lessons.find(({ family }) => game.startsWith(family)) ?? this.lessons[0];
    this.signal = signal;
    this.order = order;
    this.notice = notice;
  }

  /** The puzzle is drawn here, so that every tablet gets the same one. */
  async sendPuzzle() {
    const { id, board } = this.lesson;
    const drawn = await viewOf(link("puzzle", { game: board, theme: id, grade: "easy", seed: newSeed() }), this.signal);
    await this.order("send", { link: drawn.links.shared });
  }

  choosing() {
    const options = this.lessons.map(({ id, title, family }) => ({
      value: id,
      label: `${say(`${family}.title`)} · ${title}`,
    }));
    const choose = (/** @type {string} */ chosen) => {
      this.lesson = this.lessons.find(({ id }) => id === chosen) ?? this.lesson;
    };
    const sendLesson = () => this.order("send", { link: link("lesson", { id: this.lesson.id }) });
    const sendPuzzle = () => this.notice.attemptOnce(() => this.sendPuzzle());
    return [
      h("div", { class: "row fields" }, field("club.lesson", menu(options, this.lesson.id, choose))),
      h(
        "div",
        { class: "actions" },
        button(say("club.send_lesson"), sendLesson),
        button(say("club.send_puzzle"), sendPuzzle),
      ),
    ];
  }

  /** @param {Hall} hall */
  nodes({ lead, followers, helpOn }) {
    const { order } = this;
    const toggle = (/** @type {string} */ key, /** @type {boolean} */ on) => ({
      "data-key": key,
      class: on && "primary",
    });
    const pause = () => order("pause", { paused: !lead.paused });
    const switchHelp = () => order("setHelp", { on: !helpOn });
    return section(
      "club.lead",
      this.choosing(),
      h(
        "p",
        { class: "actions" },
        button(say(lead.paused ? "club.resume" : "club.pause"), pause, toggle("pause", lead.paused)),
        button(say(helpOn ? "class.help_off" : "class.help_on"), switchHelp, toggle("help", !helpOn)),
      ),
      lead.link
        ? [
            h("ul", { class: "followers" }, followers.map(followerItem)),
            h("p", { class: "actions" }, sentLinks(lead.link, order)),
          ]
        : remark("club.about_lead"),
    );
  }
}

/**
 * @param {string} sent
 * @param {Order} order
 */
const sentLinks = (sent, order) => [
  h("a", { class: "button", href: sent }, say("club.open_sent")),
  button(say("club.let_go"), () => order("send", { link: "" })),
];
