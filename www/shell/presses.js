// Remembers which real keys, pad buttons and touch buttons are down, so that they can repeat and none is ever stuck.

/** @import { ActionInfo, Button, Press } from "../types" */
/** @typedef {ActionInfo | Button} Pressable */

/**
 * @typedef {object} PressesNeeds
 * @property {Pick<import("./controls.js").Controls, "press" | "release" | "order">} controls
 * @property {() => boolean} isPanelOpen
 * @property {AbortSignal} signal
 */

const FIRST_REPEAT_MILLISECONDS = 240;
const REPEAT_MILLISECONDS = 95;

export class Presses {
  #needs;
  /** @type {Map<string, Pressable>} by source */
  #down = new Map();
  /** @type {{ source: string, timer: number } | undefined} only the latest press repeats */
  #repeating;

  /** @param {PressesNeeds} needs */
  constructor(needs) {
    this.#needs = needs;
    needs.signal.addEventListener("abort", () => this.#stopRepeating());
  }

  /**
   * @param {string} source a key's code, or any other name for what is down
   * @param {Pressable} pressed
   */
  press(source, pressed) {
    this.#down.set(source, pressed);
    if (pressed.repeats) this.#repeatAfter(FIRST_REPEAT_MILLISECONDS, source, pressed);
    this.#send(pressed, "down");
  }

  /** @param {string} source */
  release(source) {
    const pressed = this.#down.get(source);
    this.#down.delete(source);
    if (source === this.#repeating?.source) this.#stopRepeating();
    if (!pressed || "order" in pressed || [...this.#down.values()].includes(pressed)) return;
    this.#needs.controls.release(pressed);
  }

  releaseAll() {
    for (const source of this.#down.keys()) this.release(source);
  }

  /**
   * @param {number} milliseconds
   * @param {string} source
   * @param {Pressable} pressed
   */
  #repeatAfter(milliseconds, source, pressed) {
    const repeat = () => {
      if (this.#needs.isPanelOpen()) return;
      this.#repeatAfter(REPEAT_MILLISECONDS, source, pressed);
      this.#send(pressed, "repeat");
    };
    this.#stopRepeating();
    this.#repeating = { source, timer: setTimeout(repeat, milliseconds) };
  }

  /**
   * @param {Pressable} pressed
   * @param {Press} press
   */
  #send(pressed, press) {
    if ("order" in pressed) this.#needs.controls.order(pressed.order, {}, press);
    else this.#needs.controls.press(pressed, press);
  }

  #stopRepeating() {
    clearTimeout(this.#repeating?.timer);
    this.#repeating = undefined;
  }
}
