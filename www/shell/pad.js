// The buttons of a gamepad. Swipes and steering keys are known by their direction here, too.

/** @import { ActionInfo, Declaration, Pad } from "../types" */

/** @param {string | null | undefined} button */
export const isDirection = (button) => button === "up" || button === "down" || button === "left" || button === "right";

/**
 * @param {Declaration} about
 * @param {Pad} button
 * @param {number} seat
 * @returns {ActionInfo | undefined}
 */
export function actionFor(about, button, seat) {
  const matches = about.actions.filter((action) => action.pad === button);
  return matches.find((action) => action.seat === seat) ?? matches[0];
}
