// Keeps the game in progress in its slot, and tells the player whenever it can't.

import { Refusal } from "./game.js";
import { SLICE_MILLISECONDS, yieldToBrowser } from "./loop.js";
import { ADVICE } from "./storage.js";

/** @import { Core, SaveStep } from "../types" */
/** @import { Choice } from "./messages.js" */
/** @import { Opened, Parked, Start } from "./saves.js" */
/** @import { Slot } from "./slots.js" */

/**
 * @typedef {object} SaverNeeds
 * @property {Window} view
 * @property {import("./game.js").Game} game
 * @property {Pick<import("./controls.js").Controls, "isAutoplaying" | "isSteered" | "cancel" | "pause">} controls
 * @property {Opened} opened
 * @property {Pick<import("./messages.js").Messages, "showBanner" | "hideBanner">} banner
 * @property {{ share(): void }} screens
 * @property {(start: Start) => void} reopen
 * @property {AbortSignal} signal
 */

/** After the last change to a game at rest. */
const REST_MILLISECONDS = 600;
/** After the first change, however many follow. A killed tab loses no more than this, and the time of one save. */
const LONGEST_MILLISECONDS = 5000;
/** A small game's save takes about this many steps, which a busy machine must not spread over several slices. */
const FEWEST_STEPS = 6;

const OVERTAKEN = "Not saved: another tab has a newer save of this game. Which do you want to go on with?";

export class Saver {
  #needs;
  #hasBegun = false;
  /** A game that is only looked at never writes a save. */
  #isUnsaved = false;
  #restTimer = 0;
  #longestTimer = 0;
  /** @type {symbol | undefined} stands for the save that is being written in slices */
  #writing;
  /** Why the last save failed. It is told once, however many saves fail for it. */
  #trouble = "";
  /** @type {Choice[] | undefined} present while the trouble waits for a moment at which it hides no hazard */
  #untold;
  /** The banner tells how the game was opened, which is of no interest once it is played. */
  #isShowingNews = false;

