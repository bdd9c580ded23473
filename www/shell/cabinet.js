// One running game: its wasm instance, and the display, controls and screens that are wired to it.

import { Speaker } from "./audio.js";
import { Chrome } from "./chrome.js";
import { Display } from "./display.js";
import { readText } from "./files.js";
import { Gamepads } from "./gamepad.js";
import { Keyboard } from "./keyboard.js";
import { Loop } from "./loop.js";
import { watchPointer } from "./pointer.js";
import { watchPresence } from "./presence.js";
import { watchTransfers } from "./transfers.js";

/** @import { Action, Core, Declaration, Mail, Phase, Screen, State } from "../types" */
/** @import { Box } from "./box.js" */

/** The bits of `flags()` in src/web/mod.rs, after two for the phase. */
const [WANTS_FRAMES, IS_BUSY, HAS_MAIL] = [4, 8, 16];
/** @type {Phase[]} */
const PHASES = ["ready", "playing", "paused", "over"];
/** While frames run, the HTML around the canvas follows at this interval. So does the canvas during long work. */
const SCREEN_MILLISECONDS = 90;
const SAVE_DELAY_MILLISECONDS = 600;

/** @typedef {{ emit(name: string, detail: unknown): boolean, crashed(cause: unknown): void }} Owner */

export class Cabinet {
  /** @type {Phase} */
  phase = "ready";
  isOnShow = !document.hidden;
  /** The computer has the controls. */
  isAutoplaying = false;
  /** Autoplay was stopped on purpose, so coming back into view does not start it. */
  #isHeld = false;
  #screenTime = 0;
  #saveTimer = 0;
  #save;
  #isUnsaved = false;
  #isRunning = false;

