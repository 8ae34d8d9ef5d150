// Keeps a room in sight through dropped connections, sleep and restarts of the server.
import { listen } from "../browser.js";
import { tokenIn } from "../card.js";
import { ask, inView } from "../server.js";
import { caller, pause, within } from "../transport.js";

const greetingGap = 5000;

/**
 * Passes on each view of a room. It only ends by failing: when the signal ends, or the room is removed.
 * @param {string} id
 * @param {(view: api.RoomView) => void} hear
 * @param {AbortSignal} signal
 */
export async function watchRoom(id, hear, signal) {
  while (!signal.aborted) {
    await hearSocket(id, hear, signal);
    await pause(200 + 800 * Math.random(), signal); // a class must not all come back in the same instant
    await inView(signal);
    // Unlike a socket, a request learns why it failed.
    hear(await ask("viewRoom", { id }, signal, { token: tokenIn(id) }));
  }
}

/** @type {typeof watchRoom} Does so for one socket, and returns when that is lost. A hidden tab lets its socket go. */
async function hearSocket(id, hear, signal) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ui/watchView/${id}?lang=${caller.language}`);
  const connection = within(signal);
  let answered = true;

  function greet() {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ token: tokenIn(id) }));
  }

  // The server answers every greeting, so silence means a dead connection, even an open one.
  const timer = setInterval(() => {
    if (!answered) return connection.end();
    answered = false;
    greet();
  }, greetingGap);

  socket.onopen = greet;
  socket.onclose = connection.end;
  socket.onmessage = (event) => {
    answered = true;
    caller.onReach(true);
    /** @type {api.Feeds["watchView"]["reply"]} */
    const news = JSON.parse(event.data);
    if (news.view) hear(news.view);
  };
  listen("visibilitychange", () => document.hidden && connection.end(), connection.signal);

  await new Promise((resolve) => connection.signal.addEventListener("abort", resolve));
  clearInterval(timer);
  socket.onmessage = null;
  socket.close();
}
