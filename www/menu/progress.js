// What a game's card says of its player: how far they have come, their best score, and whether a game is waiting.

import { keys, locate, parseRecord } from "../shell/storage.js";
import { inspectSave } from "./page.js";
import { findSave } from "./saved.js";

/** @import { Listing } from "../types" */

/**
 * The highest score on built-in content, in any mode.
 * @param {Listing} game
 */
function bestOf({ id }) {
  const prefix = `${id}:record:best`;
  const leagues = keys(prefix).filter((key) => /^\d*:/.test(key) && !key.includes(", custom "));
  return Math.max(0, ...leagues.map((key) => locate(prefix + key, parseRecord)[1]?.rank ?? 0));
}

/**
 * @param {Listing} game
 * @returns {string[]} nothing for a newcomer
 */
export function achievementsOf(game) {
  const [, progress] = locate(`${game.id}:record:progress1`, parseRecord);
  const best = game.isPlayed ? bestOf(game) : 0;
  return [progress?.text ?? "", best > 0 ? `Best ${best.toLocaleString("en")}` : ""].filter(Boolean);
}

/** @param {Listing} game */
export async function hasGameWaiting({ id, isPlayed }) {
  const save = findSave(id);
  // A game that is edited always goes on from its save, which may be too large to open for so little.
  if (save === undefined || !isPlayed) return save !== undefined;
  return !!(await inspectSave(id, save).catch(() => undefined))?.hasProgress;
}
