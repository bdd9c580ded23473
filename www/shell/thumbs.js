// What thumbs steer by, besides swipes: the on-screen pad, and a zone for each of several players.

import { holdButton } from "./buttons.js";
import { fill, h, icon, onChange } from "./dom.js";
import { ARROWS } from "./icons.js";
import { actionFor, DIRECTIONS } from "./pad.js";

/** @import { ActionInfo } from "../types" */

/** @param {Pick<import("./chrome.js").ChromeNeeds, "box" | "game" | "controls" | "presses" | "switches">} needs */
export function thumbsRenderer({ box, game, controls, presses, switches }) {
  const arrows = DIRECTIONS.map((direction, place) => {
    const action = /** @type {ActionInfo} */ (actionFor(game.about, direction, 0));
    return fill(holdButton({ box, presses }, () => action, { "aria-label": action.label }).node, "↑←↓→"[place]);
  });
  const pad = h("div", "pad", ...arrows);
  box.view.before(pad);
  box.field.append(box.zones);
  const zone = (/** @type {unknown} */ _, /** @type {number} */ seat) =>
    h("div", {}, icon(ARROWS), `Player ${seat + 1}`);
  const showZones = onChange((/** @type {number} */ length) => fill(box.zones, ...Array.from({ length }, zone)));
  return () => {
    const {
      controls: { seats },
      replay,
      choices,
    } = game.screen;
    const hasPeople = !replay && !choices.length && !controls.isAutoplaying;
    pad.hidden = !(switches.on.pad && hasPeople && seats === 1);
    showZones(hasPeople && seats > 1 && box.isTouched ? seats : 0);
  };
}
