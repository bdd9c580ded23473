// A line over a daily that has just ended: where the day stands, and the way to its calendar.

import { button, h } from "../../shell/dom.js";
import { showCalendar } from "./calendar.js";
import { dayCount } from "./days.js";
import { resultOf, streaks } from "./results.js";

/**
 * @param {import("../../types").Listing} game
 * @param {string} day
 */
export function verdict(game, day) {
  const words = h(
    "p",
    {},
    h("b", {}, `Today’s best: ${resultOf(game, day)}`),
    `Streak: ${dayCount(streaks().current)}`,
  );
  return h(
    "div",
    { id: "verdict", role: "status" },
    words,
    button("Calendar", () => showCalendar(day)),
  );
}
