// What a player or a page can ask of a game, whatever the device: play, pause, press, load, and who has the controls.

import { readUtf8 } from "./files.js";
import { toUtf8 } from "./game.js";
import { turned } from "./pad.js";

/** @import { ActionInfo, Core, Filled, Order, Press } from "../types" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} ControlsNeeds
 * @property {Game} game
 * @property {Pick<import("./loop.js").Loop, "finishWork">} loop
 * @property {Pick<import("./display.js").Display, "draw" | "theme">} display
 * @property {Pick<import("./presence.js").Presence, "isOnShow">} presence
 */

/**
 * @typedef {object} Seat what is there only where a person plays
 * @property {Pick<import("./audio.js").Speaker, "play">} speaker
 * @property {{ close(): void }} sheet
 * @property {{ take(): void }} ownership
 * @property {{ markUnsaved(): void, beforeCommand(): void, hideNews(): void }} saver
 */

/** For a game that opens no files but those with a shared text. */
const LONGEST_LINK_BYTES = 1_100_000;
/** @type {Filled} */
const NOTHING_FILLED = { fields: [], rows: [], slider: 0 };

export class Controls {
  #needs;
  #game;
  /** Autoplay was stopped on purpose, so coming back into view does not start it. */
  isHeld = false;
  /** @type {Seat | undefined} */
  seat;
  /** How many of the first players are functions of the page's. */
  botSeats = 0;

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
    const { controls, replay } = this.#game.screen;
    const hasPeople = controls.seats > this.botSeats && !this.isAutoplaying;
    return this.#game.phase === "playing" && hasPeople && !controls.isEditing && !replay;
  }

  play() {
    this.isHeld = false;
    this.#game.act((core) => core.play());
  }

  pause() {
    this.isHeld = true;
    this.#game.act((core) => core.pause());
  }

  /** Plays from a gesture: takes over from the computer, and takes the keys. */
  begin() {
    this.seat?.ownership.take();
    this.#takeOver();
    if (this.#game.phase !== "playing") this.seat?.speaker.play("chime");
    this.isHeld = false;
    this.#game.act((core) => core.begin());
  }

  /** Does what the card's main button would. */
  proceed() {
    const { ending, invitation } = this.#game.screen;
    const next = !this.isAutoplaying && (ending ?? invitation)?.next;
    if (next) this.order(next.order);
    else this.begin();
  }

  toggle() {
    if (this.#game.phase === "playing") this.pause();
    else this.proceed();
  }

  restart() {
    this.seat?.saver.markUnsaved();
    this.seat?.sheet.close();
    this.#game.call((core) => core.restart());
    this.#needs.display.draw();
    this.followAutoplay();
  }

  /** @param {boolean} on */
  setAutoplay(on) {
    this.isAutoplaying = on;
    this.isHeld = false;
    this.#game.act((core) => core.autoplay(on));
    this.followAutoplay();
  }

  /** Runs autoplay while it is on show and welcome. */
  followAutoplay() {
    const { presence, display } = this.#needs;
    const isWelcome = !this.isHeld && !this.#game.isSpent && !display.theme.isCalm;
    if (this.isAutoplaying && presence.isOnShow && isWelcome) this.play();
  }

  /**
   * The element's `input`: it starts nothing, and a refusal is thrown.
   * @param {string} action
   * @param {boolean} down
   */
  input(action, down) {
    this.seat?.saver.beforeCommand();
    this.#game.call((core) => core.input(action, down ? "down" : "up"));
  }

  /**
   * A real press, by any device. Steering starts or resumes the game.
   * @param {ActionInfo} action
   * @param {Press} press
   */
  press(action, press = "down") {
    const isCommand = action.delivery === "command";
    const { replay, controls, heard } = this.#game.screen;
    if (!heard.includes(action.name)) return;
    this.#takeOver();
    if (isCommand) this.seat?.saver.beforeCommand();
    else this.seat?.saver.markUnsaved();
    this.#game.act((core) => {
      if (!isCommand && !replay && !controls.isEditing) core.begin();
      core.input(this.#onBoard(action).name, press);
    });
  }

  /** @param {ActionInfo} action */
  release(action) {
    this.#game.act((core) => core.input(this.#onBoard(action).name, "up"));
  }

  /**
   * Presses an action and lets it go.
   * @param {ActionInfo} action
   */
  trigger(action) {
    this.press(action);
    this.release(action);
  }

  /**
   * Does what a button asks.
   * @param {Order} order
   * @param {Partial<Filled>} filled
   * @param {Press} press
   */
  order(order, filled = {}, press = "down") {
    this.#takeOver();
    this.seat?.saver.beforeCommand();
    this.#game.act((core) => core.order(order, { ...NOTHING_FILLED, ...filled }, press));
  }

  /** Stops long work where it stands. */
  cancel() {
    this.#game.act((core) => core.order({ engine: "cancel" }, NOTHING_FILLED, "down"));
  }

  /**
   * @param {bigint} steps
   * @returns {Promise<void> | void} a promise only if the steps take long
   */
  step(steps) {
    this.isHeld = true;
    return this.#travel((core) => core.step(steps));
  }

  /** @param {bigint} step A refusal is both shown and thrown */
  async seek(step) {
    try {
      await this.#travel((core) => core.seek(step));
    } catch (error) {
      this.#game.complain(error);
      throw error;
    }
  }

  /** @param {(core: Core) => void} setOut */
  #travel(setOut) {
    const { loop, display } = this.#needs;
    this.seat?.saver.markUnsaved();
    const working = this.#game.call((core) => {
      setOut(core);
      return loop.finishWork();
    });
    return working ? working.then(() => display.draw()) : display.draw();
  }

  /** @param {string | Blob} source content, a shared text or a link. A refusal is both shown and thrown */
  load(source) {
    const name = typeof source !== "string" && "name" in source ? String(source.name) : "";
    return this.#takeIn(source, (core, text) => core.load(name, text));
  }

  /** @param {string} text which a game may add to what it has, where `load` would replace that */
  paste(text) {
    this.#takeOver();
    return this.#takeIn(text, (core, bytes) => core.paste(bytes));
  }

  /**
   * @param {string | Blob} source
   * @param {(core: Core, text: Uint8Array) => void} give
   */
  async #takeIn(source, give) {
    const { loop, display } = this.#needs;
    try {
      const limit = this.#game.about.content?.maxBytes ?? LONGEST_LINK_BYTES;
      const text = typeof source === "string" ? toUtf8(source) : await readUtf8(source.stream(), limit);
      const began = performance.now();
      this.seat?.saver.beforeCommand();
      this.seat?.saver.hideNews();
      await this.#game.call((core) => {
        give(core, text);
        // Before the game's mail is read, which may hold a panel of its own. Long work shows its progress.
        this.seat?.sheet.close();
        return loop.finishWork(began);
      });
      display.draw();
      this.followAutoplay();
    } catch (error) {
      this.#game.complain(error);
      throw error;
    }
  }

  /** @param {ActionInfo} action as the player sees the board */
  #onBoard(action) {
    return HAS_STEERING && this.#game.screen.controls.isTurned ? turned(this.#game.about, action) : action;
  }

  #takeOver() {
    if (this.isAutoplaying) this.setAutoplay(false);
  }
}
