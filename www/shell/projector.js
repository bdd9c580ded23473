// Runs one game and shows it: the part that a figure and a game to play have in common.

import { isOn, spanOf } from "./attributes.js";
import { seatBots } from "./bots.js";
import { Controls } from "./controls.js";
import { Display } from "./display.js";
import { addEditor } from "./editor.js";
import { Game } from "./game.js";
import { Loop } from "./loop.js";
import { Presence } from "./presence.js";

/** @import { Declaration } from "../types" */
/** @import { Box } from "./box.js" */
/** @import { Change } from "./game.js" */
/** @import { Opened, Start } from "./saves.js" */

/**
 * @typedef {object} ProjectorNeeds
 * @property {HTMLElement} host
 * @property {Window & typeof globalThis} view
 * @property {Box} box
 * @property {Declaration} about
 * @property {Opened} opened
 * @property {string | undefined} content
 * @property {AbortSignal} signal ends everything
 * @property {(name: string, detail: unknown) => boolean} emit false if the page cancelled the event
 * @property {(cause: unknown) => void} crashed
 * @property {(start: Start) => void} reopen
 */

export class Projector {
  #needs;
  /** @type {bigint | undefined} the step that the page last heard of */
  #step;
  isOpen = false;

  /** @param {ProjectorNeeds} needs */
  constructor(needs) {
    const { host, opened, signal, emit, crashed } = needs;
    this.#needs = needs;
    const changed = (/** @type {Change} */ change) => void this.follow(change);
    const refused = (/** @type {string} */ message) => {
      // A game that fails to open is the element's to tell of.
      if (!this.isOpen) return;
      this.showError(message);
      emit("error", message);
    };
    const game = new Game({ ...needs, core: opened.core, watcher: { changed, refused, crashed } });
    const display = new Display({ ...needs, game });
    const loop = new Loop({ ...needs, game, display });
    const presence = new Presence({ ...needs, changed: (isOnShow) => void this.setOnShow(isOnShow) });
    this.game = game;
    this.display = display;
    this.loop = loop;
    this.presence = presence;
    this.controls = new Controls({ game, loop, display, presence }, isOn(host, "autoplay"));
    if (HAS_BOTS) seatBots(host, this, signal);
    if (HAS_EDITOR && isOn(host, "editor")) addEditor(needs, this);
  }

  /**
   * Finishes opening the game, and takes it to `at` unless it is a saved one.
   * @param {number} [began] as for `Loop.finishWork`
   * @returns {Promise<void> | undefined} a promise only if that takes long
   */
  finishOpening(began) {
    const { host, opened } = this.#needs;
    const { at, until, loops } = spanOf(host);
    if (HAS_AUTOSTART && this.game.read((core) => core.status().phase) === "playing") {
      // Its content asks to run. As autoplay it waits until it is on show and welcome, and the page can say no.
      this.controls.isAutoplaying ||= !host.hasAttribute("autoplay");
      this.game.read((core) => {
        core.pause();
        core.autoplay(this.controls.isAutoplaying);
      });
    }
    const goToStart = () => {
      this.game.read((core) => {
        core.span(at, until, loops);
        if (at && !opened.resumed) core.seek(at);
      });
      return this.loop.finishWork(began);
    };
    return this.loop.finishWork(began)?.then(goToStart) ?? goToStart();
  }

  /** From here on the page hears of what happens. */
  markOpen() {
    this.#step = this.game.step;
    this.isOpen = true;
  }

  /**
   * Brings the page up to date after a call into the game.
   * @param {Change} change
   */
  follow({ isNewPhase, isNewScreen }) {
    const { game } = this;
    const { emit } = this.#needs;
    if (!game.isMoving || !this.presence.isOnShow) this.display.draw();
    else if (isNewScreen || game.wantsFrames) this.loop.wake();
    if (game.isBusy) this.loop.workInBackground();
    if (!this.isOpen) return;
    const isOnItsWay = game.isBusy && game.phase !== "playing";
    if (game.step !== this.#step && !isOnItsWay) {
      this.#step = game.step;
      // A large game's state is dear, and most frames have no listener.
      emit("step", () => game.state);
    }
    if (isNewPhase) emit("phase", () => game.state);
    if (isNewPhase && game.phase === "over") emit("over", game.state);
  }

  /** @param {boolean} isOnShow */
  setOnShow(isOnShow) {
    this.loop.stop();
    this.game.act((core) => isOnShow || core.pause());
    this.controls.followAutoplay();
  }

  /** @param {string} message */
  showError(message) {
    this.#needs.box.showError(message);
  }
}
