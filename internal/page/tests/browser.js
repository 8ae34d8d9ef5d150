// As much of a browser as the page's flow and storage need, for tests in Node.

/** Stores texts as its own properties, as localStorage does. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Sets the globals. Requests go to a server, and are answered in the order in which they were made. */
export function standInForBrowser(url) {
  const realFetch = fetch;
  let lastRequest = Promise.resolve();
  let now = 1;
  const browser = {
    /** Whether the user has said yes to a question. */
    agreed: false,

    /** Empties the storage, and takes the function that answers questions. */
    reset(answer) {
      Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
      globalThis.confirm = () => {
        const yes = answer();
        browser.agreed ||= yes;
        return yes;
      };
    },

    /** Waits until the page has made no further request. */
    async idle() {
      for (let awaited = null; awaited !== lastRequest; ) {
        awaited = lastRequest;
        await awaited;
        await new Promise(setImmediate);
      }
    },
  };

  async function fetchWhole(path, { method, body }) {
    const response = await realFetch(url + path, { method, body });
    return new Response(await response.text(), response);
  }
  globalThis.fetch = (path, options) => {
    lastRequest = lastRequest.then(() => fetchWhole(path, options));
    return lastRequest;
  };
  // The computer does not pretend to think, and no two moments are the same.
  const realTimeout = setTimeout;
  globalThis.setTimeout = (run, delay) => (delay <= 0 ? queueMicrotask(run) : realTimeout(run, delay));
  performance.now = () => 1000 * now++;
  Date.now = () => ++now;

  globalThis.document = new EventTarget();
  globalThis.location = { hash: "" };
  globalThis.history = { replaceState() {} };
  globalThis.navigator ??= {};
  return browser;
}
