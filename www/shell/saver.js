// Keeps the game in progress in its slot, and tells the player whenever it can't.

import { Refusal } from "./game.js";
import { isAsAsked } from "./saves.js";

/** @import { Opened, Start } from "./saves.js" */
/** @import { Failure } from "./storage.js" */
/** @typedef {{ label: string, run: () => unknown }} Choice */

/**
 * @typedef {object} SaverNeeds
 * @property {HTMLElement} host
 * @property {Window} view
 * @property {import("./game.js").Game} game
 * @property {Pick<import("./controls.js").Controls, "isAutoplaying">} controls
 * @property {Opened} opened
 * @property {{ showBanner(message: string, choices: Choice[]): void, hideBanner(): void }} banner
 * @property {() => void} share
 * @property {(start: Start) => void} reopen
 * @property {AbortSignal} signal
 */

/** After the last change to a game at rest. */
const REST_MILLISECONDS = 600;
/** After the first change, however many follow. A killed tab loses no more than this. */
const LONGEST_MILLISECONDS = 5000;

/** @type {Record<Failure, string>} */
const FAILURES = {
  full: "Not saved: this browser's storage is full. Remove something from your library, or keep this game as a link.",
  denied: "Not saved: this browser does not let the page store anything. Allow site data, or keep this game as a link.",
};
const OVERTAKEN = "Not saved: another tab has a newer save of this game. Which do you want to keep?";

export class Saver {
  #needs;
  #hasBegun = false;
  /** A game that is only looked at never writes a save. */
  #isUnsaved = false;
  #restTimer = 0;
  #longestTimer = 0;
  /** Why the last save failed. It is told once, however many saves fail for it. */
  #trouble = "";
  /** The banner is about a record, which a later save of the game does not bring back. */
  #hasLostRecord = false;

  /** @param {SaverNeeds} needs */
  constructor(needs) {
    const { view, opened, signal } = needs;
    this.#needs = needs;
    view.addEventListener("pagehide", () => this.save(), { signal });
    const stored = (/** @type {StorageEvent} */ event) => {
      if (opened.slots?.main.isChangedBy(event)) this.#tellOvertaken();
    };
    view.addEventListener("storage", stored, { signal });
    signal.addEventListener("abort", () => this.#stopTimers());
  }

  /** Whether the game could be opened again from its slot. */
  get isSaved() {
    return !!this.#needs.opened.slots && !this.#isUnsaved && !this.#trouble;
  }

  /** To be called once the game is on show. */
  begin() {
    const { opened, banner, reopen } = this.#needs;
    this.#hasBegun = true;
    switch (opened.news) {
      case "unreadable":
        return banner.showBanner("Your saved game could not be opened, so this is a new one. The save is kept.", []);
      case "worked-on-link":
        return banner.showBanner("This is your own work on the link.", [
          { label: "Open the original", run: () => reopen("link") },
        ]);
      case "has-aside":
        return banner.showBanner("This is the daily challenge. You also began another game from it.", [
          { label: "Open that game", run: () => reopen("aside") },
        ]);
    }
  }

  markUnsaved() {
    const { opened, signal } = this.#needs;
    if (!this.#hasBegun || !opened.slots || signal.aborted) return;
    this.#isUnsaved = true;
    this.#longestTimer ||= setTimeout(() => this.save(), LONGEST_MILLISECONDS);
  }

  /** A command may leave a daily challenge, so the day's game is saved first. */
  beforeCommand() {
    if (this.#needs.opened.slots?.aside) this.save();
    this.markUnsaved();
  }

  /**
   * To be called after each call into the game.
   * @param {boolean} isNewPhase
   */
  follow(isNewPhase) {
    const { game, opened, controls } = this.#needs;
    const [failure] = opened.failures.splice(0);
    if (failure) {
      this.#hasLostRecord = true;
      this.#show(FAILURES[failure]);
    }
    if ((isNewPhase || this.#isRunning) && !controls.isAutoplaying) this.markUnsaved();
    clearTimeout(this.#restTimer);
    if (this.#isUnsaved && !game.isMoving) this.#restTimer = setTimeout(() => this.save(), REST_MILLISECONDS);
  }

  /** @param {{ overwrites?: boolean }} [choice] `overwrites` once the player has chosen this game over a newer save */
  save({ overwrites = false } = {}) {
    const { host, game, opened, signal } = this.#needs;
    this.#stopTimers();
    if (!(this.#isUnsaved || this.#trouble) || !opened.slots || signal.aborted) return;
    this.#isUnsaved = this.#isRunning;
    const { main, aside } = opened.slots;
    try {
      const text = game.read((core) => core.save());
      if (!text) return;
      const slot = aside && !game.read((core) => isAsAsked(core, host, game.about)) ? aside : main;
      if (text === slot.text && !overwrites) return;
      if (slot.isOvertaken && !overwrites) return this.#tellOvertaken();
      const failure = slot.put(text);
      if (failure) this.#tell(FAILURES[failure]);
      else this.#recover();
    } catch (error) {
      // Anything else is a trap, which the element shows.
      if (error instanceof Refusal) this.#tell(`Not saved. ${error.message}`, []);
    }
  }

  /** The game changes with no one touching it. */
  get #isRunning() {
    const { game } = this.#needs;
    return game.isBusy || (game.phase === "playing" && game.wantsFrames);
  }

  #tellOvertaken() {
    const { reopen } = this.#needs;
    const keepThis = () => this.save({ overwrites: true });
    this.#tell(OVERTAKEN, [
      { label: "Open the newer", run: () => reopen("save") },
      { label: "Keep this one", run: keepThis },
    ]);
  }

  /**
   * @param {string} trouble
   * @param {Choice[]} [choices]
   */
  #tell(trouble, choices) {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    this.#hasLostRecord = false;
    this.#show(trouble, choices);
  }

  /**
   * @param {string} message
   * @param {Choice[]} [choices]
   */
  #show(message, choices = [{ label: "Get a link", run: this.#needs.share }]) {
    this.#needs.banner.showBanner(message, choices);
  }

  #recover() {
    if (this.#trouble && !this.#hasLostRecord) this.#needs.banner.hideBanner();
    this.#trouble = "";
  }

  #stopTimers() {
    clearTimeout(this.#restTimer);
    clearTimeout(this.#longestTimer);
    this.#longestTimer = 0;
  }
}
