// One wasm instance with its game open, and what it last reported. Every call passes through here, so that the page
// always catches up afterwards and a trap is never mistaken for a refusal.

/** @import { Core, Declaration, Mail, Phase, Screen, State } from "../types" */

/**
 * @typedef {object} Change what a call did
 * @property {boolean} isNewPhase
 * @property {boolean} isNewScreen `screen` was read again
 * @property {Mail} [mail]
 */

/**
 * @typedef {object} Watcher
 * @property {(change: Change) => void} changed
 * @property {(message: string) => void} refused
 * @property {(cause: unknown) => void} crashed
 */

const [WANTS_FRAMES, IS_BUSY, HAS_MAIL] = [4, 8, 16];
/** @type {Phase[]} */
const PHASES = ["ready", "playing", "paused", "over"];
/** While frames or long work run, the HTML around the canvas follows at this interval. */
const SCREEN_MILLISECONDS = 90;

export class Game {
  #core;
  #signal;
  #watcher;
  #screenTime = 0;
  #isReporting = false;
  /** @type {Phase} */
  phase = "ready";
  wantsFrames = false;

  /** @param {{ core: Core, about: Declaration, signal: AbortSignal, watcher: Watcher }} needs */
  constructor({ core, about, signal, watcher }) {
    this.#core = core;
    this.#signal = signal;
    this.#watcher = watcher;
    this.about = about;
    /** @type {Screen} */
    this.screen = JSON.parse(core.report(1));
  }

  /** Until this is called, the game catches up with its save unseen. */
  beginReporting() {
    this.#isReporting = true;
    this.phase = PHASES[this.#core.flags() & 3];
  }

  /** @returns {State} */
  get state() {
    return JSON.parse(this.#core.report(0));
  }

  get isBusy() {
    return !!(this.#core.flags() & IS_BUSY);
  }

  get isMoving() {
    return this.wantsFrames || this.isBusy;
  }

  /**
   * Runs something that leaves the game as it is. A refusal is thrown as an `Error`.
   * @template T
   * @param {(core: Core) => T} work
   * @returns {T}
   */
  read(work) {
    if (this.#signal.aborted) throw Error("The game has stopped");
    try {
      return work(this.#core);
    } catch (thrown) {
      if (typeof thrown === "string") throw new Refusal(thrown);
      if (!(thrown instanceof Refusal)) this.#watcher.crashed(thrown);
      throw thrown;
    }
  }

  /**
   * As `read`, and then brings the page up to date with the game.
   * @template T
   * @param {(core: Core) => T} work
   * @param {boolean} [isRoutine] one of many a second, which need not each update the HTML
   * @returns {T}
   */
  call(work, isRoutine = false) {
    try {
      return this.read(work);
    } finally {
      if (this.#isReporting && !this.#signal.aborted) this.read(() => this.#report(isRoutine));
    }
  }

  /**
   * As `call`, for what a player does: a refusal is shown in the box.
   * @param {(core: Core) => unknown} work
   * @param {boolean} [isRoutine]
   */
  act(work, isRoutine) {
    try {
      this.call(work, isRoutine);
    } catch (error) {
      this.complain(error);
    }
  }

  /** @param {unknown} error */
  complain(error) {
    if (!this.#signal.aborted) this.#watcher.refused(/** @type {Error} */ (error).message);
  }

  /** @param {boolean} isRoutine */
  #report(isRoutine) {
    const core = this.#core;
    const flags = core.flags();
    const phase = PHASES[flags & 3];
    const isNewPhase = phase !== this.phase;
    this.phase = phase;
    this.wantsFrames = !!(flags & WANTS_FRAMES);
    const isStale = performance.now() - this.#screenTime > SCREEN_MILLISECONDS;
    const isNewScreen = !isRoutine || isNewPhase || !this.isMoving || isStale;
    if (isNewScreen) {
      this.#screenTime = performance.now();
      this.screen = JSON.parse(core.report(1));
    }
    const mail = flags & HAS_MAIL ? JSON.parse(core.report(2)) : undefined;
    this.#watcher.changed({ isNewPhase, isNewScreen, mail });
  }
}

/** The game would not do something, and is as it was. */
export class Refusal extends Error {}
