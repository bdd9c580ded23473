// Tells a player who won, when a friend sends back a link to a game that they played here.

import { h } from "../shell/dom.js";
import { settings } from "../shell/storage.js";
import { inspectSave } from "./page.js";

/** @import { ArcadeElement } from "../element" */
/** @import { Listing } from "../types" */

/** How many of the latest games are remembered. */
const MOST_GAMES = 30;

/**
 * @param {number} own
 * @param {number} friends
 */
function resultOf(own, friends) {
  const [mine, theirs] = [own, friends].map((score) => score.toLocaleString("en"));
  if (own === friends) return `A tie, at ${mine}`;
  return own > friends ? `You won, ${mine} to ${theirs}` : `Your friend won, ${theirs} to ${mine}`;
}

/**
 * @param {Listing} game
 * @param {ArcadeElement} element that the address has just opened
 */
export function followRivalry({ id, isPlayed }, element) {
  if (!isPlayed) return;
  const stored = settings(id);
  /** Each game's identity, with the player's score and a mark of their own link to it. */
  const played = () => new URLSearchParams(stored.get("played1"));
  const link = element.getAttribute("shared");
  const markOf = (/** @type {string} */ shared) => shared.slice(0, 30);

  async function remember() {
    const shared = element.share();
    if (shared === link) return;
    const summary = await inspectSave(id, shared);
    if (!summary?.standing?.score || summary.isAssisted) return;
    const others = [...played()].filter(([identity]) => identity !== summary.identity).slice(1 - MOST_GAMES);
    const latest = [summary.identity, `${summary.standing.score} ${markOf(shared)}`];
    stored.set("played1", String(new URLSearchParams([...others, latest])));
  }

  /** @param {string} shared */
  async function announce(shared) {
    const summary = await inspectSave(id, shared);
    const [own, mark] =
      played()
        .get(summary?.identity ?? "")
        ?.split(" ") ?? [];
    if (!own || !summary?.standing || mark === markOf(shared) || element.state.phase !== "ready") return;
    const line = h("div", { id: "verdict", role: "status" }, h("b", {}, resultOf(Number(own), summary.standing.score)));
    element.after(line);
    element.addEventListener("arcade-phase", () => line.remove(), { once: true });
  }

  // A game too long to share has told its player so.
  element.addEventListener("arcade-over", () => remember().catch(() => {}));
  if (link) element.addEventListener("arcade-ready", () => announce(link), { once: true });
}
