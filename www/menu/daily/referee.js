// Marks an open game as the day's challenge, and keeps its result.

import { fill, h } from "../../shell/dom.js";
import { find, inspectSave } from "../page.js";
import { showCalendar } from "./calendar.js";
import { spelt, today } from "./days.js";
import { dailyLink } from "./links.js";
import { keepResult, resultOf } from "./results.js";
import { verdict } from "./verdict.js";

/** @import { ArcadeElement } from "../../element" */
/** @import { Listing } from "../../types" */

/**
 * @param {Listing} game
 * @param {ArcadeElement} element that the address has just opened
 */
export function refereeDaily(game, element) {
  // A game that runs past midnight counts for the day on which it was opened.
  const day = today();
  const badge = find("#badge");
  badge.hidden = !game.daily || location.hash !== dailyLink(game, day);
  if (badge.hidden) return;

  /** @param {string | undefined} result */
  function show(result) {
    if (!element.isConnected) return;
    fill(badge, `Daily, ${spelt(day, { day: "numeric", month: "short" })}`, result && h("b", {}, result));
  }

  const inspect = async () => inspectSave(game.id, element.share()).catch(() => undefined);
  /** @type {ReturnType<typeof inspect> | undefined} from inside a daily one can open other games, which don't count */
  let opened;

  /** @param {string} phase */
  async function judge(phase) {
    document.querySelector("#verdict")?.remove();
    const [now, first] = await Promise.all([inspect(), opened]);
    const isDaily = now?.identity === first?.identity;
    if (element.isConnected) badge.hidden = !isDaily;
    if (phase !== "over" || !isDaily || !now?.standing || now.isAssisted) return;
    if (!keepResult(game, day, now.standing.score)) return show("not saved");
    show(resultOf(game, day));
    if (element.state.phase === "over") element.after(verdict(game, day));
  }

  element.addEventListener("arcade-ready", () => (opened ??= inspect()));
  // A game too long to share has told its player so.
  element.addEventListener("arcade-phase", ({ detail }) => judge(detail.phase).catch(() => {}));
  badge.onclick = () => showCalendar(day);
  show(resultOf(game, day));
}
