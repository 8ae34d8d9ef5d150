// Keeps a room in sight through dropped connections, sleep and restarts of the server.
import { listen } from "../browser.js";
import { ask, inView } from "../server.js";
import { caller, pause } from "../transport.js";

/** @import {Feeds, RoomView} from "api" */

/**
 * @typedef {object} Watch
 * @property {string} id The room's.
 * @property {() => string} token The seat's that this device holds, or "".
 * @property {(view: RoomView) => void} hear
 */

const greetingGap = 5000;

/**
 * Passes on the views of one socket, and returns when it is lost. A hidden tab lets its socket go.
 * @param {Watch} watch
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
function hearSocket({ id, token, hear }, signal) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ui/watchView/${id}?lang=${caller.language}`);
  const connection = new AbortController();
  const drop = () => connection.abort();
  let answered = true;

  function greet() {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ token: token() }));
  }

  // The server answers every greeting, so silence means a dead connection, even an open one.
  const timer = setInterval(() => {
    if (!answered) return drop();
    answered = false;
    greet();
  }, greetingGap);

  socket.onopen = greet;
  socket.onclose = drop;
  socket.onmessage = (event) => {
    answered = true;
    caller.onReach(true);
    /** @type {Feeds["watchView"]["reply"]} */
    const news = JSON.parse(event.data);
    if (news.view) hear(news.view);
  };
  listen("visibilitychange", () => document.hidden && drop(), connection.signal);
  signal.addEventListener("abort", drop);

  return new Promise((resolve) => {
    connection.signal.addEventListener("abort", () => {
      clearInterval(timer);
      signal.removeEventListener("abort", drop);
      socket.onmessage = null;
      socket.close();
      resolve();
    });
  });
}

/**
 * Passes on each view of a room. It only ends by failing: when the signal ends, or the room is removed.
 * @param {Watch} watch
 * @param {AbortSignal} signal
 */
export async function watchRoom(watch, signal) {
  while (!signal.aborted) {
    await hearSocket(watch, signal);
    await pause(200 + 800 * Math.random(), signal); // a class must not all come back in the same instant
    await inView(signal);
    // Unlike a socket, a request learns why it failed.
    watch.hear(await ask("viewRoom", { id: watch.id }, signal, { token: watch.token() }));
  }
}
