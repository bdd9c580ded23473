// What is wrong with the layout of the screen on show, at each size and in each setting.

import { survey } from "./survey.mjs";

const CONTROLS = ["full", "minimal", "none"];
/** The last is a phone held sideways. */
const SIZES = [
  { width: 1280, height: 800 },
  { width: 680, height: 800 },
  { width: 390, height: 750 },
  { width: 320, height: 568 },
  { width: 667, height: 300 },
];

/** Gives each fault once, with the sizes and settings in which it shows. */
export async function layoutFaults(visitor, view) {
  const isInGame = view.controls.some((control) => control.isInGame);
  const settings = isInGame ? ["", ...CONTROLS] : [""];
  const faults = new Map();
  for (const size of SIZES) {
    await visitor.resize(size);
    const found = await visitor.evaluate(survey, settings, visitor.hasTouch);
    for (const [controls, fault] of found) {
      const where = `${size.width}x${size.height} ${controls ? `controls=${controls}` : "in the menu"}`;
      faults.set(fault, [...(faults.get(fault) ?? []), where]);
    }
    // The next size begins where the game now is.
    settings.reverse();
  }
  return [...faults].map(([fault, places]) => `${fault} (${places.length} times, last at ${places.at(-1)})`);
}
