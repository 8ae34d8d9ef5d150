import { picture } from "../boards/board.js";
import { looks } from "../boards/looks.js";
import { lastRoom, signedIn, signIn } from "../card.js";
import { gameName, levelName, say, sentence, tableName } from "../i18n.js";
import { go, link } from "../link.js";
import { anchorSaying, h } from "../nodes.js";
import { dotted, paragraph } from "../parts/blocks.js";
import { boundTo, form } from "../parts/choices.js";
import { icon } from "../parts/icons.js";
import { Notice } from "../parts/notice.js";
import { nextStep, starCount } from "../parts/path.js";
import { carryOver, whoIsPlaying } from "../parts/pupils.js";
import { currentPupil, hasBegun, keptOf, pupilIDs, standingOf } from "../pupils.js";
import { update } from "../render.js";
import { ask, isTeacher } from "../server.js";
import { gamesOn, linkTo, shelfOf } from "../shelf.js";
import { renew, siteNotes } from "../site/site.js";
import { start } from "../start.js";
import { siteFolder } from "../transport.js";

const cardCodeLength = 12;

/**
 * Returns the function that draws the field for a code.
 * @param {AbortSignal} signal
 */
function joiningCard(signal) {
  const typed = { code: "" };
  const notice = new Notice();
  const look = { id: "code", class: "code", required: true, autocapitalize: "characters", spellcheck: "false" };

  /** Goes where the code leads: a room's, a desk's or a card's. */
  async function enter() {
    const id = typed.code.replace(/\W/g, "").toUpperCase();
    if (id.length === cardCodeLength) {
      await signIn(id, signal);
      return go(link(""));
    }
    await ask("getRoom", { id }, signal);
    go(link("room", { id }));
  }

  return () => {
    const last = lastRoom();
    const place = last?.table ? tableName(last.table) : last?.id;
    const code = h("input", { ...look, autocomplete: "off", ...boundTo(typed, "code") });
    const joining = form(
      notice.listener(enter),
      h("h2", h("label", { for: "code" }, say("page.have_code"))),
      h("div.row.copyable", code, h("button", say("page.enter"))),
      notice.nodes(),
      last && anchorSaying(dotted(say("class.back"), place), link("room", { id: last.id })),
    );
    return h("div.card", joining);
  };
}

/**
 * A tap on it starts a game against the pupil's next level.
 * @param {api.Card} card
 */
function gameCard(card) {
  const { family, level, link: href } = card;
  const title = gameName(family);
  const play = h(
    "a.game-link",
    { href },
    h("div", { "aria-hidden": true }, picture(family, looks[family].cover, { tray: false })),
    h(
      "div",
      h("h2", title),
      h("p", sentence(say(`${family}.about`))),
      h("strong", icon("opponent"), say("page.play_level", { level: levelName(level) })),
    ),
  );
  const options = h(
    "a.button",
    { href: link("setup", { family }) },
    icon("options"),
    h("span.spoken", `${title}: `),
    say("page.options"),
  );
  return h("div.card.game", play, h("div.actions", card.stops > 0 && starCount(card), options));
}

/**
 * @param {string} screen
 * @param {string} title The ID of a message, as about is.
 * @param {string} about
 */
const tile = (screen, title, about) =>
  h("a.card.tile-link", { href: link(screen) }, h("h2", say(title)), paragraph(about));

const otherScreens = () => [
  tile("shelf", "shelf.heading", "shelf.about"),
  tile("learn", "course.path", "course.about"),
  tile("puzzles", "page.puzzles", "page.about_puzzles"),
  tile("classic", "page.classic", "page.about_classic"),
  isTeacher() ? tile("teacher", "class.heading", "class.about_page") : tile("teach", "teach.heading", "teach.about"),
  tile("open", "page.open", "page.about_open"),
];

/** @param {api.ShelvedGame} game */
const unfinishedTile = (game) =>
  h("a.card.tile-link.unfinished", { href: linkTo(game) }, h("h2", say("page.go_on")), h("p", gameName(game.family)));

/** @param {Visit} visit */
export function home({ signal, show }) {
  const pupil = currentPupil();
  const joining = joiningCard(signal);
  const unfinished = gamesOn(shelfOf(pupil)).find(({ finished }) => !finished);
  const carrying = new Notice();
  const outlook = () => keptOf(pupil).outlook ?? start.first;
  // What was last known shows at once, since the engine may not have loaded. If the progress cannot be read, the
  // path's screen says what is wrong.
  if (hasBegun(pupil)) standingOf(pupil, signal).then(update, () => {});
  if (siteFolder) renew();
  show(() => [
    h("h1.welcome", say("page.welcome")),
    (pupilIDs().length > 1 || signedIn()) && whoIsPlaying(),
    nextStep(outlook().next),
    carryOver(carrying, signal),
    unfinished && unfinishedTile(unfinished),
    h("div.games", outlook().cards.map(gameCard)),
    h("div.tiles", otherScreens(), !siteFolder && joining()),
    siteFolder && siteNotes(),
  ]);
}

/**
 * Signs in with the link on a card, which then leaves the address.
 * @param {Visit} visit
 */
export async function card({ params, signal }) {
  await signIn((params.get("code") ?? "").toUpperCase(), signal);
  location.replace(link(""));
}
