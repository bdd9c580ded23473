// Remembers which real keys or buttons are down, so that they can repeat and none is ever stuck.

/** @import { Action } from "../types" */
/** @import { Cabinet } from "./cabinet.js" */

const [REPEAT_DELAY, REPEAT_INTERVAL] = [240, 95];

export class Presses {
  #cabinet;
  /** @type {Map<string, Action>} */
  #down = new Map();
  #repeating = "";
  #timer = 0;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    cabinet.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /**
   * @param {string} source a key's code, or a button's name
   * @param {Action} action
   */
  press(source, action, delay = REPEAT_DELAY) {
    this.#down.set(source, action);
    if (action.repeats) {
      clearTimeout(this.#timer);
      this.#repeating = source;
      const repeat = () => this.#cabinet.chrome.sheet.isOpen || this.press(source, action, REPEAT_INTERVAL);
      this.#timer = setTimeout(repeat, delay);
    }
    this.#cabinet.press(action, true);
  }

  /** @param {string} source */
  release(source) {
    const action = this.#down.get(source);
    this.#down.delete(source);
    if (source === this.#repeating) clearTimeout(this.#timer);
    if (action && ![...this.#down.values()].includes(action)) this.#cabinet.press(action, false);
  }

  releaseAll() {
    for (const source of this.#down.keys()) this.release(source);
  }
}
