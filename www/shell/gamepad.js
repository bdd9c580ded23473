// Gamepads. They send no events, so they are polled, but only while the game or its panel owns the input.

import { actionFor, isDirection } from "./pad.js";

/** @typedef {import("../types").Pad | "start"} PadButton */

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

/** @type {Record<number, PadButton>} the standard mapping */
const BUTTONS = {
  0: "a",
  1: "b",
  2: "x",
  3: "y",
  4: "leftShoulder",
  5: "rightShoulder",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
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
  const down = new Set(buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []));
  if (y < -STICK_THRESHOLD) down.add("up");
  if (y > STICK_THRESHOLD) down.add("down");
  if (x < -STICK_THRESHOLD) down.add("left");
  if (x > STICK_THRESHOLD) down.add("right");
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
    const pads = ownership.owner() !== "page" && isOnShow() ? standardPads(view) : [];
    clearTimeout(this.#timer);
    if (pads.length) this.#timer = setTimeout(() => this.poll(), POLL_MILLISECONDS);
    const before = this.#down;
    this.#down = new Set();
    this.#isPolling = true;
    try {
      pads.forEach((pad, index) => {
        // Pads take the seats from the last, which leaves the first to the arrow keys.
        const seat = Math.max(game.screen.controls.seats - 1 - index, 0);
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
   * @param {PadButton} button
   * @param {number} seat
   */
  #pressed(source, button, seat) {
    const { game, controls, presses, ownership, speaker } = this.#needs;
    const action = button === "start" ? undefined : actionFor(game.about, button, seat);
    const isHeard = !!action && game.screen.heard.includes(action.name);
    const isAtCard = game.phase === "ready" || game.phase === "over";
    speaker.unlock();
    if (ownership.owner() === "panel") this.#workPanel(button);
    else if (button === "start") controls.toggle();
    else if (button === "a" && (isAtCard || !isHeard)) controls.proceed();
    else if (action) presses.press(source, action);
  }

  /** @param {PadButton} button */
  #workPanel(button) {
    const { sheet } = this.#needs;
    if (button === "a") sheet.activate();
    else if (button === "b" || button === "start") sheet.dismiss();
    else if (isDirection(button)) sheet.moveFocus(button === "down" || button === "right" ? 1 : -1);
  }
}
