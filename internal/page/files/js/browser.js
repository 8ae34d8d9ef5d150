// What the page asks of the browser, other than drawing.
import { update } from "./render.js";

/** How long, in milliseconds, a browser may take to begin a download. */
const downloadTime = 60000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), downloadTime);
}

/**
 * Listens to the whole document until a signal ends, and updates the page after each event.
 * @template {keyof DocumentEventMap} T
 * @param {T} type
 * @param {(event: DocumentEventMap[T]) => void} listener
 * @param {AbortSignal} signal
 */
export function listen(type, listener, signal) {
  /** @param {DocumentEventMap[T]} event */
  function hear(event) {
    listener(event);
    update();
  }
  document.addEventListener(type, hear);
  signal.addEventListener("abort", () => document.removeEventListener(type, hear));
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** The most bytes that a saved game or a pupil's file may have. */
export const largestFile = 1 << 20;

/**
 * A file to open, or just enough of a larger one for it to be refused.
 * @param {Blob} file
 */
export const contentOf = (file) => base64Of(file.slice(0, largestFile + 1));
