// A game to play: wires it to its devices, screens and saves. Each part is given only what it needs.

import { Speaker } from "./audio.js";
import { Chrome } from "./chrome.js";
import { Gamepads } from "./gamepad.js";
import { Keyboard } from "./keyboard.js";
import { Keymap } from "./keymap.js";
import { Ownership } from "./ownership.js";
import { watchPointer } from "./pointer.js";
import { Presses } from "./presses.js";
import { Projector } from "./projector.js";
import { Saver } from "./saver.js";
import { Switches } from "./switches.js";
import { watchTransfers } from "./transfers.js";

/** @import { Change } from "./game.js" */
/** @import { ProjectorNeeds } from "./projector.js" */

export class Cabinet extends Projector {
  #speaker;
  #switches;
  #ownership;
  #chrome;
  #keyboard;
  #gamepads;

  /** @param {ProjectorNeeds} needs */
  constructor(needs) {
    super(needs);
    const { host, view, box, about, opened, signal, emit, reopen } = needs;
    const { game, controls } = this;
    const isOnShow = () => this.presence.isOnShow;
    const markUnsaved = () => void this.saver.markUnsaved();
    const isPanelOpen = () => /** @type {boolean} */ (this.#chrome.sheet.isOpen);

    const switches = new Switches(host);
    const speaker = new Speaker({ box, game, switches, isHeard: () => isOnShow() && !controls.isAutoplaying, signal });
    const presses = new Presses({ controls, isPanelOpen, signal });
    const keymap = new Keymap({ about, signal, relabelled: () => void this.#chrome.update() });
    const chrome = new Chrome({ host, box, signal, game, controls, keymap, presses, speaker, switches, emit });
    const left = () => {
      presses.releaseAll();
      if (controls.isSteered) controls.pause();
    };
    const moved = () => void this.#gamepads.poll();
    const ownership = new Ownership({ host, view, box, game, controls, isPanelOpen, left, moved, signal });
    const { sheet } = chrome;
    const showHelp = () => chrome.screens.help();
    const share = () => chrome.screens.share();

    this.saver = new Saver({ view, game, controls, opened, banner: chrome, share, reopen, signal });
    this.#speaker = speaker;
    this.#switches = switches;
    this.#chrome = chrome;
    this.#ownership = ownership;
    this.loop.beforeFrame = moved;
    controls.seat = { speaker, sheet, ownership, saver: this.saver };
    const devices = { view, box, game, controls, presses, ownership, signal };
    this.#keyboard = new Keyboard({ ...devices, keymap, sheet, showHelp, isOnShow });
    this.#gamepads = new Gamepads({ ...devices, speaker, sheet, isOnShow });
    watchPointer({ box, game, controls, ownership, markUnsaved, signal });
    watchTransfers({ view, box, controls, ownership, signal });
  }

  /** Makes the first draw, and finishes opening the game. If that takes long, its progress shows meanwhile. */
  async start() {
    const opening = this.finishOpening();
    this.game.beginReporting();
    this.display.fit();
    this.game.act(() => {});
    await opening;
    this.markOpen();
    this.controls.followAutoplay();
    this.saver.begin();
    this.#gamepads.poll();
  }

  /** @param {Change} change */
  follow(change) {
    const { isNewPhase, isNewScreen, mail } = change;
    if (isNewScreen) {
      this.#ownership.show();
      this.#chrome.update();
      this.#speaker.followTune();
    }
    if (mail && !this.controls.isAutoplaying) {
      this.#speaker.play("effects");
      if (mail.buzz && this.#switches.on.vibration && !this.game.screen.replay) navigator.vibrate?.(mail.buzz);
      for (const notice of mail.notices) this.#chrome.notify(notice);
    }
    this.saver.follow(isNewPhase);
    if (isNewPhase && this.game.phase === "over" && this.isOpen) this.#keyboard.holdEnding();
    super.follow(change);
  }

  /** @param {boolean} isOnShow */
  setOnShow(isOnShow) {
    const { isInView } = this.presence;
    // A hidden tab gives nothing to the page, and its player expects the keys to work on coming back.
    if (!isInView) this.#ownership.release();
    super.setOnShow(isOnShow);
    if (!isInView) this.saver.save();
    else if (!isOnShow) this.saver.saveAtOnce();
    this.#gamepads.poll();
  }

  /** @param {string} message */
  showError(message) {
    this.#chrome.showError(message);
  }
}
