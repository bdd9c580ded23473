// The buttons of a gamepad. Swipes and steering keys are known by their direction here, too.

/** @import { ActionInfo, Declaration, Pad } from "../types" */

/** @type {Pad[]} anticlockwise */
export const DIRECTIONS = ["up", "left", "down", "right"];

/** @param {string | null | undefined} button */
export const isDirection = (button) => DIRECTIONS.includes(/** @type {Pad} */ (button));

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

/**
 * What a direction on screen means on a board that is shown a quarter turn anticlockwise.
 * @param {Declaration} about
 * @param {ActionInfo} action
 */
export function turned(about, action) {
  const place = DIRECTIONS.indexOf(/** @type {Pad} */ (action.pad));
  return (place >= 0 && actionFor(about, DIRECTIONS[(place + 3) % 4], action.seat)) || action;
}
