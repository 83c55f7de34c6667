/** A few short cues, made from plain tones so that no sound file is needed. */

import { toggle } from "../lib/controls.js";
import { _ } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { session } from "./session.js";

/** @import { Scene } from "../board/scene.js" */
/** A note starts after `at` seconds, and slides from `pitch` to `to`.
 * @typedef {{at: number, pitch: number, to?: number, length: number}} Note */

/** @param {number[]} pitches @param {number} step @returns {Note[]} */
const tune = (pitches, step) => pitches.map((pitch, place) => ({ at: place * step, pitch, length: step * 3 }));

/** @satisfies {Record<string, Note[]>} */
const CUES = {
  turn: tune([587, 880], 0.11),
  hit: [{ at: 0, pitch: 170, to: 55, length: 0.18 }],
  card: [{ at: 0, pitch: 620, to: 340, length: 0.07 }],
  win: tune([523, 659, 784, 1047], 0.13),
  loss: tune([392, 311, 262], 0.2),
};
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof CUES} cue */
function play(cue) {
  if (!audio || !recall("sound", true)) return;
  for (const { at, pitch, to, length } of /** @type {Note[]} */ (CUES[cue])) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to ?? pitch, start + length);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** The weightiest thing that has just happened. @param {Scene} scene @returns {keyof typeof CUES | undefined} */
function cueOf({ state, view, held }) {
  const has = (/** @type {string} */ name) => state.log.some(({ event }) => event === name);
  if (view.result) return held.length && !held.some((seat) => view.result?.winners.includes(seat)) ? "loss" : "win";
  if (has("turn_began") && held.includes(view.turn_seat)) return "turn";
  if (has("damaged")) return "hit";
  return has("played") ? "card" : undefined;
}

export function soundToggle() {
  return toggle(_("Sound"), _("Short cues for your turn, a hit, a card and a win."), recall("sound", true), (on) => {
    remember("sound", on);
    play("turn");
  });
}

export function keepSound() {
  // A browser lets a page make sound only once it has been touched.
  const wake = () => {
    audio ??= new AudioContext();
    audio.resume();
  };
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
  let last = -1;
  session.on("scene", (scene) => {
    const cue = scene.state.state !== last && !scene.state.reset && cueOf(scene);
    last = scene.state.state;
    if (cue) play(cue);
  });
}