  /**
   * @param {HTMLElement} host
   * @param {Box} box
   * @param {Core} core with its game open
   * @param {Declaration} about
   * @param {() => boolean} save
   * @param {Owner} owner
   * @param {AbortSignal} signal ends everything
   */
  constructor(host, box, core, about, save, owner, signal) {
    this.host = host;
    this.box = box;
    this.core = core;
    this.about = about;
    this.#save = save;
    this.owner = owner;
    this.signal = signal;
    /** @type {Screen} */
    this.screen = this.report(1);
    this.speaker = new Speaker(host.hasAttribute("sound"));
    this.loop = new Loop(this);
    this.display = new Display(this);
    this.keyboard = new Keyboard(this);
    this.gamepads = new Gamepads(this);
    this.chrome = new Chrome(this);
    watchPointer(this);
    watchPresence(this);
    watchTransfers(this);
    signal.addEventListener("abort", () => clearTimeout(this.#saveTimer));
  }

  /** Catches up with a save, then makes the first draw. */
  async start() {
    this.isAutoplaying = this.host.hasAttribute("autoplay");
    await this.call(() => this.loop.finishWork());
    this.#isRunning = true;
    this.phase = PHASES[this.core.flags() & 3];
    this.display.fit();
    this.followAutoplay();
    this.#isUnsaved = false;
  }

  /**
   * Runs something on the game, then brings the page up to date with it. A refusal is thrown as an `Error`.
   * @template T
   * @param {(core: Core) => T} work
   * @param {boolean} [isRoutine] one of many a second, which need not each update the HTML
   * @returns {T}
   */
  call(work, isRoutine = false) {
    if (this.signal.aborted) throw Error("The game has stopped");
    try {
      try {
        return work(this.core);
      } catch (thrown) {
        if (typeof thrown !== "string") this.owner.crashed(thrown);
        throw thrown;
      } finally {
        if (this.#isRunning && !this.signal.aborted) this.#sync(isRoutine);
      }
    } catch (thrown) {
      if (typeof thrown === "string") throw Error(thrown, { cause: thrown });
      this.owner.crashed(thrown);
      throw thrown;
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
    if (this.signal.aborted) return;
    const { message } = /** @type {Error} */ (error);
    this.chrome.showError(message);
    this.owner.emit("error", message);
  }

  /** @param {number} which as in src/web/mod.rs */
  report(which) {
    return JSON.parse(this.core.report(which));
  }

  /** @returns {State} */
  get state() {
    return this.report(0);
  }

  get isBusy() {
    return !!(this.core.flags() & IS_BUSY);
  }

  /** People are steering, so the game can't be left to run without them. */
  get isSteered() {
    const { editing, replay, seats } = this.screen;
    return this.phase === "playing" && !this.isAutoplaying && !editing && !replay && seats > 0;
  }

  /** Touches and the wheel are the game's, not the page's. */
  get isInUse() {
    const isLive = this.phase === "playing" || (this.phase === "paused" && this.screen.editing);
    return this.isSteered || (isLive && this.box.hasFocus && !this.isAutoplaying);
  }

  /** @param {boolean} isRoutine */
  #sync(isRoutine) {
    const flags = this.core.flags();
    const phase = PHASES[flags & 3];
    const hasTurned = phase !== this.phase;
    const isMoving = flags & (WANTS_FRAMES | IS_BUSY);
    this.phase = phase;
    const isDue = !isRoutine || hasTurned || !isMoving || performance.now() - this.#screenTime > SCREEN_MILLISECONDS;
    if (!isMoving || !this.isOnShow) this.display.draw();
    else if (isDue || flags & WANTS_FRAMES) this.loop.wake();
    if (flags & IS_BUSY) this.loop.workInBackground();
    if (isDue) {
      this.#screenTime = performance.now();
      this.screen = this.report(1);
      this.chrome.update();
    }
    if (hasTurned) this.chrome.announce();
    if (flags & HAS_MAIL) {
      /** @type {Mail} */
      const { cues, notices } = this.report(2);
      if (!this.isAutoplaying) {
        cues.forEach((cue) => this.speaker.play(cue));
        notices.forEach((notice) => this.chrome.notify(notice));
      }
    }
    if (!isMoving && this.#isUnsaved) {
      clearTimeout(this.#saveTimer);
      this.#saveTimer = setTimeout(() => this.save(), SAVE_DELAY_MILLISECONDS);
    }
    if (hasTurned && phase === "over") this.owner.emit("over", this.state);
    if (hasTurned || phase === "playing") this.touch();
  }

  /** Notes that the game may differ from its save. A game that is only looked at never writes one. */
  touch() {
    this.#isUnsaved = true;
  }

  save() {
    if (!this.#isUnsaved || this.signal.aborted) return;
    this.#isUnsaved = this.phase === "playing";
    try {
      this.#save();
    } catch (thrown) {
      if (typeof thrown === "string") this.chrome.say(`Not saved. ${thrown}`);
      else this.owner.crashed(thrown);
    }
  }

  play() {
    this.#isHeld = false;
    this.act((core) => core.play());
  }

  pause() {
    this.#isHeld = true;
    this.act((core) => core.pause());
  }

  restart() {
    this.touch();
    this.chrome.sheet.close();
    this.call((core) => {
      core.restart();
      this.display.draw();
    });
    this.followAutoplay();
  }

  /**
   * @param {string} action
   * @param {boolean} down
   */
  input(action, down) {
    this.touch();
    this.call((core) => core.input(action, down));
  }

  /** Plays from a gesture: takes over from the computer, and takes the keys. */
  begin() {
    this.box.focus();
    if (this.isAutoplaying) this.setAutoplay(false);
    if (this.phase !== "playing") this.speaker.chime();
    this.play();
  }

  /** @param {boolean} on */
  setAutoplay(on) {
    this.isAutoplaying = on;
    this.#isHeld = false;
    this.act((core) => core.autoplay(on));
    this.followAutoplay();
  }

  /** Runs autoplay while it is on show and welcome. */
  followAutoplay() {
    if (this.isAutoplaying && this.isOnShow && !this.#isHeld && !this.display.theme.isCalm) this.play();
  }

  /** @param {boolean} isOnShow */
  setOnShow(isOnShow) {
    if (isOnShow === this.isOnShow) return;
    this.isOnShow = isOnShow;
    this.loop.stop();
    this.act((core) => isOnShow || core.pause());
    if (isOnShow) this.followAutoplay();
    else this.save();
  }

  /**
   * A real press or release, by any device. Steering starts or resumes the game.
   * @param {Action} action
   * @param {boolean} down
   */
  press(action, down) {
    if (down && this.isAutoplaying) this.setAutoplay(false);
    this.touch();
    this.act((core) => {
      if (down && action.delivery !== "command" && !this.screen.replay && !this.screen.editing) core.play();
      core.input(action.name, down);
    });
  }

  /**
   * @param {number} pad a gamepad button
   * @param {number} seat
   */
  actionFor(pad, seat) {
    const matches = this.about.actions.filter((action) => action.pad === pad);
    return matches.find((action) => action.seat === seat) ?? matches[0];
  }

  /**
   * @param {string} name
   * @param {string} arg
   */
  command(name, arg = "") {
    if (this.isAutoplaying) this.setAutoplay(false);
    this.touch();
    this.act((core) => core.command(name, arg));
  }

  /** @param {bigint} steps */
  step(steps) {
    this.#isHeld = true;
    this.touch();
    const draw = () => this.call(() => this.display.draw());
    return (
      this.call((core) => {
        core.step(steps);
        return this.loop.finishWork()?.then(draw);
      }) ?? draw()
    );
  }

  /** @param {string | Blob} source */
  async load(source) {
    try {
      const limit = this.about.content?.maxBytes ?? Infinity;
      const text = typeof source === "string" ? source : await readText(source.stream(), limit);
      this.touch();
      await this.call((core) => {
        core.load(text);
        return this.loop.finishWork();
      });
      this.chrome.sheet.close();
      this.call(() => this.display.draw());
      this.followAutoplay();
    } catch (error) {
      this.complain(error);
      throw error;
    }
  }
}
