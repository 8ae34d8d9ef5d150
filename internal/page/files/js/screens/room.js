import { signedIn } from "../card.js";
import { anchor, button, fill, h, set } from "../dom.js";
import { viewOf } from "../flow.js";
import { say } from "../i18n.js";
import { go, link, reachable, stay } from "../link.js";
import { withEnding } from "../parts/ending.js";
import { createMoveList } from "../old/parts/moves.js";
import { createNotice, latest } from "../old/parts/notice.js";
import { copyable, qrCode } from "../old/parts/share.js";
import { createStage, describe, save } from "../old/parts/stage.js";
import { watch } from "../parts/watch.js";
import { ownSide } from "../pulse.js";
import { redraw } from "../redraw.js";
import { ask, newKey } from "../server.js";
import { forget, recall, remember } from "../storage.js";
import { Refusal, unlessRefused } from "../transport.js";

/** @import {Room, Start, View} from "api" */
/** @import {Visit} from "../types.js" */

/**
 * @param {Start} start
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function invitation(start, id, signal) {
  const address = reachable(start);
  const url = `${address || location.origin}/${link("room", { id })}`;
  return h(
    "section",
    { class: "card invitation" },
    h("h2", {}, say("class.invite")),
    h("p", { class: "code" }, id),
    address ? [await qrCode(url, signal), h("p", {}, say("class.how_to_join", { address }))] : h("p", {}, say("page.only_here")),
    copyable(url),
  );
}

/**
 * A desk's code gives the game on it now. The link to a table's room leads on through its
 * rematches, unless it asks for the past. The pupil's seat comes along either way.
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
async function find(params, signal) {
  let state = await ask("getRoom", { id: params.get("id") ?? "" }, signal);
  let token = recall(`seat:${state.id}`, "") || recall(`seat:${recall("room", { id: "" }).id}`, "");
  while (state.table && state.rematch && !params.has("past")) {
    const next = await unlessRefused(ask("getRoom", { id: state.rematch }, signal));
    if (!next) break;
    [state, token] = [next, recall(`seat:${next.id}`, token)];
    stay(link("room", { id: state.id }));
  }
  if (state.table && token && (await unlessRefused(ask("seat", { id: state.id }, signal, { token }))))
    remember(`seat:${state.id}`, token);
  return state;
}

/**
 * @param {Room} state
 * @param {number} player
 * @param {number} me
 */
function presence({ seats, rematch }, player, me) {
  const { taken, connected } = seats[player - 1];
  if (!taken) return "class.free";
  if (player === me) return "page.you";
  if (connected) return "class.connected";
  return rematch ? "class.in_rematch" : "class.away";
}

/**
 * @param {Room} state
 * @param {View} view
 * @param {number} me
 */
const seatList = (state, { game }, me) =>
  state.seats.map((seat, i) =>
    h(
      "li",
      { "data-player": i + 1, "data-connected": seat.connected || i + 1 === me },
      h("span", { class: "token", "aria-hidden": true }, game.signs[i]),
      h("strong", {}, game.players[i]),
      h("span", { class: "presence" }, say(presence(state, i + 1, me))),
    ),
  );

/**
 * @param {Room} state
 * @param {View} view
 * @param {number} me
 * @returns {[View, [string, string]]} The view with its ending, and what to say of it.
 */
function status(state, view, me) {
  view = withEnding(view, state);
  const [headline, detail] = describe(view, me || -1);
  const inPlay = !state.over && !view.lookingBack;
  if (inPlay && !me && state.seats.some((seat) => !seat.taken)) return [view, [say("class.choose_seat"), ""]];
  if (inPlay && !state.table && state.seats.some((seat) => !seat.taken))
    return [view, [headline, say("class.share_code", { code: state.id })]];
  const away = inPlay && state.turn !== me && !state.seats[state.turn - 1].connected;
  return [view, [headline, away ? say("class.waiting") : detail]];
}

/**
 * A game between devices, for its players and for anyone who watches.
 * @param {Visit} visit
 */
