// Synthesises the games' cues. One context serves all of a script's elements, and only a gesture creates it.

import { settings } from "./storage.js";

/** @import { Cue } from "../types" */

const MASTER_VOLUME = 0.003;
const ATTACK_SECONDS = 0.004;
/** An exponential ramp can neither start from nothing nor reach it. */
const NEAR_SILENCE = 1e-4;
const FADED = 1e-3;
/** How long after a gesture a context may still be on its way to running. */
const WAKING_MILLISECONDS = 250;

/** @type {{ context: AudioContext, noise: AudioBuffer } | undefined} */
let output;

function createOutput() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  return { context, noise };
}

export class Speaker {
  #setting;
  /** @type {number | undefined} when this element last had a gesture */
  #gestureTime;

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

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  unlockOnGestures(root, signal) {
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      root.addEventListener(gesture, (event) => event.isTrusted && this.unlock(), { signal, capture: true });
    }
  }

  /** To be called during a gesture. It also brings sound back after a phone call has interrupted it. */
  unlock() {
    this.#gestureTime = performance.now();
    if (!this.isOn || !window.AudioContext) return;
    try {
      if (!output || output.context.state === "closed") output = createOutput();
      if (output.context.state !== "running") output.context.resume().catch(() => {});
    } catch {
      // No sound device: the game is silent.
    }
  }

  chime() {
    this.play({ wave: "triangle", fromHertz: 440, toHertz: 660, milliseconds: 70, volume: 30, delay: 0 });
  }

  /** @param {Cue} cue */
  play({ wave, fromHertz, toHertz, milliseconds, volume, delay }) {
    if (!output || !this.isOn || this.#gestureTime === undefined) return;
    const { context, noise } = output;
    // A stopped context would keep every cue, and play them all at once on its return.
    const isWaking = context.state === "suspended" && performance.now() - this.#gestureTime < WAKING_MILLISECONDS;
    if (context.state !== "running" && !isWaking) return;

    const start = context.currentTime + delay / 1000;
    const end = start + ATTACK_SECONDS + milliseconds / 1000;
    const { source, tone } = wave === "noise" ? filteredNoise(context, noise) : oscillator(context, wave);
    tone.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz || 1, end);
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume * MASTER_VOLUME + NEAR_SILENCE, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(FADED, end);
    tone.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

/**
 * @param {AudioContext} context
 * @param {OscillatorType} type
 */
function oscillator(context, type) {
  const source = context.createOscillator();
  source.type = type;
  return { source, tone: source };
}

/**
 * @param {AudioContext} context
 * @param {AudioBuffer} noise
 */
function filteredNoise(context, noise) {
  const source = context.createBufferSource();
  const tone = context.createBiquadFilter();
  source.buffer = noise;
  source.loop = true;
  source.connect(tone);
  return { source, tone };
}
