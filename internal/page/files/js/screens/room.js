// A game between devices, for its players and for anyone who watches. The server sends each view finished, so this
// only says what the user did, and keeps the newest view. room_parts.js draws it.

import { LiveBoard } from "../boards/live.js";
import { signedIn, tokenIn } from "../card.js";
import { say } from "../i18n.js";
import { go, link, revisit, stay } from "../link.js";
import { anchor } from "../nodes.js";
import { deadEnd } from "../parts/blocks.js";
import { stepWithKeys } from "../parts/moves.js";
import { Notice } from "../parts/notice.js";
import { watchRoom } from "../parts/watch.js";
import { keepPass, ownSide, pulseGap } from "../pulse.js";
import { update } from "../render.js";
import { ask, newKey, repeat } from "../server.js";
import { forget, recall, remember } from "../storage.js";
import { isRefusal, latest, unlessRefused } from "../transport.js";
import { invitationCard, roomNodes } from "./room_parts.js";

const deskCodeLength = 4;

/**
 * How far a game has got. Of two views, the one with less is the older.
 * @param {api.RoomView} view
 */
const progressOf = ({ room }) => room.moves.length + (room.over ? 1 : 0);

/**
 * @param {string} id Of a room that this device knew, and that is gone.
 * @param {Visit} visit
 * @param {string} deskLink
 */
function tellOfRemoval(id, visit, deskLink) {
  if (recall("room", { id: "" }).id === id) forget("room");
  const nextPlayers = deskLink && anchor("class.next_players", deskLink);
  visit.show(() => deadEnd("class.removed", say("class.about_removed"), nextPlayers));
}

/** The state of a room's screen, and what its user can do. */
export class RoomScreen {
  /** @type {api.View | null} The earlier position that is being looked at. */
  past = null;
  /** @type {string | undefined} A move that was picked, and awaits the server. */
  pending = undefined;
  nickname = "";
  /** @type {api.Attendee[]} Those who are at today's meeting. Only a desk's code gives them. */
  names = [];
  /** @type {(() => Nodes) | undefined} Shows how a friend gets here. A table has none. */
  invitation = undefined;
  board = new LiveBoard((move) => this.play(move));
  notice = new Notice();
  /** Has what goes wrong with a seat's own requests. */
  seatNotice = new Notice();

  /**
   * @param {Visit} visit
   * @param {api.RoomView} live The room as it is now.
   * @param {boolean} helpOn
   */
  constructor(visit, live, helpOn) {
    this.visit = visit;
    this.id = live.room.id;
    /** The code in the link: the room's own, or its desk's. */
    this.code = visit.params.get("id") ?? "";
    this.atDesk = this.code.length === deskCodeLength;
    if (this.atDesk) remember("desk", { code: this.code, number: live.room.table });
    this.live = live;
    this.helpOn = helpOn;
    /** How many moves the user wants on the board. */
    this.at = live.room.moves.length;
    this.freshWatch = latest(visit.signal);
    this.freshLook = latest(visit.signal);
    this.rememberSeat();
  }

  /** The position on the board. */
  get view() {
    return this.past ?? this.live.view;
  }

  /** The moves to step through. Its place changes at once, since the next tap may come before the board does. */
  get line() {
    const { moves, movers } = this.live.view;
    return { moves, movers, at: this.at };
  }

  /**
   * Makes a call about this room, with the token of this device's seat.
   * @template {keyof api.ServerCalls} Name
   * @param {Name} name
   * @param {Omit<api.ServerCalls[Name]["request"], "id">} [request]
   * @returns {Promise<api.ServerCalls[Name]["reply"]>}
   */
  askAsSeat(name, request, signal = this.visit.signal) {
    const { id } = this;
    return ask(name, /** @type {any} */ ({ id, ...request }), signal, { token: tokenIn(id) });
  }

  /** The code of this room's desk, if it is the last that this device scanned. */
  get deskCode() {
    const { code, number } = recall("desk", { code: "", number: 0 });
    return number === this.live.room.table ? code : "";
  }

