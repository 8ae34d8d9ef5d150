import { picture } from "../boards/board.js";
import { call } from "../call.js";
import { dateOf, gameName, say } from "../i18n.js";
import { link } from "../link.js";
import { anchor, button, buttonSaying, h } from "../nodes.js";
import { dotted, primary } from "../parts/blocks.js";
import { Notice } from "../parts/notice.js";
import { pupilsScreen } from "../parts/pupils.js";
import { currentPupil } from "../pupils.js";
import { gamesOn, linkTo, removeGame, shelfOf } from "../shelf.js";
import { start } from "../start.js";

/** How many games are drawn at first, and added by each press of More. */
const gamesAtOnce = 12;

/**
 * @param {api.ShelvedGame} game
 * @param {api.GameCard} card
 * @param {() => unknown} remove
 */
function gameItem(game, { board, computer, standing, beaten, score }, remove) {
  const reviews = game.finished && start.helpOn;
  const href = linkTo(game) + (reviews ? "&review=1" : "");
  const opponent = say(computer ? `level.${computer}` : "page.friend");
  const details = dotted(opponent, score.join("–"), dateOf(game.time));
  const star = beaten && h("span", { role: "img", "aria-label": say("shelf.star") }, " ★");
  return h(
    "li.card",
    { "data-key": game.id },
    h("div", { "aria-hidden": true }, board && picture(game.family, board, { tray: false })),
    h(
      "div",
      h("h2", gameName(game.family)),
      h("p", h("strong", standing), star),
      h("p.quiet", details),
      h(
        "div.row",
        anchor(game.finished ? "page.review" : "shelf.go_on", href, primary),
        buttonSaying("✕", remove, { class: "icon", "aria-label": say("shelf.remove") }),
      ),
    ),
  );
}

/**
 * The pupil's games, the latest first.
 * @param {Visit} visit
 */
export async function shelf({ signal, show }) {
  const name = shelfOf(currentPupil());
  const unlisted = gamesOn(name);
  /** @type {{game: api.ShelvedGame, card: api.GameCard}[]} */
  let listed = [];
  const notice = new Notice();

  async function listMore() {
    const links = unlisted.slice(0, gamesAtOnce).map((game) => game.link);
    const cards = await call("shelf", { links }, signal);
    listed.push(...unlisted.splice(0, gamesAtOnce).map((game, i) => ({ game, card: cards[i] })));
  }
  /** @param {api.ShelvedGame} game */
  function remove(game) {
    if (!confirm(say("shelf.sure_remove"))) return;
    removeGame(name, game.id);
    listed = listed.filter((item) => item.game !== game);
  }

  function nodes() {
    const items = listed.map(({ game, card }) => gameItem(game, card, () => remove(game)));
    const none = h("p.row", say("shelf.empty"), anchor("page.start", link("")));
    return [
      items.length + unlisted.length > 0 ? h("ul.shelf", items) : none,
      unlisted.length > 0 && button("shelf.more", notice.listener(listMore)),
      notice.nodes(),
    ];
  }

  await listMore();
  show(pupilsScreen("shelf.heading", nodes, signal));
}
