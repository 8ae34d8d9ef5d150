// Asks before a pupil or a class is erased, and offers the games that they may have played as guests.

import { dateOf, say } from "../../i18n.js";
import { link } from "../../link.js";
import { anchor, button, h } from "../../nodes.js";
import { dotted, paragraph, remark } from "../../parts/blocks.js";
import { tickBoxes } from "../../parts/choices.js";
import { danger, frame } from "./frame.js";
import { order } from "./visit.js";

/** @param {ClubVisit} visit */
export async function erase({ params, notice, ask, show }) {
  const whom = { class: params.get("class") ?? "", pupil: params.get("pupil") ?? "" };
  const [namesakes, classes] = await Promise.all([ask("namesakes", whom), ask("classes")]);
  const named = [...classes, ...classes.flatMap((group) => group.pupils)];
  const name = named.find(({ id }) => id === (whom.class || whom.pupil))?.name ?? "";
  const ticked = new Set(namesakes.filter(({ whole }) => whole).map(({ id }) => id));
  const next = () => location.replace(link("classes"));
  const back = whom.class ? link("class", { id: whom.class }) : link("pupil", { id: whom.pupil });
  const confirmed = () => order("erase", { ...whom, namesakes: [...ticked] }, { next });
  const games = namesakes.map((game) => ({ value: game.id, label: dotted(game.title, game.detail, dateOf(game.day)) }));

  show(() => {
    const boxes = tickBoxes(games, ticked);
    const asking = h(
      "div.card",
      paragraph(whom.class ? "club.about_erase_class" : "club.about_erase_pupil"),
      boxes.length > 0 && h("fieldset", h("legend", say("club.namesakes")), remark("club.about_namesakes"), boxes),
      notice.nodes(),
      h("p.row", button("club.erase_for_good", confirmed, danger), anchor("page.go_back", back)),
    );
    return frame("classes", say("club.erase", { name }), asking);
  });
}
