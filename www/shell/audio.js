// Synthesises the games' cues. One context serves all of a script's elements, and only a gesture creates it.

import { settings } from "./storage.js";

/** @import { Cue } from "../types" */

/** @type {OscillatorType[]} */
const WAVES = ["sine", "triangle", "square"];
const MASTER_VOLUME = 0.003;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer} */
let noise;

export class Speaker {
  #setting;
  #unlocked = false;

  /** @param {boolean} startsOn an embed does not, and remembers its choice apart from the menu's */
  constructor(startsOn) {
    this.#setting = startsOn ? "sound" : "embed-sound";
    const remembered = settings("all").get(this.#setting);
    this.isOn = remembered ? remembered === "on" : startsOn;
  }

  toggle() {
    this.isOn = !this.isOn;
    settings("all").set(this.#setting, this.isOn ? "on" : "off");
    this.unlock();
    this.chime();
  }

  /** To be called during a gesture. */
  unlock() {
    this.#unlocked = true;
    if (!this.isOn || !window.AudioContext) return;
    if (!context) {
      context = new AudioContext();
      noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    }
    if (context.state !== "running") context.resume();
  }

  chime() {
    this.play([1, 440, 660, 70, 30, 0]);
  }

  /** @param {Cue} cue */
  play([wave, from, to, milliseconds, volume, delay]) {
    if (!context || !this.isOn || !this.#unlocked) return;
    const start = context.currentTime + delay / 1000;
    const end = start + milliseconds / 1000 + 0.005;
    const type = WAVES[wave];
    const tone = type ? Object.assign(context.createOscillator(), { type }) : context.createBiquadFilter();
    const source = "start" in tone ? tone : Object.assign(context.createBufferSource(), { buffer: noise, loop: true });
    if (source !== tone) source.connect(tone);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to || 1, end);
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume * MASTER_VOLUME + 1e-4, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(1e-3, end);
    tone.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
