// The meeting going on.
import { anchor, button, h } from "../../dom.js";
import { say } from "../../i18n.js";
import { go, link, reachable, stay } from "../../link.js";
import { createBoardCheck, form, gameChoices } from "../../old/parts/choices.js";
import { createNotice } from "../../old/parts/notice.js";
import { redraw } from "../../redraw.js";
import { ask } from "../../server.js";
import { recall, remember } from "../../storage.js";
import { unlessRefused } from "../../transport.js";
import { classMenu, field, folded, frame, keepFresh, optionsOf } from "./frame.js";
import { createRoomCards } from "./room_card.js";

/** @import {Hall} from "api" */
/** @import {Visit} from "../../types.js" */
/** @import {Give} from "./room_card.js" */

const pageOfRooms = 120;
const usualTables = 15;

/**
 * The secret leaves the address at once, since this screen too may be seen. An outdated one does not replace a good one.
 * @param {Visit} visit
 */
async function takeSecret({ params, signal }) {
  const token = params.get("secret");
  stay(link("teacher"));
  if (token && (!recall("teacher", "") || (await unlessRefused(ask("hall", {}, signal, { token })))))
    remember("teacher", token);
}

/**
 * @param {() => Hall} hall As it is now.
 * @param {Visit} visit
 */
function meetingForm(hall, { start, signal }) {
  const [board, notice, group] = [
    createBoardCheck(signal),
    createNotice(),
    classMenu(hall().classes, "club.guests_only", hall().class || hall().classes[0]?.id),
  ];
  const count = h("input", {
    type: "number",
    min: 0,
    max: hall().desks.length,
    value: hall().tables.length || usualTables,
    required: true,
  });
  let game = hall().game || "rastros:7";
  async function begin() {
    const { today, meeting, tables, rooms } = hall();
    const inPlay = [...tables, ...rooms].some(({ room }) => !room.over && room.moves.length > 0);
    if (!count.reportValidity() || !(await board.check(game)) || (today && inPlay && !confirm(say("club.sure_start")))) return;
    await ask("startMeeting", { after: meeting, class: group.value, game, tables: Number(count.value) }, signal);
    go(link("teacher"));
  }
  const choosing = form(
    () => notice.attemptOnce(begin),
    h("p", { class: "quiet" }, say("club.about_meeting")),
    gameChoices(start, game, (name) => {
      game = name;
      board.preview(name);
    }),
    board.element,
    h(
      "div",
      { class: "row fields" },
      field("club.class", group),
      field("class.how_many", count),
      h("button", { class: "primary" }, say("club.start")),
    ),
    notice.element,
  );
  return folded(hall().today ? "club.another_meeting" : "club.first_meeting", !hall().today, choosing);
}

/**
 * @param {Hall} hall
 * @param {Give} give
 */
function waysIn(hall, give) {
  const address = reachable(hall);
  const choice = h(
    "select",
    {
      "data-key": address,
      "aria-label": say("club.address"),
      onchange: (event) => give({ order: "chooseAddress", address: event.target.value }),
    },
    optionsOf(
      hall.addresses.map((id) => ({ id, name: id })),
      address,
    ),
  );
  const mayChoose = hall.addresses.length > 1 && address !== location.origin;
  return [
    h(
      "p",
      { class: "row" },
      address ? say("class.pupils_open", { address: mayChoose ? "" : address }) : say("page.only_here"),
      mayChoose && choice,
    ),
    h(
      "div",
      { class: "actions" },
      h("a", { class: "button", href: link("projector"), target: "_blank" }, say("class.project")),
      anchor(say("class.table_codes"), link("tables")),
      button(say(hall.helpOn ? "class.help_off" : "class.help_on"), () => give({ order: "setHelp", on: !hall.helpOn }), {
        "data-key": "help",
        class: !hall.helpOn && "primary",
      }),
    ),
  ];
}

/** @param {Visit} visit */
export async function teacher(visit) {
  const { root, start, signal } = visit;
  await takeSecret(visit);
  const notice = createNotice();
  let most = pageOfRooms;
  let hall = await ask("hall", { most }, signal);

  /** @type {Give} */
  const give = (order, question) =>
    (!question || confirm(question)) &&
    notice.attemptOnce(async () => {
      await ask(order.order, order, signal, { once: true }); // a seat freed later might be another pupil's
      await refresh();
    }, order);
  function showMore() {
    most += pageOfRooms;
    notice.attempt(refresh);
  }
  const [ways, heading, footer] = [h("section", { class: "card" }), h("h2"), h("div", { class: "row" })];
  const [tables, rooms] = [createRoomCards(give), createRoomCards(give)];

  /** @param {Hall} now */
  function draw(now) {
    [hall, start.addresses] = [now, now.addresses];
    const group = hall.classes.find(({ id }) => id === hall.class);
    const any = hall.tables.length + hall.rooms.length > 0;
    redraw(ways, waysIn(hall, give));
    redraw(
      heading,
      !any ? say("class.no_rooms") : say(hall.today ? "class.boards" : "club.earlier_boards"),
      any && group && ` · ${group.name}`,
    );
    tables.show(hall.tables);
    rooms.show([...hall.rooms].reverse());
    redraw(
      footer,
      hall.more && button(say("class.more"), showMore),
      hall.game !== "" &&
        button(say("club.add_table"), () => give({ order: "openTables", count: (hall.tables.slice(-1)[0]?.room.table ?? 0) + 1 })),
      any && button(say("class.free_all"), () => give({ order: "freeAllSeats" }, say("class.sure_free_all"))),
    );
  }
  const refresh = await keepFresh(visit, (during) => ask("hall", { most }, during), draw);
  frame(
    root,
    "teacher",
    say("class.heading"),
    meetingForm(() => hall, visit),
    ways,
    notice.element,
    heading,
    tables.element,
    rooms.element,
    footer,
  );
}
