import { ask, frameOf, Refusal } from "../api.js";
import { button, fill, h, refill, set } from "../dom.js";
import { say } from "../i18n.js";
import { go, link, reachable, stay } from "../link.js";
import { createMoveList } from "../parts/moves.js";
import { createNotice, latest } from "../parts/notice.js";
import { rules } from "../parts/rules.js";
import { copyable, qrCode } from "../parts/share.js";
import { createStage, save } from "../parts/stage.js";
import { watch } from "../parts/watch.js";
import { recall, remember } from "../storage.js";
import { nicknameField } from "./setup.js";

/** @import {Frame, Room, Start, Visit} from "../types.js" */

const patience = 5000;

/**
 * @param {Start} start
 * @param {string} id
 */
function invitation(start, id) {
  const address = reachable(start);
  const url = `${address || location.origin}/${link("room", { id })}`;
  return h(
    "section",
    { class: "card invitation" },
    h("h2", {}, say("class.invite")),
    h("p", { class: "code" }, id),
    address ? [qrCode(url), h("p", {}, say("class.how_to_join", { address }))] : h("p", {}, say("page.only_here")),
    copyable(url),
  );
}

/**
 * A table's printed code leads on through its rematches to the game now there, seat and all,
 * unless the link asks for the past.
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
async function find(params, signal) {
  /** @type {Room} */
  let state = await ask(`/api/rooms/${encodeURIComponent(params.get("id") || "-")}`, signal);
  while (state.table && state.rematch && !params.has("past")) {
    const next = await ask(`/api/rooms/${state.rematch}`, signal).catch((error) => {
      if (!(error instanceof Refusal)) throw error; // or else the teacher removed it
    });
    if (!next) break;
    remember(`seat:${next.id}`, recall(`seat:${next.id}`, "") || recall(`seat:${state.id}`, ""));
    state = next;
    stay(link("room", { id: state.id }));
  }
  return state;
}

/**
 * A game between devices, for its players and for anyone who watches.
 * @param {Visit} visit
 */
