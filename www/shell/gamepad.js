// Gamepads with the standard mapping. They send no events, so they are polled, but only while the game has the focus.

import { Presses } from "./presses.js";

/** @import { Cabinet } from "./cabinet.js" */

const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
const STICK_THRESHOLD = 0.5;
const POLL_MILLISECONDS = 30;

function connected() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    // A frame without the gamepad permission.
    return [];
  }
}

export class Gamepads extends Presses {
  #cabinet;
  #timer = 0;
  /** @type {Set<string>} */
  #down = new Set();

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    super(cabinet);
    this.#cabinet = cabinet;
    addEventListener("gamepadconnected", () => this.poll(), { signal: cabinet.signal });
    cabinet.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  poll() {
    const { box, isOnShow, screen, signal } = this.#cabinet;
    const pads = box.hasFocus && isOnShow && !signal.aborted ? connected() : [];
    const before = this.#down;
    this.#down = new Set();
    pads.forEach(({ buttons, axes: [x, y] }, index) => {
      const tilts = { [UP]: -y, [DOWN]: y, [LEFT]: -x, [RIGHT]: x };
      for (let button = 0; button <= RIGHT; button++) {
        const source = `${index} ${button}`;
        if (!buttons[button]?.pressed && !(Reflect.get(tilts, button) > STICK_THRESHOLD)) continue;
        this.#down.add(source);
        // Pads take the seats from the last, which leaves the first to the arrow keys.
        if (!before.has(source)) this.#pressed(source, button, Math.max(screen.seats - 1 - index, 0));
      }
    });
    for (const source of before) if (!this.#down.has(source)) this.release(source);
    clearTimeout(this.#timer);
    if (pads.length) this.#timer = setTimeout(() => this.poll(), POLL_MILLISECONDS);
  }

  /**
   * @param {string} source
   * @param {number} button
   * @param {number} seat
   */
  #pressed(source, button, seat) {
    const cabinet = this.#cabinet;
    const { chrome, phase } = cabinet;
    const action = cabinet.actionFor(button, seat);
    if (chrome.sheet.isOpen) {
      if (button === A) chrome.sheet.activate();
      else if (button === B || button === START) chrome.sheet.dismiss();
      else if (button >= UP) chrome.sheet.moveFocus(button === DOWN || button === RIGHT ? 1 : -1);
    } else if (button === START) chrome.toggle();
    else if (button === A && (phase === "ready" || phase === "over" || !action)) chrome.proceed();
    else if (action) this.press(source, action);
  }
}
