import { callServer } from "./server.js";
import { callEngine } from "./site/engine.js";
import { siteFolder } from "./transport.js";

/** @import {Calls} from "api" */

/**
 * Makes one of the calls of package api, to the server or to the static page's own engine.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["request"] | (() => Calls[Name]["request"])} request A function is called anew for each try.
 * @param {AbortSignal} signal
 * @param {(reply: Calls[Name]["reply"]) => unknown} [hear] Gets each reply.
 * @returns {Promise<Calls[Name]["reply"]>} The last reply.
 */
export function call(name, request, signal, hear) {
  const body = typeof request === "function" ? request : () => request;
  return (siteFolder ? callEngine : callServer)(name, body, signal, { hear });
}
