// Gamepads. They send no events, so they are polled, but only while the game or its panel owns the input.

import { actionFor, isDirection, Pad } from "./pad.js";

/**
 * @typedef {object} GamepadNeeds
 * @property {Window} view
 * @property {Pick<import("./game.js").Game, "about" | "phase" | "screen">} game
 * @property {Pick<import("./controls.js").Controls, "toggle" | "proceed">} controls
 * @property {Pick<import("./presses.js").Presses, "press" | "release">} presses
 * @property {Pick<import("./ownership.js").Ownership, "owner">} ownership
 * @property {Pick<import("./audio.js").Speaker, "unlock">} speaker
 * @property {{ activate(): void, dismiss(): void, moveFocus(by: number): void }} sheet
 * @property {() => boolean} isOnShow
 * @property {AbortSignal} signal
 */

const STICK_THRESHOLD = 0.5;
const POLL_MILLISECONDS = 30;

/**
 * Without the standard mapping an axis may be a pedal or a throttle, which rests at full tilt.
 * @param {Window} view
 */
function standardPads(view) {
  try {
    return view.navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? pad : []));
  } catch {
    // A frame without the gamepad permission.
    return [];
  }
}

/**
 * The buttons that are down, with the left stick as the four directions.
 * @param {Gamepad} pad
 */
function buttonsDown({ buttons, axes: [x, y] }) {
  const down = new Set(buttons.flatMap(({ pressed }, button) => (pressed ? button : [])));
  if (y < -STICK_THRESHOLD) down.add(Pad.UP);
  if (y > STICK_THRESHOLD) down.add(Pad.DOWN);
  if (x < -STICK_THRESHOLD) down.add(Pad.LEFT);
  if (x > STICK_THRESHOLD) down.add(Pad.RIGHT);
  return down;
}

export class Gamepads {
  #needs;
  #timer = 0;
  /** @type {Set<string>} */
  #down = new Set();
  /** A press may move the focus, which asks for a poll. */
  #isPolling = false;

  /** @param {GamepadNeeds} needs */
  constructor(needs) {
    const { view, signal } = needs;
    this.#needs = needs;
    view.addEventListener("gamepadconnected", () => this.poll(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  poll() {
    const { view, game, presses, ownership, isOnShow, signal } = this.#needs;
    if (this.#isPolling || signal.aborted) return;
    const pads = ownership.owner !== "page" && isOnShow() ? standardPads(view) : [];
    clearTimeout(this.#timer);
    if (pads.length) this.#timer = setTimeout(() => this.poll(), POLL_MILLISECONDS);
    const before = this.#down;
    this.#down = new Set();
    this.#isPolling = true;
    try {
      pads.forEach((pad, index) => {
        // Pads take the seats from the last, which leaves the first to the arrow keys.
        const seat = Math.max(game.screen.seats - 1 - index, 0);
        for (const button of buttonsDown(pad)) {
          const source = `pad ${index} button ${button}`;
          this.#down.add(source);
          if (!before.has(source)) this.#pressed(source, button, seat);
        }
      });
      for (const source of before) if (!this.#down.has(source)) presses.release(source);
    } finally {
      this.#isPolling = false;
    }
  }

  /**
   * @param {string} source
   * @param {number} button
   * @param {number} seat
   */
  #pressed(source, button, seat) {
    const { game, controls, presses, ownership, speaker } = this.#needs;
    const action = actionFor(game.about, button, seat);
    const isAtCard = game.phase === "ready" || game.phase === "over";
    speaker.unlock();
    if (ownership.owner === "panel") this.#workPanel(button);
    else if (button === Pad.START) controls.toggle();
    else if (button === Pad.A && (isAtCard || !action)) controls.proceed();
    else if (action) presses.press(source, action);
  }

  /** @param {number} button */
  #workPanel(button) {
    const { sheet } = this.#needs;
    if (button === Pad.A) sheet.activate();
    else if (button === Pad.B || button === Pad.START) sheet.dismiss();
    else if (isDirection(button)) sheet.moveFocus(button === Pad.DOWN || button === Pad.RIGHT ? 1 : -1);
  }
}