export async function room({ root, params, start, signal, fail }) {
  let state = await find(params, signal);
  const { id, game } = state;
  const token = () => recall(`seat:${id}`, "");
  const asSeat = () => ({ token: token() });
  const [fresh, trouble] = [latest(signal), createNotice()];
  let me = await findSeat();
  let at = state.moves.length;
  let [view, viewed] = [await viewOf(link("play", { game }), signal), ""];

  /** @returns {Promise<number>} */
  async function findSeat() {
    const asked = token();
    try {
      return asked ? (await ask("seat", { id }, signal, { token: asked })).player : 0;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return asked === token() ? 0 : findSeat(); // the teacher freed it, and it may have been taken again since
    }
  }

  /** @param {() => Promise<unknown>} work */
  async function act(work) {
    await trouble.attemptOnce(work);
    stage.notice.attempt(refresh);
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
    stage.notice.attempt(async () => {
      const wasSeated = me > 0;
      if (reseated) me = await findSeat();
      if (wasSeated && !me) forget("entrant"); // the teacher freed the seat, so it may have been another's
      await refresh();
    });
  }

  /**
   * The ply is that of the board that was tapped, so the server refuses a move meant for another.
   * @param {string} move
   */
  async function play(move) {
    await trouble.attempt(async () => hear(await ask("move", { id, move, ply: view.at }, signal, asSeat())));
    stage.notice.attempt(refresh);
  }

  const stage = createStage(root, view.game, play);
  const list = createMoveList((ply) => {
    at = ply;
    stage.show({ ...view.board, legal: [] });
    stage.notice.attempt(refresh);
  }, signal);
  const [seats, sitting, actions] = [
    h("ul", { class: "seats" }),
    h("div", { class: "actions" }),
    h("div", { class: "toolbar thirds" }),
  ];
  const [nickname, invite] = [h("input", { autocomplete: "off" }), await invitation(start, id, signal)];
  const naming = h("label", { class: "field" }, say("class.nickname"), nickname);
  const heading = state.table ? say("class.table", { number: state.table }) : say("class.room");
  fill(stage.controls, actions, list.steps);
  stage.panel.append(
    h("section", { class: "card seating" }, h("h2", {}, `${heading} · ${id}`), seats, naming, trouble.element, sitting),
    invite,
    list.element,
  );
  const watching = watch(id, token, hear, signal);

  /**
   * A seat that has a name keeps it.
   * @param {number} player
   */
  async function sit(player) {
    const key = recall(`key:${id}`, newKey());
    remember(`key:${id}`, key);
    const named = state.seats[player - 1].nickname !== "";
    const who = { nickname: named ? "" : nickname.value, card: named && ownSide(state) !== player ? "" : signedIn()?.code };
    const seat = await ask("join", { id, key, player, ...who }, signal);
    remember(`seat:${id}`, seat.token);
    me = seat.player;
    watching.greet();
  }

  async function rematch() {
    const next = me ? (await ask("rematch", { id }, signal, asSeat())).rematch : state.rematch;
    if (me) remember(`seat:${next}`, token());
    stay(link("room", { id, past: 1 })); // or else Back would lead on to the rematch again
    go(link("room", { id: next }));
  }

  const resign = () => confirm(say("class.sure_resign")) && act(async () => hear(await ask("resign", { id }, signal, asSeat())));

  function drawPanel() {
    const free = [1, 2].filter((player) => !me && !state.seats[player - 1].taken);
    const sitButton = (/** @type {number} */ player) =>
      button(say("class.sit", { player: view.game.players[player - 1] }), () => act(() => sit(player)), {
        class: "primary",
        "data-key": player,
      });
    redraw(seats, seatList(state, view, me));
    redraw(sitting, free.map(sitButton));
    naming.hidden = Boolean(signedIn()) || free.every((player) => state.seats[player - 1].nickname);
    set(stage.element, { "data-seating": free.length > 0 && !state.over });
    if (me) remember("room", { id, at: Date.now() });
    if (me && state.tournament)
      remember("entrant", { tournament: state.tournament, name: state.seats[me - 1].nickname, at: Date.now() });
    invite.hidden = !me || state.table > 0 || state.seats.every((seat) => seat.taken);
    const again = !me ? "class.watch_rematch" : state.rematch ? "class.join_rematch" : "class.rematch";
    redraw(
      actions,
      button(say("page.download"), () => save(view)),
      state.over && state.tournament !== "" && anchor(say("tournament.standings"), link("projector", { id: state.tournament })),
      state.over
        ? !state.tournament &&
            button(say(again), () => act(rematch), {
              class: "primary",
              "data-key": "rematch",
              "aria-disabled": !me && !state.rematch,
            })
        : me > 0 && button(say("class.resign"), resign),
      state.over && view.helpOn && anchor(say("page.review"), link("play", { game, moves: state.moves, review: 1, room: id })),
    );
  }

  async function refresh() {
    const during = fresh();
    const [wanted, names] = [link("play", { game, moves: state.moves, at }), state.seats.map((seat) => seat.nickname)];
    const key = JSON.stringify([wanted, names]);
    if (key !== viewed) [view, viewed] = [await viewOf(wanted, during, { names }), key];
    const mine = !view.lookingBack && !state.over && view.board.turn === me;
    stage.show({ ...view.board, legal: mine ? view.board.legal : [] });
    stage.tell(...status(state, view, me));
    list.show(view, view.game.players);
    drawPanel();
  }

  watching.ended.catch(fail);
  if (!me && !state.over && ownSide(state)) await unlessRefused(sit(ownSide(state)));
  await stage.notice.attempt(refresh);
}
