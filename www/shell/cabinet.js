// Wires one running game to its display, devices, screens and saves. Each part is given only what it needs.

import { isOn } from "./attributes.js";
import { Speaker } from "./audio.js";
import { Chrome } from "./chrome.js";
import { Controls } from "./controls.js";
import { Display } from "./display.js";
import { Game } from "./game.js";
import { Gamepads } from "./gamepad.js";
import { Keyboard } from "./keyboard.js";
import { Keymap } from "./keymap.js";
import { Loop } from "./loop.js";
import { Ownership } from "./ownership.js";
import { watchPointer } from "./pointer.js";
import { Presence } from "./presence.js";
import { Presses } from "./presses.js";
import { Saver } from "./saver.js";
import { watchTransfers } from "./transfers.js";

/** @import { Declaration } from "../types" */
/** @import { Box } from "./box.js" */
/** @import { Change } from "./game.js" */
/** @import { Opened, Start } from "./saves.js" */

/**
 * @typedef {object} CabinetNeeds
 * @property {HTMLElement} host
 * @property {Box} box
 * @property {Declaration} about
 * @property {Opened} opened
 * @property {AbortSignal} signal ends everything
 * @property {(name: string, detail: unknown) => boolean} emit false if the page cancelled the event
 * @property {(cause: unknown) => void} crashed
 * @property {(start: Start) => void} reopen
 */

export class Cabinet {
  #emit;
  #speaker;
  #presence;
  #loop;
  #ownership;
  #chrome;
  #keyboard;
  #gamepads;
  #isOpen = false;

  /** @param {CabinetNeeds} needs */
  constructor({ host, box, about, opened, signal, emit, crashed, reopen }) {
    const view = /** @type {Window & typeof globalThis} */ (host.ownerDocument.defaultView);
    const isOnShow = () => /** @type {boolean} */ (this.#presence.isOnShow);
    const markUnsaved = () => void this.saver.markUnsaved();
    const beforeCommand = () => void this.saver.beforeCommand();
    const isPanelOpen = () => /** @type {boolean} */ (this.#chrome.sheet.isOpen);
    this.#emit = emit;

    const changed = (/** @type {Change} */ change) => void this.#follow(change);
    const refused = (/** @type {string} */ message) => {
      // A game that fails to open is the element's to tell of.
      if (!this.#isOpen) return;
      this.#chrome.showError(message);
      emit("error", message);
    };
    const game = new Game({ core: opened.core, about, signal, watcher: { changed, refused, crashed } });
    const speaker = new Speaker(isOn(host, "sound"));
    const display = new Display({ host, view, box, game, signal });
    const loop = new Loop({ view, game, display, signal, beforeFrame: () => void this.#gamepads.poll() });
    const takeInput = () => void this.#ownership.take();
    const closePanel = () => void this.#chrome.sheet.close();
    const controls = new Controls(
      { game, loop, display, speaker, isOnShow, markUnsaved, beforeCommand, takeInput, closePanel },
      isOn(host, "autoplay"),
    );
    const presses = new Presses({ controls, isPanelOpen, signal });
    const keymap = new Keymap({ about, signal, relabelled: () => void this.#chrome.update() });
    const chrome = new Chrome({ host, box, signal, game, controls, keymap, presses, speaker, emit });
    const left = () => {
      presses.releaseAll();
      if (controls.isSteered) controls.pause();
    };
    const moved = () => void this.#gamepads.poll();
    const ownership = new Ownership({ host, view, box, game, controls, isPanelOpen, left, moved, signal });
    const { sheet } = chrome;
    const showHelp = () => chrome.screens.help();
    const share = () => chrome.screens.share();

    this.game = game;
    this.controls = controls;
    this.display = display;
    this.saver = new Saver({ view, game, controls, opened, banner: chrome, share, reopen, signal });
    this.#speaker = speaker;
    this.#loop = loop;
    this.#chrome = chrome;
    this.#ownership = ownership;
    this.#presence = new Presence({ host, view, signal, changed: (isOnShow) => void this.#setOnShow(isOnShow) });
    const devices = { view, box, game, controls, presses, ownership, signal };
    this.#keyboard = new Keyboard({ ...devices, keymap, sheet, showHelp, isOnShow });
    this.#gamepads = new Gamepads({ ...devices, speaker, sheet, isOnShow });
    watchPointer({ box, game, controls, ownership, markUnsaved, signal });
    watchTransfers({ view, box, controls, ownership, signal });
    speaker.unlockOnGestures(box.root, signal);
  }

  /** Makes the first draw, and finishes opening the game. If that takes long, its progress shows meanwhile. */
  async start() {
    const opening = this.#loop.finishWork();
    this.game.beginReporting();
    this.display.fit();
    this.game.act(() => {});
    await opening;
    this.#isOpen = true;
    this.controls.followAutoplay();
    this.saver.begin();
    this.#gamepads.poll();
  }

  takeInput() {
    this.#ownership.take();
  }

  /**
   * Brings the page up to date after a call into the game.
   * @param {Change} change
   */
  #follow({ isNewPhase, isNewScreen, mail }) {
    const { game } = this;
    if (!game.isMoving || !this.#presence.isOnShow) this.display.draw();
    else if (isNewScreen || game.wantsFrames) this.#loop.wake();
    if (game.isBusy) this.#loop.workInBackground();
    if (isNewScreen) {
      this.#ownership.show();
      this.#chrome.update();
    }
    if (mail && !this.controls.isAutoplaying) {
      for (const cue of mail.cues) this.#speaker.play(cue);
      for (const notice of mail.notices) this.#chrome.notify(notice);
    }
    this.saver.follow(isNewPhase);
    if (isNewPhase && game.phase === "over" && this.#isOpen) {
      this.#keyboard.holdEnding();
      this.#emit("over", game.state);
    }
  }

  /** @param {boolean} isOnShow */
  #setOnShow(isOnShow) {
    this.#loop.stop();
    if (isOnShow) {
      this.game.act(() => {});
      this.controls.followAutoplay();
    } else {
      // A hidden tab gives nothing to the page, and its player expects the keys to work on coming back.
      if (!this.#presence.isInView) this.#ownership.release();
      this.game.act((core) => core.pause());
      if (this.#presence.isInView) this.saver.saveAtOnce();
      else this.saver.save();
    }
    this.#gamepads.poll();
  }
}
