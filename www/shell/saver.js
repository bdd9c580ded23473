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

/** @param {SaverNeeds} needs */
export function keepSaved({ view, opened, signal, banner, game, controls, screens, reopen }) {
  let hasBegun = false;
  /** A game that is only looked at never writes a save. */
  let isUnsaved = false;
  let restTimer = 0;
  let longestTimer = 0;
  /** @type {symbol | undefined} stands for the save that is being written in slices */
  let writing;
  /** Why the last save failed. It is told once, however many saves fail for it. */
  let trouble = "";
  /** @type {Choice[] | undefined} present while the trouble waits for a moment at which it hides no hazard */
  let untold;
  /** The banner tells how the game was opened, which is of no interest once it is played. */
  let isShowingNews = false;

  /** To be called once the game is open. */
  function begin() {
    hasBegun = true;
    isShowingNews = !!opened.news;
    if (!opened.news) return;
    const { message, offer } = opened.news;
    banner.showBanner(message, offer ? [reopening(offer.label, offer.from)] : []);
  }

  function markUnsaved() {
    if (!hasBegun || !opened.slots || signal.aborted) return;
    isUnsaved = true;
    longestTimer ||= setTimeout(() => save(), LONGEST_MILLISECONDS);
  }

  /** A command may leave a daily challenge, so the day's game is saved first. */
  function beforeCommand() {
    if (HAS_DAILY && opened.slots?.daily) saveAtOnce();
    markUnsaved();
  }

  function hideNews() {
    if (isShowingNews) banner.hideBanner();
    isShowingNews = false;
  }

  /**
   * To be called after each call into the game.
   * @param {boolean} isNewPhase
   */
  function follow(isNewPhase) {
    if (isNewPhase) hideNews();
    tellWhenSafe();
    if ((isNewPhase || isRunning()) && !controls.isAutoplaying) markUnsaved();
    clearTimeout(restTimer);
    if (isUnsaved && !game.isMoving) restTimer = setTimeout(() => save(), REST_MILLISECONDS);
  }

  /** Saves without holding up the page. A small game is saved before this returns. */
  async function save() {
    if (writing || !startSaving()) return;
    const own = Symbol();
    writing = own;
    while (writing === own && !signal.aborted) {
      const isDone = attempt(() => {
        const step = game.read(saveForASlice);
        if (step.type === "done") store(step.text);
        return step.type !== "more";
      });
      if (isDone ?? true) finishWriting();
      else await yieldToBrowser();
    }
  }

  /** For a page or an element that may have no later chance. */
  function saveAtOnce() {
    if (writing) isUnsaved = true;
    writing = undefined;
    if (startSaving()) attempt(() => store(game.read((core) => core.save())));
  }

  /**
   * The game in progress, for its element's return to a page. A text lets the instance's memory go.
   * @returns {Parked | undefined} nothing where the attributes and the save say it all
   */
  function park() {
    saveAtOnce();
    if (opened.slots && !isUnsaved && !trouble) return undefined;
    const step = attempt(() => game.read(saveForASlice));
    if (signal.aborted || step?.type === "nothing") return undefined;
    if (step?.type === "done") return { text: step.text, slots: opened.slots };
    // It is too large for a text, or for one made in passing.
    controls.cancel();
    controls.pause();
    return { opened: { core: opened.core, slots: opened.slots } };
  }

  /** The game changes with no one touching it. */
  function isRunning() {
    return game.isBusy || (game.phase === "playing" && game.wantsFrames);
  }

  /** @returns {boolean} whether there is anything to save */
  function startSaving() {
    stopTimers();
    if (signal.aborted || !opened.slots || !(isUnsaved || trouble)) return false;
    isUnsaved = isRunning();
    return true;
  }

  /** Changes that came meanwhile may have had their timers' turn already. */
  function finishWriting() {
    writing = undefined;
    stopTimers();
    if (isUnsaved) markUnsaved();
  }

  /**
   * @template T
   * @param {() => T} work
   * @returns {T | undefined} nothing if it failed
   */
  function attempt(work) {
    try {
      return work();
    } catch (error) {
      // Anything else is a trap, which the element shows.
      if (error instanceof Refusal) tell(`Not saved. ${error.message}`, []);
      return undefined;
    }
  }

  /** @param {string | undefined} text nothing while the game on show is not the player's own */
  function store(text) {
    if (!text || !opened.slots) return;
    const { main, daily } = opened.slots;
    const slot =
      HAS_DAILY && daily && game.read((core) => core.inspect(text).identity) !== daily.identity ? daily.aside : main;
    if (slot.isOvertaken) {
      // Nothing is saved until the question has an answer, so one that was dismissed comes back at the next rest.
      if (!isRunning()) trouble = "";
      return tellOvertaken(slot);
    }
    const failure = text === slot.text ? undefined : slot.put(text);
    if (failure) return tell(`Not saved. ${ADVICE[failure]}`, [{ label: "Get a link", run: () => screens.share() }]);
    if (trouble && !untold) banner.hideBanner();
    trouble = "";
    untold = undefined;
  }

  /**
   * Whichever game is not chosen joins the earlier games.
   * @param {Slot} slot
   */
  function tellOvertaken(slot) {
    const keepThis = () => {
      const newer = slot.catchUp();
      game.act((core) => newer && core.adopt(newer));
      save();
    };
    tell(OVERTAKEN, [reopening("Open the newer", "save"), { label: "Keep this one", run: keepThis }]);
  }

  /**
   * @param {string} label
   * @param {Start["from"]} from
   * @returns {Choice}
   */
  function reopening(label, from) {
    const run = () => {
      if (from !== "save") saveAtOnce();
      reopen({ from, earlier: attempt(() => game.read((core) => core.save())) });
    };
    return { label, run };
  }

  /**
   * @param {string} message
   * @param {Choice[]} choices
   */
  function tell(message, choices) {
    if (message === trouble) return;
    trouble = message;
    untold = choices;
    tellWhenSafe();
  }

  function tellWhenSafe() {
    if (!untold || (!HAS_EDITING && controls.isSteered)) return;
    banner.showBanner(trouble, untold);
    untold = undefined;
    isShowingNews = false;
  }

  function stopTimers() {
    clearTimeout(restTimer);
    clearTimeout(longestTimer);
    longestTimer = 0;
  }

  view.addEventListener("pagehide", () => saveAtOnce(), { signal });
  const stored = (/** @type {StorageEvent} */ event) => {
    const slot = opened.slots?.main;
    if (slot?.isChangedBy(event)) tellOvertaken(slot);
  };
  view.addEventListener("storage", stored, { signal });
  signal.addEventListener("abort", () => stopTimers());
  return { begin, markUnsaved, beforeCommand, hideNews, follow, save, saveAtOnce, park };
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
