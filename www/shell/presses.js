// Remembers which real keys, pad buttons and touch buttons are down, so that they can repeat and none is ever stuck.

/** @import { Action } from "../types" */

/**
 * @typedef {object} PressesNeeds
 * @property {Pick<import("./controls.js").Controls, "press" | "release">} controls
 * @property {() => boolean} isPanelOpen
 * @property {AbortSignal} signal
 */

const FIRST_REPEAT_MILLISECONDS = 240;
const REPEAT_MILLISECONDS = 95;

export class Presses {
  #needs;
  /** @type {Map<string, Action>} by source */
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
   * @param {Action} action
   */
  press(source, action) {
    this.#down.set(source, action);
    if (action.repeats) this.#repeatAfter(FIRST_REPEAT_MILLISECONDS, source, action);
    this.#needs.controls.press(action);
  }

  /** @param {string} source */
  release(source) {
    const action = this.#down.get(source);
    this.#down.delete(source);
    if (source === this.#repeating?.source) this.#stopRepeating();
    if (action && ![...this.#down.values()].includes(action)) this.#needs.controls.release(action);
  }

  releaseAll() {
    for (const source of this.#down.keys()) this.release(source);
  }

  /**
   * @param {number} milliseconds
   * @param {string} source
   * @param {Action} action
   */
  #repeatAfter(milliseconds, source, action) {
    const repeat = () => {
      if (this.#needs.isPanelOpen()) return;
      this.#repeatAfter(REPEAT_MILLISECONDS, source, action);
      this.#needs.controls.press(action);
    };
    this.#stopRepeating();
    this.#repeating = { source, timer: setTimeout(repeat, milliseconds) };
  }

  #stopRepeating() {
    clearTimeout(this.#repeating?.timer);
    this.#repeating = undefined;
  }
}
