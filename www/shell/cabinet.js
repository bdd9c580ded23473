// A game to play: wires it to its devices, screens and saves. Each part's type says what it may use.

import { Speaker } from "./audio.js";
import { Chrome } from "./chrome.js";
import { Gamepads } from "./gamepad.js";
import { watchKeyboard } from "./keyboard.js";
import { Keymap } from "./keymap.js";
import { watchOwnership } from "./ownership.js";
import { watchPointer } from "./pointer.js";
import { Presses } from "./presses.js";
import { Projector } from "./projector.js";
import { keepSaved } from "./saver.js";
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
    const { game, controls } = this;
    const switches = new Switches(needs.host);
    const common = {
      ...needs,
      game,
      controls,
      switches,
      isOnShow: () => this.presence.isOnShow,
      isPanelOpen: () => /** @type {boolean} */ (this.#chrome.sheet.isOpen),
    };
    const speaker = new Speaker(common);
    const presses = new Presses(common);
    const keymap = new Keymap({ ...common, relabelled: () => void this.#chrome.update() });
    const chrome = new Chrome({ ...common, keymap, presses, speaker });
    const { sheet, screens } = chrome;
    const moved = () => void this.#gamepads.poll();
    const ownership = watchOwnership({ ...common, presses, moved });
    const saver = keepSaved({ ...common, banner: chrome.messages, screens });
    const devices = { ...common, keymap, presses, speaker, sheet, screens, ownership, saver };

    this.saver = saver;
    this.#switches = switches;
    this.#speaker = speaker;
    this.#chrome = chrome;
    this.#ownership = ownership;
    this.loop.beforeFrame = moved;
    controls.seat = devices;
    this.#keyboard = watchKeyboard(devices);
    this.#gamepads = new Gamepads(devices);
    watchPointer(devices);
    watchTransfers(devices);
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
      // eslint-disable-next-line baseline/use-baseline -- it is used where there is any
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