  /** @param {SaverNeeds} needs */
  constructor(needs) {
    const { view, opened, signal } = needs;
    this.#needs = needs;
    view.addEventListener("pagehide", () => this.saveAtOnce(), { signal });
    const stored = (/** @type {StorageEvent} */ event) => {
      const slot = opened.slots?.main;
      if (slot?.isChangedBy(event)) this.#tellOvertaken(slot);
    };
    view.addEventListener("storage", stored, { signal });
    signal.addEventListener("abort", () => this.#stopTimers());
  }

  /** To be called once the game is open. */
  begin() {
    const { opened, banner } = this.#needs;
    this.#hasBegun = true;
    this.#isShowingNews = !!opened.news;
    if (!opened.news) return;
    const { message, offer } = opened.news;
    banner.showBanner(message, offer ? [this.#reopening(offer.label, offer.from)] : []);
  }

  markUnsaved() {
    const { opened, signal } = this.#needs;
    if (!this.#hasBegun || !opened.slots || signal.aborted) return;
    this.#isUnsaved = true;
    this.#longestTimer ||= setTimeout(() => this.save(), LONGEST_MILLISECONDS);
  }

  /** A command may leave a daily challenge, so the day's game is saved first. */
  beforeCommand() {
    if (HAS_DAILY && this.#needs.opened.slots?.daily) this.saveAtOnce();
    this.markUnsaved();
  }

  /**
   * To be called after each call into the game.
   * @param {boolean} isNewPhase
   */
  follow(isNewPhase) {
    const { game, controls, banner } = this.#needs;
    if (isNewPhase && this.#isShowingNews) {
      this.#isShowingNews = false;
      banner.hideBanner();
    }
    this.#tellWhenSafe();
    if ((isNewPhase || this.#isRunning) && !controls.isAutoplaying) this.markUnsaved();
    clearTimeout(this.#restTimer);
    if (this.#isUnsaved && !game.isMoving) this.#restTimer = setTimeout(() => this.save(), REST_MILLISECONDS);
  }

  /** Saves without holding up the page. A small game is saved before this returns. */
  async save() {
    const { game, signal } = this.#needs;
    if (this.#writing || !this.#startSaving()) return;
    const writing = Symbol();
    this.#writing = writing;
    while (this.#writing === writing && !signal.aborted) {
      const isDone = this.#attempt(() => {
        const step = game.read(saveForASlice);
        if (step.type === "done") this.#store(step.text);
        return step.type !== "more";
      });
      if (isDone ?? true) this.#finishWriting();
      else await yieldToBrowser();
    }
  }

  /** For a page or an element that may have no later chance. */
  saveAtOnce() {
    if (this.#writing) this.#isUnsaved = true;
    this.#writing = undefined;
    if (this.#startSaving()) this.#attempt(() => this.#store(this.#needs.game.read((core) => core.save())));
  }

  /**
   * The game in progress, for its element's return to a page. A text lets the instance's memory go.
   * @returns {Parked | undefined} nothing where the attributes and the save say it all
   */
  park() {
    const { game, controls, opened, signal } = this.#needs;
    this.saveAtOnce();
    if (opened.slots && !this.#isUnsaved && !this.#trouble) return undefined;
    const step = this.#attempt(() => game.read(saveForASlice));
    if (signal.aborted || step?.type === "nothing") return undefined;
    if (step?.type === "done") return { text: step.text, slots: opened.slots };
    // It is too large for a text, or for one made in passing.
    controls.cancel();
    controls.pause();
    return { opened: { core: opened.core, slots: opened.slots } };
  }

  /** The game changes with no one touching it. */
  get #isRunning() {
    const { game } = this.#needs;
    return game.isBusy || (game.phase === "playing" && game.wantsFrames);
  }

  /** @returns {boolean} whether there is anything to save */
  #startSaving() {
    this.#stopTimers();
    if (this.#needs.signal.aborted || !this.#needs.opened.slots || !(this.#isUnsaved || this.#trouble)) return false;
    this.#isUnsaved = this.#isRunning;
    return true;
  }

  /** Changes that came meanwhile may have had their timers' turn already. */
  #finishWriting() {
    this.#writing = undefined;
    this.#stopTimers();
    if (this.#isUnsaved) this.markUnsaved();
  }

  /**
   * @template T
   * @param {() => T} work
   * @returns {T | undefined} nothing if it failed
   */
  #attempt(work) {
    try {
      return work();
    } catch (error) {
      // Anything else is a trap, which the element shows.
      if (error instanceof Refusal) this.#tell(`Not saved. ${error.message}`, []);
      return undefined;
    }
  }

  /** @param {string | undefined} text nothing while the game on show is not the player's own */
  #store(text) {
    const { game, opened, banner, screens } = this.#needs;
    if (!text || !opened.slots) return;
    const { main, daily } = opened.slots;
    const slot = HAS_DAILY && daily && game.read((core) => core.inspect(text).identity) !== daily.identity ? daily.aside : main;
    if (slot.isOvertaken) {
      // Nothing is saved until the question has an answer, so one that was dismissed comes back at the next rest.
      if (!this.#isRunning) this.#trouble = "";
      return this.#tellOvertaken(slot);
    }
    const failure = text === slot.text ? undefined : slot.put(text);
    if (failure) return this.#tell(`Not saved. ${ADVICE[failure]}`, [{ label: "Get a link", run: () => screens.share() }]);
    if (this.#trouble && !this.#untold) banner.hideBanner();
    this.#trouble = "";
    this.#untold = undefined;
  }

  /**
   * Whichever game is not chosen joins the earlier games.
   * @param {Slot} slot
   */
  #tellOvertaken(slot) {
    const keepThis = () => {
      const newer = slot.catchUp();
      this.#needs.game.act((core) => newer && core.adopt(newer));
      this.save();
    };
    this.#tell(OVERTAKEN, [this.#reopening("Open the newer", "save"), { label: "Keep this one", run: keepThis }]);
  }

  /**
   * @param {string} label
   * @param {Start["from"]} from
   * @returns {Choice}
   */
  #reopening(label, from) {
    const { game, reopen } = this.#needs;
    const run = () => {
      if (from !== "save") this.saveAtOnce();
      reopen({ from, earlier: this.#attempt(() => game.read((core) => core.save())) });
    };
    return { label, run };
  }

  /**
   * @param {string} trouble
   * @param {Choice[]} choices
   */
  #tell(trouble, choices) {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    this.#untold = choices;
    this.#tellWhenSafe();
  }

  #tellWhenSafe() {
    const { game, controls, banner } = this.#needs;
    if (!this.#untold || (game.about.isPlayed && controls.isSteered)) return;
    banner.showBanner(this.#trouble, this.#untold);
    this.#untold = undefined;
    this.#isShowingNews = false;
  }

  #stopTimers() {
    clearTimeout(this.#restTimer);
    clearTimeout(this.#longestTimer);
    this.#longestTimer = 0;
  }
}

/**
 * @param {Core} core
 * @returns {SaveStep}
 */
function saveForASlice(core) {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  let step = core.saveSlice();
  for (let steps = 1; step.type === "more" && (steps < FEWEST_STEPS || performance.now() < deadline); steps++) {
    step = core.saveSlice();
  }
  return step;
}
