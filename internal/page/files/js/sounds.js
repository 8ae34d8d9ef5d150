// Quiet sounds, made on the spot so that there is no file to fetch.
import { recall, remember } from "./storage.js";

/** The notes of each sound, in hertz. */
const tunes = {
  move: [330],
  right: [523, 784],
  wrong: [294, 247],
  win: [523, 659, 784, 1047],
};

/** @typedef {keyof typeof tunes} Tune */

const volume = 0.08;
/** In seconds: from one note to the next, and for one to die away. */
const [beat, fade] = [0.11, 0.25];

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => recall("muted", false);

export function toggleMute() {
  remember("muted", !isMuted());
  sound("right");
}

/** Safari lets sound begin only during a tap, and the computer's move comes later. */
export function wakeSound() {
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // a device with no speaker stays silent
}

/** @param {Tune} tune */
export function sound(tune) {
  if (isMuted()) return;
  wakeSound();
  if (!audio) return;
  for (const [i, frequency] of tunes[tune].entries()) {
    const start = audio.currentTime + i * beat;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(volume, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + fade);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + fade);
  }
}
