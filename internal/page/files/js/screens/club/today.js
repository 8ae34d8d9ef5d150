// The meeting going on.

import { say } from "../../i18n.js";
import { link, reachable, stay } from "../../link.js";
import { anchor, button, h } from "../../nodes.js";
import { details, dotted, folded, remark, section } from "../../parts/blocks.js";
import { labelled, menu, optionsOf, tickBoxes } from "../../parts/choices.js";
import { start } from "../../start.js";
import { recall, remember } from "../../storage.js";
import { unlessRefused } from "../../transport.js";
import { classForm } from "./classes.js";
import { frame, projectorLink } from "./frame.js";
import { leadingCard } from "./leading.js";
import { meetingForm } from "./meeting_form.js";
import { roomCards } from "./room_card.js";
import { order } from "./visit.js";

const pageOfRooms = 120;

/**
 * The secret leaves the address at once, since this screen too may be seen. An outdated one does not replace a good
 * one.
 * @param {ClubVisit} visit
 */
async function takeSecret({ params, ask }) {
  const token = params.get("secret");
  stay(link("teacher"));
  if (!token) return;
  const isFirst = !recall("teacher", "");
  if (isFirst || (await unlessRefused(ask("hall", {}, { token })))) remember("teacher", token);
}

/** @param {api.Hall} hall */
function addressLine(hall) {
  const address = reachable(hall);
  if (!address) return say("page.only_here");
  const mayChoose = hall.addresses.length > 1 && address !== location.origin;
  if (!mayChoose) return say("class.pupils_open", { address });
  const options = labelled(hall.addresses, String);
  const choose = (/** @type {string} */ chosen) => order("chooseAddress", { address: chosen });
  return [
    say("class.pupils_open", { address: "" }),
    menu(options, address, choose, { "aria-label": say("club.address") }),
  ];
}

/** @param {api.Hall} hall */
const waysIn = (hall) =>
  h(
    "section.card",
    h("p.row", addressLine(hall)),
    remark("club.how_to_sit"),
    h("div.actions", anchor("class.table_codes", link("tables")), projectorLink("class.project")),
  );

/**
 * Every class, with the meeting's own first.
 * @param {api.Hall} hall
 * @param {api.Roll[]} classes
 */
function whoIsHere(hall, classes) {
  const ticked = new Set(hall.here);
  const isOwn = (/** @type {api.Roll} */ { id }) => id === hall.class;
  const groups = [...classes.filter(isOwn), ...classes.filter((group) => !isOwn(group))].map((group) => {
    const boxes = tickBoxes(optionsOf(group.pupils), ticked, (pupil, here) => order("setHere", { pupil, here }));
    return details(group.name, { open: isOwn(group) }, h("div.present", boxes));
  });
  const title = `${say("tournament.players")} · ${hall.here.length}`;
  return classes.length > 0 && details(title, { class: "card here" }, groups);
}

/** @param {api.Hall} hall */
const hasRooms = (hall) => hall.tables.length + hall.rooms.length > 0;

/**
 * @param {api.Hall} hall
 * @param {() => unknown} showMore
 */
function footer(hall, showMore) {
  const freeAll = () => order("freeAllSeats", {}, { question: say("class.sure_free_all") });
  const end = () => order("endMeeting", { number: hall.meeting }, { question: say("club.sure_end_meeting") });
  return h(
    "div.row",
    hall.more && button("class.more", showMore),
    hall.open && button("club.add_table", () => order("openTables", { count: hall.opened + 1 })),
    anchor("club.note_game", link("game")),
    hasRooms(hall) && button("class.free_all", freeAll),
    hall.open && button("club.end_meeting", end),
  );
}

/** @param {ClubVisit} visit */
export async function teacher(visit) {
  const { notice, ask, keepFresh, show } = visit;
  await takeSecret(visit);
  const request = { most: pageOfRooms };
  // The other screens put the teacher's choice of an address on their QR codes.
  const hear = (/** @type {api.Hall} */ { addresses }) => Object.assign(start, { addresses });
  const kept = await keepFresh("hall", request, { hear });
  const classes = await ask("classes");
  const firstClass = classForm(visit, { next: link("teacher") });
  const meeting = meetingForm(visit, kept.reply, classes);
  const leading = leadingCard(visit, kept.reply.game);
  const tables = roomCards();
  const rooms = roomCards();

  function showMore() {
    request.most += pageOfRooms;
    return notice.attempt(kept.refresh);
  }

  /** @param {api.Hall} hall */
  function starting(hall) {
    if (classes.length > 0) return section("club.first_meeting", meeting(hall));
    return [
      section("club.first_class", remark("club.about_first_class"), firstClass()),
      folded("club.meet_without_class", false, meeting(hall)),
    ];
  }

  show(() => {
    const hall = kept.reply;
    const group = classes.find(({ id }) => hall.open && id === hall.class);
    const arriving = h("div.stack", waysIn(hall), hall.open && whoIsHere(hall, classes));
    return frame(
      "teacher",
      dotted(say("club.meeting"), group?.name),
      h("div.stack", !hall.open && starting(hall)),
      h("div.columns", arriving, leading(hall)),
      notice.nodes(),
      hasRooms(hall) && h("h2", say("class.boards")),
      tables(hall.tables, hall.followers),
      rooms([...hall.rooms].reverse(), hall.followers),
      footer(hall, showMore),
    );
  });
}
