// The meeting going on.
import { say } from "../../i18n.js";
import { link, reachable, stay } from "../../link.js";
import { anchor, button, h } from "../../nodes.js";
import { menu } from "../../parts/choices.js";
import { Notice } from "../../parts/notice.js";
import { ask } from "../../server.js";
import { recall, remember } from "../../storage.js";
import { unlessRefused } from "../../transport.js";
import { frame } from "./frame.js";
import { MeetingForm } from "./meeting_form.js";
import { keepFresh, ordering } from "./orders.js";
import { RoomCards } from "./room_card.js";

/** @import {Hall} from "api" */
/** @import {Visit} from "../../types.js" */
/** @import {Order} from "./orders.js" */

const pageOfRooms = 120;

/**
 * The secret leaves the address at once, since this screen too may be seen. An outdated one does not replace a good
 * one.
 * @param {Visit} visit
 */
async function takeSecret({ params, signal }) {
  const token = params.get("secret");
  stay(link("teacher"));
  if (!token) return;
  const isFirst = !recall("teacher", "");
  if (isFirst || (await unlessRefused(ask("hall", {}, signal, { token })))) remember("teacher", token);
}

/**
 * @param {Hall} hall
 * @param {Order} order
 */
function addressLine(hall, order) {
  const address = reachable(hall);
  if (!address) return say("page.only_here");
  const mayChoose = hall.addresses.length > 1 && address !== location.origin;
  if (!mayChoose) return say("class.pupils_open", { address });
  const options = hall.addresses.map((value) => ({ value, label: value }));
  const choose = (/** @type {string} */ chosen) => order("chooseAddress", { address: chosen });
  return [
    say("class.pupils_open", { address: "" }),
    menu(options, address, choose, { "aria-label": say("club.address") }),
  ];
}

/**
 * @param {Hall} hall
 * @param {Order} order
 */
function waysIn(hall, order) {
  const { helpOn } = hall;
  const helpSwitch = button(say(helpOn ? "class.help_off" : "class.help_on"), () => order("setHelp", { on: !helpOn }), {
    "data-key": "help",
    class: !helpOn && "primary",
  });
  return h(
    "section",
    { class: "card" },
    h("p", { class: "row" }, addressLine(hall, order)),
    h(
      "div",
      { class: "actions" },
      h("a", { class: "button", href: link("projector"), target: "_blank" }, say("class.project")),
      anchor(say("class.table_codes"), link("tables")),
      helpSwitch,
    ),
  );
}

/** @param {Hall} hall */
const hasRooms = (hall) => hall.tables.length + hall.rooms.length > 0;

/** @param {Hall} hall */
function boardsHeading(hall) {
  if (!hasRooms(hall)) return h("h2", {}, say("class.no_rooms"));
  const group = hall.classes.find(({ id }) => id === hall.class);
  return h("h2", {}, say(hall.today ? "class.boards" : "club.earlier_boards"), group && ` · ${group.name}`);
}

/**
 * @param {Hall} hall
 * @param {Order} order
 * @param {() => unknown} showMore
 */
function footer(hall, order, showMore) {
  const lastTable = hall.tables[hall.tables.length - 1]?.room.table ?? 0;
  const freeAll = () => order("freeAllSeats", {}, { question: say("class.sure_free_all") });
  return h(
    "div",
    { class: "row" },
    hall.more && button(say("class.more"), showMore),
    hall.game && button(say("club.add_table"), () => order("openTables", { count: lastTable + 1 })),
    hasRooms(hall) && button(say("class.free_all"), freeAll),
  );
}

/** @param {Visit} visit */
export async function teacher(visit) {
  await takeSecret(visit);
  let most = pageOfRooms;
  const hall = await keepFresh(visit, async (during) => {
    const reply = await ask("hall", { most }, during);
    visit.start.addresses = reply.addresses; // the other screens put the teacher's choice on their QR codes
    return reply;
  });
  const notice = new Notice();
  const order = ordering(notice, visit.signal, hall.refresh);
  const meetingForm = new MeetingForm(hall.reply, visit);
  const tables = new RoomCards(order);
  const rooms = new RoomCards(order);

  function showMore() {
    most += pageOfRooms;
    return notice.attempt(hall.refresh);
  }

  visit.show(() =>
    frame(
      "teacher",
      say("class.heading"),
      meetingForm.nodes(hall.reply),
      waysIn(hall.reply, order),
      notice.nodes(),
      boardsHeading(hall.reply),
      tables.nodes(hall.reply.tables),
      rooms.nodes([...hall.reply.rooms].reverse()),
      footer(hall.reply, order, showMore),
    ),
  );
}
