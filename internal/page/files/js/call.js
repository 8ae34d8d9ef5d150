import { callServer } from "./server.js";
import { callEngine } from "./site/engine.js";
import { siteFolder } from "./transport.js";

/**
 * Makes one of the calls of package api, to the server or to the static page's own engine.
 * @template {keyof api.Calls} Name
 * @param {Name} name
 * @param {api.Calls[Name]["request"] | (() => api.Calls[Name]["request"])} request A function is called at each try.
 * @param {AbortSignal} signal
 * @param {(reply: api.Calls[Name]["reply"]) => unknown} [hear] Gets each reply.
 * @returns {Promise<api.Calls[Name]["reply"]>} The last reply.
 */
export function call(name, request, signal, hear) {
  const body = typeof request === "function" ? request : () => request;
  return (siteFolder ? callEngine : callServer)(name, body, signal, { hear });
}
