// Reading aloud. While it is on, whatever is marked data-aloud is read when it changes, and any text when it is tapped.
import { update } from "./render.js";
import { recall, remember } from "./storage.js";

/** The page's "pt" is the Portuguese of Brazil. */
const accents = { pt: "pt-br", "pt-PT": "pt-pt" };

/**
 * The voice for a language. Any that is not the device's own would send the text to somebody's server.
 * @template {{lang: string, localService: boolean}} Voice
 * @param {Voice[]} voices
 * @param {string} language
 */
export function voiceFor(voices, language) {
  const tagOf = (/** @type {Voice} */ voice) => voice.lang.toLowerCase().replace("_", "-"); // Android writes pt_BR
  const fitting = voices.filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language.split("-")[0]);
  const accent = accents[/** @type {keyof typeof accents} */ (language)];
  return fitting.find((voice) => tagOf(voice) === accent) ?? fitting[0];
}

/** What was marked to be read, when it was last read. */
let lastRead = "";

const pageVoice = () => voiceFor(window.speechSynthesis?.getVoices() ?? [], document.documentElement.lang);

export const canRead = () => Boolean(pageVoice());

export const isReading = () => canRead() && recall("aloud", false);

/**
 * The words that a node shows, with each picture's label in its place.
 * @param {Node} node
 * @returns {string}
 */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches('[aria-hidden="true"], .spoken')) return "";
  if (node.matches("[role=img]")) return node.getAttribute("aria-label") ?? "";
  const words = [...node.childNodes].map(wordsIn).join("");
  return node.matches("h1, h2, p") ? `${words}\n` : words;
}

/** @param {string} text */
function read(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = pageVoice();
  utterance.lang = utterance.voice.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

function readWhatIsNew() {
  if (!isReading()) return;
  const text = [...document.querySelectorAll("[data-aloud], .notice")].map(wordsIn).join(" ").trim();
  if (text === "" || text === lastRead) return;
  lastRead = text;
  read(text);
}

/** @param {MouseEvent} event */
function readWhatIsTapped({ target }) {
  if (!isReading() || !(target instanceof Element) || target.closest("a, button, .live")) return;
  const text = target.closest(".status, h1, h2, h3, p, li, figcaption, label, legend, summary, span");
  if (text) read(wordsIn(text.closest(".status") ?? text));
}

export function toggleReading() {
  remember("aloud", !isReading());
  lastRead = "";
  speechSynthesis.cancel();
  readWhatIsNew();
}

/** @param {Element} root */
export function offerReading(root) {
  if (!window.speechSynthesis) return;
  // Most browsers list their voices only some time after they are first asked.
  speechSynthesis.onvoiceschanged = () => {
    update();
    readWhatIsNew();
  };
  new MutationObserver(readWhatIsNew).observe(root, { subtree: true, childList: true, characterData: true });
  document.addEventListener("click", readWhatIsTapped);
}