export async function room({ root, params, start, signal }) {
  let state = await find(params, signal);
  const { id, game } = state;
  const path = `/api/rooms/${id}`;
  const token = () => recall(`seat:${id}`, "");
  const frameAt = (/** @type {number} */ plies, /** @type {AbortSignal} */ during) =>
    frameOf({ game, board: "", moves: state.moves.slice(0, plies) }, during);
  const first = await frameAt(0, signal);
  const [fresh, trouble] = [latest(signal), createNotice()];
  let me = await findSeat();
  let at = state.moves.length;

  /** @returns {Promise<number>} */
  async function findSeat() {
    const asked = token();
    try {
      return asked ? Number((await ask(`${path}/seat`, signal, { token: asked, patience })).player) : 0;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return asked === token() ? 0 : findSeat(); // the teacher freed it, and it may have been taken again since
    }
  }

  /**
   * Sends something as this seat. The server takes a repeat as the same, so it is retried.
   * @param {string} action
   * @param {object} body
   */
  const send = (action, body) => ask(`${path}/${action}`, signal, { body, token: token(), patience });

  /** @param {() => Promise<unknown>} work */
  async function act(work) {
    await trouble.attempt(work);
    stage.attempt(refresh);
  }

  /** @param {Room} next */
  function hear(next) {
    // An answer to a request may be overtaken by the socket.
    if (next.moves.length < state.moves.length || (state.over && !next.over) || JSON.stringify(next) === JSON.stringify(state))
      return;
    if (next.moves.length > state.moves.length) at = next.moves.length;
    const reseated =
      next.seats.some((seat, i) => seat.taken !== state.seats[i].taken) || (me > 0 && !next.seats[me - 1].connected);
    state = next;
    stage.attempt(async () => {
      if (reseated) me = await findSeat();
      await refresh();
    });
  }

  const stage = createStage(root, first, (move) => act(async () => hear(await send("moves", { move, ply: state.moves.length }))));
  const list = createMoveList((ply) => {
    at = ply;
    stage.attempt(refresh);
  }, signal);
  const [seats, actions, invite] = [h("ul", { class: "seats" }), h("div", { class: "actions" }), invitation(start, id)];
  const nickname = nicknameField();
  const naming = h("label", { class: "field" }, say("class.nickname"), nickname);
  const heading = state.table ? say("class.table", { number: state.table }) : say("class.room");
  fill(
    stage.panel,
    h("section", { class: "card seating" }, h("h2", {}, `${heading} · ${id}`), seats, naming, trouble.element, actions),
    invite,
    list.element,
    rules(first),
  );
  const watching = watch(id, token, hear, signal);

  /** @param {number} [player] */
  async function sit(player) {
    const key = recall(`key:${id}`, crypto.getRandomValues(new Uint32Array(4)).join("-"));
    remember(`key:${id}`, key);
    remember("nickname", nickname.value);
    const seat = await send("join", { key, player, nickname: nickname.value });
    remember(`seat:${id}`, seat.token);
    me = seat.player;
    watching.greet();
  }

  async function rematch() {
    const next = me ? (await send("rematch", {})).rematch : state.rematch;
    if (me) remember(`seat:${next}`, token());
    go(link("room", { id: next }));
  }

  /**
   * @param {Frame} end
   * @param {string[]} names
   */
  function drawPanel(end, names) {
    fill(
      seats,
      state.seats.map((seat, i) => {
        const presence = !seat.taken
          ? "class.free"
          : i + 1 === me
            ? "page.you"
            : seat.connected
              ? "class.connected"
              : state.rematch
                ? "class.in_rematch"
                : "class.away";
        return h(
          "li",
          { "data-player": i + 1, "data-connected": seat.connected || i + 1 === me },
          h("span", { class: "token", "aria-hidden": true }, end.sides[i].slice(-1)),
          h("strong", {}, names[i]),
          h("span", { class: "presence" }, say(presence)),
        );
      }),
    );
    const free = [1, 2].filter((player) => !me && !state.seats[player - 1].taken);
    const sitting = (/** @type {number} */ player) =>
      button(say("class.sit", { player: names[player - 1] }), () => act(() => sit(player)), { class: "primary" });
    naming.hidden = free.length === 0;
    set(stage.element, { "data-seating": free.length > 0 && !state.over });
    if (me) remember("room", { id, at: Date.now() });
    invite.hidden = !me || state.seats.every((seat) => seat.taken);
    const again = !me ? "class.watch_rematch" : state.rematch ? "class.join_rematch" : "class.rematch";
    refill(
      actions,
      free.map(sitting),
      state.over &&
        (me > 0 || state.rematch !== "") &&
        button(say(again), () => act(rematch), { class: "primary", "data-key": "rematch" }),
      state.over &&
        !start.helpOff &&
        h("a", { class: "button", href: link("play", { game, moves: state.moves, review: 1, room: id }) }, say("page.review")),
      me > 0 &&
        !state.over &&
        button(say("class.resign"), () => confirm(say("class.sure_resign")) && act(async () => hear(await send("resign", {}))), {
          "data-key": "resign",
        }),
      button(say("page.download"), () => save(end), { "data-key": "download" }),
    );
  }

  async function refresh() {
    const during = fresh();
    const [frame, end] = [await frameAt(at, during), await frameAt(state.moves.length, during)];
    const names = state.seats.map(({ nickname }, i) => nickname || end.sides[i]);
    const live = at === state.moves.length;
    stage.show({ ...frame, legal: live && !state.over && frame.turn === me ? frame.legal : [] });
    const resigned = state.resigned && {
      over: true,
      winner: state.winner,
      ending: say("class.resigned", { player: names[state.resigned - 1] }),
    };
    const mover = state.seats[frame.turn - 1];
    if (!live) stage.tell(frame, say("page.looking_back", { number: at }), "");
    else if (!state.over && !me && state.seats.some((seat) => !seat.taken)) stage.tell(frame, say("class.choose_seat"), "");
    else if (!state.over && frame.turn !== me && !mover.connected)
      stage.tell(frame, say("page.turn", { player: names[frame.turn - 1] }), say("class.waiting"));
    else stage.announce({ ...frame, ...resigned }, me || -1, names);
    list.show(end, at);
    drawPanel(end, names);
  }

  stage.attempt(refresh);
  await watching.ended;
}
