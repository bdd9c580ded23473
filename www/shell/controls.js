// What a player or a page can ask of a game, whatever the device: play, pause, press, load, and who has the controls.

import { readText } from "./files.js";

/** @import { Action } from "../types" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} ControlsNeeds
 * @property {Game} game
 * @property {Pick<import("./loop.js").Loop, "finishWork">} loop
 * @property {Pick<import("./display.js").Display, "draw" | "theme">} display
 * @property {Pick<import("./audio.js").Speaker, "chime">} speaker
 * @property {() => boolean} isOnShow
 * @property {() => void} markUnsaved
 * @property {() => void} beforeCommand
 * @property {() => void} takeInput
 * @property {() => void} closePanel
 */

export class Controls {
  #needs;
  #game;
  /** Autoplay was stopped on purpose, so coming back into view does not start it. */
  #isHeld = false;

  /**
   * @param {ControlsNeeds} needs
   * @param {boolean} isAutoplaying
   */
  constructor(needs, isAutoplaying) {
    this.#needs = needs;
    this.#game = needs.game;
    /** The computer has the controls. */
    this.isAutoplaying = isAutoplaying;
  }

  /** People are steering, so the game can't be left to run without them. */
  get isSteered() {
    const { editing, replay, seats } = this.#game.screen;
    return this.#game.phase === "playing" && !this.isAutoplaying && !editing && !replay && seats > 0;
  }

  play() {
    this.#isHeld = false;
    this.#game.act((core) => core.play());
  }

  pause() {
    this.#isHeld = true;
    this.#game.act((core) => core.pause());
  }

  /** Plays from a gesture: takes over from the computer, and takes the keys. */
  begin() {
    this.#needs.takeInput();
    this.#takeOver();
    if (this.#game.phase !== "playing") this.#needs.speaker.chime();
    this.play();
  }

  /** Does what the card's main button would. */
  proceed() {
    const next = !this.isAutoplaying && this.#game.screen.ending?.next;
    if (next) this.command(next.command, next.arg);
    else this.begin();
  }

  toggle() {
    if (this.#game.phase === "playing") this.pause();
    else this.proceed();
  }

  restart() {
    this.#needs.markUnsaved();
    this.#needs.closePanel();
    this.#game.call((core) => core.restart());
    this.#needs.display.draw();
    this.followAutoplay();
  }

  /** @param {boolean} on */
  setAutoplay(on) {
    this.isAutoplaying = on;
    this.#isHeld = false;
    this.#game.act((core) => core.autoplay(on));
    this.followAutoplay();
  }

  /** Runs autoplay while it is on show and welcome. */
  followAutoplay() {
    const { isOnShow, display } = this.#needs;
    if (this.isAutoplaying && isOnShow() && !this.#isHeld && !display.theme.isCalm) this.play();
  }

  /**
   * The element's `input`: it starts nothing, and a refusal is thrown.
   * @param {string} action
   * @param {boolean} down
   */
  input(action, down) {
    this.#needs.markUnsaved();
    this.#game.call((core) => core.input(action, down));
  }

  /**
   * A real press, by any device. Steering starts or resumes the game.
   * @param {Action} action
   */
  press(action) {
    const { replay, editing } = this.#game.screen;
    this.#takeOver();
    if (action.delivery === "command") this.#needs.beforeCommand();
    else this.#needs.markUnsaved();
    this.#game.act((core) => {
      if (action.delivery !== "command" && !replay && !editing) core.play();
      core.input(action.name, true);
    });
  }

  /** @param {Action} action */
  release(action) {
    this.#game.act((core) => core.input(action.name, false));
  }

  /**
   * @param {string} name
   * @param {string} arg
   */
  command(name, arg = "") {
    this.#takeOver();
    this.#needs.beforeCommand();
    this.#game.act((core) => core.command(name, arg));
  }

  /** Stops long work where it stands. */
  cancel() {
    this.#game.act((core) => core.command("cancel", ""));
  }

  /**
   * @param {bigint} steps
   * @returns {Promise<void> | void} a promise only if the steps take long
   */
  step(steps) {
    const { loop, display, markUnsaved } = this.#needs;
    this.#isHeld = true;
    markUnsaved();
    const working = this.#game.call((core) => {
      core.step(steps);
      return loop.finishWork();
    });
    return working ? working.then(() => display.draw()) : display.draw();
  }

  /** @param {string | Blob} source */
  async load(source) {
    const { loop, display, beforeCommand, closePanel } = this.#needs;
    try {
      const limit = this.#game.about.content?.maxBytes ?? Infinity;
      const text = typeof source === "string" ? source : await readText(source.stream(), limit);
      beforeCommand();
      await this.#game.call((core) => {
        core.load(text);
        return loop.finishWork();
      });
      closePanel();
      display.draw();
      this.followAutoplay();
    } catch (error) {
      this.#game.complain(error);
      throw error;
    }
  }

  #takeOver() {
    if (this.isAutoplaying) this.setAutoplay(false);
  }
}