  get deskLink() {
    return this.deskCode && link("room", { id: this.deskCode });
  }

  /** Whether a seat is free for one of the names. */
  get offersNames() {
    return this.wantsNames && this.names.length > 0;
  }

  get wantsNames() {
    const { room, mayTake } = this.live;
    return this.atDesk && mayTake.length > 0 && !room.over && !room.tournament;
  }

  async loadNames() {
    if (!this.wantsNames) return;
    const names = await ask("desk", { id: this.code }, this.visit.signal, { quiet: true });
    this.names = names.sort((a, b) => a.name.localeCompare(b.name, "pt"));
    update();
  }

  /** Opens a new socket, so that no view made for an earlier seat can still arrive. */
  watch() {
    const during = this.freshWatch();
    watchRoom(this.id, (view) => this.take(view), during).catch((error) => {
      if (during.aborted) return;
      if (isRefusal(error, "room.not_found")) tellOfRemoval(this.id, this.visit, this.deskLink);
      else this.visit.fail(error);
    });
  }

  /** @param {api.RoomView} next */
  take(next) {
    const before = this.live;
    if (next.room.moves.length < before.room.moves.length) return;
    const nothingIsLost = !before.me && next.room.moves.length === 0;
    if (this.atDesk && next.room.put_away && nothingIsLost) return revisit();
    const hadNames = this.offersNames;
    this.live = next;
    if (hadNames && (!this.offersNames || next.me !== before.me)) window.scrollTo(0, 0); // the names were a long list
    if (next.room.moves.length > before.room.moves.length) {
      this.pending = undefined;
      this.goTo(next.room.moves.length);
    }
    if (before.me && !next.me) forget("entrant"); // the teacher freed the seat, so it may have been another's
    this.rememberSeat();
    update();
  }

  /**
   * Takes the answer to a request, unless the socket was first. The socket may know more of who is connected.
   * @param {api.RoomView} answer
   */
  takeIfAhead(answer) {
    if (progressOf(answer) > progressOf(this.live)) this.take(answer);
  }

  /** Notes where this device plays, for the home page. */
  rememberSeat() {
    const { me, room } = this.live;
    if (me) remember("room", { id: room.id, table: room.table, at: Date.now() });
  }

  /** @param {number} at */
  goTo = async (at) => {
    const during = this.freshLook();
    this.at = at;
    if (at === this.live.room.moves.length) {
      this.past = null;
      return;
    }
    await this.notice.attempt(async () => {
      const earlier = await this.askAsSeat("viewRoom", { at }, during);
      this.past = earlier.view;
    });
  };

  /**
   * The ply is that of the board that was tapped, so the server refuses a move meant for another.
   * @param {string} move
   */
  async play(move) {
    this.pending = move;
    await this.seatNotice.attempt(async () => {
      this.takeIfAhead(await this.askAsSeat("moveAndView", { move, ply: this.view.at }));
    });
    if (this.pending === move) this.pending = undefined;
  }

  /**
   * Seats the pupil whose name was tapped, or else whoever signed in, or else a guest. A second player on this device
   * sits beside the first.
   * @param {number} player
   * @param {string} [pupil]
   */
  async sit(player, pupil) {
    const { id, nickname } = this;
    const { room, me } = this.live;
    const key = recall(`key:${id}`, newKey());
    remember(`key:${id}`, key);
    const isAnothers = Boolean(pupil) || me > 0 || (room.tournament !== "" && ownSide(room) !== player);
    const card = isAnothers ? "" : signedIn()?.code;
    const request = { id: pupil ? this.code : id, key, player, nickname, card, pupil, beside: me ? tokenIn(id) : "" };
    // The socket could show the seat as another's first, and the names would then move under the next finger.
    this.freshWatch();
    const { token, view, pass } = await ask("joinAndView", request, this.visit.signal).catch((error) => {
      this.watch();
      throw error;
    });
    if (pass && !me) keepPass(pass); // a shared tablet follows whoever sat down first
    this.nickname = "";
    remember(`seat:${view.room.id}`, token);
    if (view.room.id !== id) return revisit(); // the desk has had a new game since
    this.take(view);
    this.watch();
  }

