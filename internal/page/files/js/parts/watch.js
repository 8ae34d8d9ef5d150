import { listen } from "../dom.js";
import { ask, inView } from "../server.js";
import { caller } from "../transport.js";

/** @import {Room} from "api" */

const greetingGap = 5000;

/**
 * Keeps a room in sight through dropped connections, sleep and restarts of the server. A hidden
 * tab lets its socket go, and catches up when it is shown.
 * @param {string} id
 * @param {() => string} token
 * @param {(room: Room) => void} hear
 * @param {AbortSignal} signal
 * @returns {{greet: () => void, ended: Promise<void>}} Ended fails if the room is removed.
 */
export function watch(id, token, hear, signal) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {(() => void) | undefined} */
  let dropped;
  let answered = true;

  function greet() {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ token: token() }));
  }

  // The server answers every greeting, so silence means a dead connection, even an open one.
  function check() {
    if (!answered) return dropped?.();
    answered = false;
    greet();
  }

  /** @returns {Promise<void>} Done when the connection is lost. */
  const connect = () =>
    new Promise((resolve) => {
      const opened = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/rooms/${id}/watch`);
      socket = opened;
      answered = true;
      dropped = () => {
        opened.onclose = opened.onmessage = null;
        opened.close();
        resolve();
      };
      opened.onopen = greet;
      opened.onclose = dropped;
      opened.onmessage = (event) => {
        answered = true;
        caller.onReach(true);
        hear(JSON.parse(event.data));
      };
    });

  async function run() {
    while (!signal.aborted) {
      await connect();
      // A class must not all come back in the same instant.
      await new Promise((resolve) => setTimeout(resolve, 200 + 800 * Math.random()));
      await inView(signal);
      hear(await ask("getRoom", { id }, signal));
    }
  }

  const timer = setInterval(check, greetingGap);
  listen("visibilitychange", () => document.hidden && dropped?.(), signal);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    dropped?.();
  });
  return { greet, ended: run() };
}
