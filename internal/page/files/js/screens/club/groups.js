// The one screen of a tournament day: what each group waits for, and the finals.

import { say } from "../../i18n.js";
import { go, link } from "../../link.js";
import { anchor, button, buttonSaying, h } from "../../nodes.js";
import { dotted, option, primary, remark, section } from "../../parts/blocks.js";
import { boundMenu, form, labelled, textField } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { newKey } from "../../server.js";
import { danger, entry, frame, grid, projectorLink } from "./frame.js";
import { awaited, latestRound, nameOf } from "./standings.js";
import { nextStep, workbookButton } from "./tournament.js";
import { order } from "./visit.js";

/** @param {api.Tournament} event */
const isReady = (event) => !event.all_paired && awaited(event).length === 0;

/**
 * Writes 1, 2, 3 and 7 as "1–3, 7".
 * @param {number[]} numbers
 */
function ranges(numbers) {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}–${lasts[i]}`)).join(", ");
}

/** @param {api.Tournament} event One that cannot be paired now. */
function stateOf(event) {
  if (event.finished) {
    const names = event.standings.filter(({ place }) => place === 1).map(({ number }) => nameOf(event, number));
    return say("tournament.won_by", { names: names.join(", ") });
  }
  const desks = awaited(event).map(({ desk }) => desk);
  return `${say("tournament.missing", { count: desks.length })}: ${ranges(desks.sort((a, b) => a - b))}`;
}

/** @param {api.Tournament[]} events */
const overview = (events) =>
  grid("tournament.groups", events, {
    "tournament.heading": ({ id, part }) => entry(link("tournament", { id }), part),
    "tournament.desks": ({ desks = [] }) => ranges(desks),
    "tournament.rounds_paired": (event) =>
      latestRound(event)?.play_off ? say("tournament.play_off") : event.rounds.length || "–",
    "tournament.waits_for": (event) => (isReady(event) ? nextStep(event) : stateOf(event)),
  });

/** @param {ClubVisit} visit */
function finalForm({ id, ask }) {
  const chosen = { key: newKey(), best: "1", category: "" };
  const notice = new Notice();

  async function submit() {
    const final = await ask("createFinal", { ...chosen, id, best: Math.round(+chosen.best) });
    go(link("tournament", final));
  }

  return (/** @type {api.Tournament[]} */ events) => {
    const categories = [...new Set(events.map(({ category }) => category ?? ""))].filter(Boolean);
    const options = [option("", "tournament.all_groups"), ...labelled(categories, String)];
    return form(
      notice.listener(submit),
      remark("tournament.about_final"),
      h(
        "div.row.fields",
        categories.length > 0 && boundMenu("tournament.groups", options, chosen, "category"),
        textField("tournament.best", chosen, "best", { type: "number", min: 1 }),
        h("button", say("tournament.make_final")),
      ),
      notice.nodes(),
    );
  };
}

/** @param {ClubVisit} visit */
export async function groups(visit) {
  const { id, notice, askSurely, keepFresh, show } = visit;
  const series = await keepFresh("series", { id });
  const final = finalForm(visit);

  /**
   * A group that the teacher or the server refuses holds no other up.
   * @param {api.Tournament[]} events
   */
  const pair = (events) =>
    notice.attempt(async () => {
      for (const { id, rounds } of events) {
        await askSurely("pairRound", { id, number: rounds.length + 1 }).catch((error) => notice.show(error));
      }
      await series.refresh();
    });
  /** @param {api.Tournament} final */
  function updateButton({ id, category }) {
    const update = () => order("updateFinal", { id }, { question: say("tournament.sure_update_final") });
    return buttonSaying(dotted(say("tournament.update_final"), category), update, primary);
  }
  function remove() {
    const next = () => location.replace(link("tournaments"));
    return order("removeTournament", { id }, { question: say("tournament.sure_remove_groups"), next });
  }

  show(() => {
    const { tournaments: events, warnings = [], outdated = [], needsFinal } = series.reply;
    const ready = events.filter(isReady);
    const lastDesk = Math.max(...events.flatMap(({ desks }) => desks ?? []));
    const title = events[0].name || say("tournament.groups");
    const pairAll = { class: "primary", "aria-disabled": ready.length === 0 };
    return frame(
      "tournaments",
      title,
      h(
        "div.actions",
        button("tournament.pair_ready", () => pair(ready), pairAll),
        projectorLink("tournament.project", { id }),
        anchor("class.table_codes", link("tables", { count: lastDesk })),
        workbookButton(id, title),
      ),
      notice.nodes(),
      h("div.card.groups", overview(events)),
      warnings.map((warning) => h("p.notice", warning)),
      h("p.row", events.filter((event) => outdated.includes(event.id)).map(updateButton)),
      needsFinal && section("tournament.final", final(events)),
      h("p", button("tournament.remove_groups", remove, danger)),
    );
  });
}
