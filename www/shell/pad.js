// The buttons of the standard gamepad mapping. Swipes and steering keys are known by their direction here, too.

/** @import { Action, Declaration } from "../types" */

export const Pad = { A: 0, B: 1, START: 9, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };

/** @param {number | null | undefined} button */
export const isDirection = (button) => button != null && button >= Pad.UP && button <= Pad.RIGHT;

/**
 * @param {Declaration} about
 * @param {number} button
 * @param {number} seat
 * @returns {Action | undefined}
 */
export function actionFor(about, button, seat) {
  const matches = about.actions.filter((action) => action.pad === button);
  return matches.find((action) => action.seat === seat) ?? matches[0];
}
