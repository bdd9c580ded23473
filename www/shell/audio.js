// Plays the samples that the game makes. One context serves all of a script's elements, and only a gesture creates it.

/**
 * @typedef {object} SpeakerNeeds
 * @property {Pick<import("./box.js").Box, "root">} box
 * @property {Pick<import("./game.js").Game, "read" | "screen">} game
 * @property {import("./switches.js").Switches} switches
 * @property {Pick<import("./controls.js").Controls, "isAutoplaying">} controls
 * @property {() => boolean} isOnShow
 * @property {AbortSignal} signal
 */

/** As in src/engine/sound. The context has it too, so that the pieces of a tune meet at a whole sample. */
const SAMPLE_RATE = 32_000;
const PIECE_SAMPLES = 4000;
/** How much music is made ahead, to last through a stall. */
const AHEAD_SECONDS = 0.5;
const REFILL_MILLISECONDS = 100;
/** The time that music takes to begin, and to fade. */
const MOMENT_SECONDS = 0.05;
/** How long after a gesture a context may still be on its way to running. */
const WAKING_MILLISECONDS = 250;

/** @type {AudioContext | undefined} */
let context;

/**
 * @param {Float32Array} samples
 * @param {AudioNode} into
 */
function sound(samples, into, when = 0) {
  if (!samples.length) return;
  const buffer = into.context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  const source = into.context.createBufferSource();
  source.buffer = buffer;
  source.connect(into);
  source.start(when);
}

export class Speaker {
  #needs;
  /** When this element last had a gesture, if ever. */
  #gestureTime = 0;
  /** The tune that was last heard, and how many samples of it. After a pause it goes on from there. */
  #place = { tune: 0, samples: 0 };
  /** @type {GainNode | undefined} present while music plays */
  #volume;
  #timer = 0;

  /** @param {SpeakerNeeds} needs */
  constructor(needs) {
    const { box, signal } = needs;
    this.#needs = needs;
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      box.root.addEventListener(gesture, (event) => event.isTrusted && this.unlock(), { signal, capture: true });
    }
    signal.addEventListener("abort", () => this.#stopMusic());
  }

  /** To be called during a gesture. It also brings sound back after a phone call has interrupted it. */
  unlock() {
    const { on } = this.#needs.switches;
    this.#gestureTime = performance.now();
    if (!on.sound && !on.music) return;
    try {
      if (!context || context.state === "closed") context = new AudioContext({ sampleRate: SAMPLE_RATE });
      if (context.state !== "running") context.resume().catch(() => {});
    } catch {
      // No sound device: the game is silent.
    }
    this.followTune();
  }

  /** @param {"effects" | "chime"} what */
  play(what) {
    const { game, switches } = this.#needs;
    if (!context || !switches.on.sound || !this.#gestureTime) return;
    // A stopped context would keep every effect, and play them all at once on its return.
    const isWaking = context.state === "suspended" && performance.now() - this.#gestureTime < WAKING_MILLISECONDS;
    if (context.state !== "running" && !isWaking) return;
    sound(
      game.read((core) => core[what]()),
      context.destination,
    );
  }

  /** Starts, stops or changes the music, as the game and the switch now ask. */
  followTune() {
    const { game, controls, switches, isOnShow } = this.#needs;
    const tune = switches.on.music && this.#gestureTime && isOnShow() && !controls.isAutoplaying && game.screen.tune;
    if (tune !== this.#place.tune) this.#stopMusic();
    if (!tune || !context || this.#volume) return;
    if (tune !== this.#place.tune) this.#place = { tune, samples: 0 };
    this.#volume = context.createGain();
    this.#volume.connect(context.destination);
    this.#refill(this.#volume, 0);
  }

  /**
   * @param {GainNode} volume
   * @param {number} until the context's time at which the music that has been made runs out
   */
  #refill(volume, until) {
    const now = volume.context.currentTime;
    let next = Math.max(until, now + MOMENT_SECONDS);
    for (; next < now + AHEAD_SECONDS; next += PIECE_SAMPLES / SAMPLE_RATE) {
      const piece = this.#needs.game.read((core) => core.music(this.#place.samples, PIECE_SAMPLES));
      sound(piece, volume, next);
      this.#place.samples += PIECE_SAMPLES;
    }
    this.#timer = setTimeout(() => this.#refill(volume, next), REFILL_MILLISECONDS);
  }

  #stopMusic() {
    clearTimeout(this.#timer);
    this.#volume?.gain.setTargetAtTime(0, 0, MOMENT_SECONDS);
    this.#volume = undefined;
  }
}
