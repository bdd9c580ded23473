// The game that the menu keeps for a player.

import { read, write } from "../shell/storage.js";

/** Where a release that made the opening attributes part of the key has kept it. */
const EARLIER_KEYS = new Map([["sokoban", "sokoban:save:menu:cdvuyf"]]);

/**
 * Finds a game's save, and brings one from an earlier key to where the element looks.
 * @param {string} id
 */
export function findSave(id) {
  const key = `${id}:save:menu`;
  const earlier = read(EARLIER_KEYS.get(id) ?? key);
  if (earlier !== undefined && read(key) === undefined) write(key, earlier);
  return read(key);
}
