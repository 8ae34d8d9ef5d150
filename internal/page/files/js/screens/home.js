import { picture } from "../old/boards/board.js";
import { looks } from "../old/boards/looks.js";
import { signedIn, signIn } from "../card.js";
import { fill, h } from "../dom.js";
import { say, sentence } from "../i18n.js";
import { go, link } from "../link.js";
import { form } from "../old/parts/choices.js";
import { nextStep } from "../old/parts/goals.js";
import { createNotice } from "../old/parts/notice.js";
import { whoIsPlaying } from "../old/parts/pupils.js";
import { meetingTime } from "../pulse.js";
import { currentPupil, hasBegun, keptOf, pupilIDs, standingOf } from "../pupils.js";
import { redraw } from "../redraw.js";
import { ask } from "../server.js";
import { siteNotes } from "../site/site.js";
import { recall } from "../storage.js";
import { siteFolder } from "../transport.js";
import { unfinished } from "../unfinished.js";

/** @import {Visit} from "../types.js" */

const cardCodeLength = 12;

/**
 * @param {string} href
 * @param {string} title
 * @param {string} about
 */
const tile = (href, title, about) =>
  h("a", { class: "card tile-link", href, draggable: "false" }, h("h2", {}, say(title)), h("p", {}, say(about)));

/**
 * The way in by a code: a room's, a desk's or a card's.
 * @param {AbortSignal} signal
 */
function joining(signal) {
  const code = h("input", {
    id: "code",
    class: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const notice = createNotice();
  async function enter() {
    const id = code.value.replace(/\W/g, "").toUpperCase();
    if (id.length === cardCodeLength) return signIn(id, signal).then(() => go(link("")));
    await ask("getRoom", { id }, signal);
    go(link("room", { id }));
  }
  const last = recall("room", { id: "", at: 0 });
  const join = form(
    () => notice.attemptOnce(enter),
    h("h2", {}, h("label", { for: "code" }, say("page.have_code"))),
    h("div", { class: "row copyable" }, code, h("button", {}, say("page.enter"))),
    notice.element,
    Date.now() - last.at < meetingTime &&
      h("a", { class: "button", href: link("room", { id: last.id }) }, `${say("class.back")} · ${last.id}`),
  );
  join.className = "card";
  return join;
}

/**
 * The pupil's next step. The last that was known shows at once, since the engine may not have loaded.
 * @param {Visit} visit
 */
function nextStepOffer({ start, signal }) {
  const id = currentPupil();
  const place = h("div", {}, nextStep(keptOf(id).next ?? start.first));
  if (hasBegun(id))
    standingOf(id, signal).then(
      ({ next }) => redraw(place, nextStep(next)),
      () => {},
    ); // Lessons says what is wrong
  return place;
}

/** @param {Visit} visit */
export function home(visit) {
  const { root, start, signal } = visit;
  const games = start.families.map(({ name }) =>
    h(
      "a",
      { class: "card game-link", href: link("setup", { family: name }), draggable: "false" },
      h("div", { "aria-hidden": true }, picture(name, looks[name].pictures[0].scene, { tray: false })),
      h("div", {}, h("h2", {}, say(`${name}.title`)), h("p", {}, sentence(say(`${name}.about`)))),
    ),
  );
  const kept = unfinished();
  fill(
    root,
    h("div", { class: "hero" }, h("h1", {}, say("page.welcome")), h("p", {}, say("page.tagline"))),
    (pupilIDs().length > 1 || signedIn()) && whoIsPlaying(() => go(link(""))),
    nextStepOffer(visit),
    kept.link !== "" &&
      h(
        "a",
        { class: "card tile-link unfinished", href: kept.link, draggable: "false" },
        h("h2", {}, say("page.go_on")),
        h("p", {}, `${say(`${kept.family}.title`)} · ${kept.variant}`),
      ),
    h("div", { class: "games" }, games),
    h(
      "div",
      { class: "tiles" },
      tile(link("learn"), "course.heading", "course.about"),
      tile(link("puzzles"), "page.puzzles", "page.about_puzzles"),
      tile(link("classic"), "page.classic", "page.about_classic"),
      tile(link("teach"), "teach.heading", "teach.about"),
      tile(link("open"), "page.open", "page.about_open"),
      !siteFolder && joining(signal),
      recall("teacher", "") !== "" && tile(link("teacher"), "class.heading", "class.about_page"),
    ),
    siteFolder && siteNotes(),
  );
}

/**
 * Signs in with the link on a card, which then leaves the address.
 * @param {Visit} visit
 */
export async function card({ params, signal }) {
  await signIn((params.get("code") ?? "").toUpperCase(), signal);
  location.replace(link(""));
}