  /** Gives the seat up, with no result. */
  async standUp() {
    await unlessRefused(this.askAsSeat("leave"));
    forget(`seat:${this.id}`, "room", "entrant");
  }

  // These are the listeners of a seat's buttons.

  leave = this.seatNotice.listener(async () => {
    await this.standUp();
    go((!this.live.room.tournament && this.deskLink) || link(""));
  });

  /** A guest took the wrong name in a tournament, or hands the tablet on. */
  changeName = this.seatNotice.listener(() => this.standUp().then(revisit));

  /** Opens the desk for the next pair, unless somebody else already has. */
  makeWay = this.seatNotice.listener(async () => {
    await ask("makeWay", { desk: this.deskCode, room: this.id }, this.visit.signal);
    forget("room");
    go(this.deskLink);
  });

  resign = this.seatNotice.listener(async () => {
    const { shared, me, view } = this.live;
    const player = view.game.players[me - 1];
    if (!confirm(shared ? say("class.sure_resign_for", { player }) : say("class.sure_resign"))) return;
    this.takeIfAhead(await this.askAsSeat("resignAndView"));
  });

  /** A player asks for the rematch, and whoever watches follows it. */
  goToRematch = this.seatNotice.listener(async () => {
    let { room } = this.live;
    if (this.live.me) {
      room = await this.askAsSeat("rematch");
      remember(`seat:${room.rematch}`, tokenIn(this.id));
    }
    stay(link("room", { id: this.id, past: 1 })); // or else Back would lead on to the rematch again
    go(link("room", { id: room.rematch }));
  });
}

/**
 * Finds the room of a link, which may have a desk's code, as this device's seat sees it. The link to a table's room
 * leads on through its rematches, unless it asks for the past.
 * @param {Visit} visit
 */
async function openRoom(visit) {
  const { params, signal } = visit;
  // This goes with the teacher's secret, where there is one, so it knows whether help is on for this device.
  const first = await ask("viewRoom", { id: params.get("id") ?? "" }, signal);
  let { room } = first;
  // At a table, the pupil's seat comes along from the last room that this device played in.
  let token = tokenIn(room.id) || (room.table ? tokenIn(recall("room", { id: "" }).id) : "");
  while (room.table && room.rematch && !params.has("past")) {
    const next = await unlessRefused(ask("getRoom", { id: room.rematch }, signal));
    if (!next) break;
    room = next;
    token = tokenIn(room.id) || token;
    stay(link("room", { id: room.id }));
  }
  const live = token || room !== first.room ? await ask("viewRoom", { id: room.id }, signal, { token }) : first;
  if (live.me) remember(`seat:${room.id}`, token);
  return new RoomScreen(visit, live, first.view.helpOn);
}

/** @param {Visit} visit */
async function showRoom(visit) {
  const { signal, fail, show } = visit;
  const screen = await openRoom(visit);
  const { room, me } = screen.live;
  if (!room.table) screen.invitation = await invitationCard(room.id, signal);
  await screen.loadNames();
  // Somebody who comes late finds their name as soon as the teacher ticks it.
  if (screen.atDesk) repeat(2 * pulseGap, signal, () => screen.loadNames()).catch(fail);
  screen.watch();
  if (!me && !room.over && ownSide(room)) await unlessRefused(screen.sit(ownSide(room)));
  stepWithKeys(() => screen.line, screen.goTo, signal);
  show(() => roomNodes(screen));
}

/** @param {Visit} visit */
export async function room(visit) {
  const id = visit.params.get("id") ?? "";
  await showRoom(visit).catch((error) => {
    if (!isRefusal(error, "room.not_found") || !tokenIn(id)) throw error;
    tellOfRemoval(id, visit, "");
  });
}
