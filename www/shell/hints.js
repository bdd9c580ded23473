// The few words that tell a newcomer how to play.

import { offeredActions } from "./bars.js";
import { h } from "./dom.js";

/** @typedef {[text: string, ...keys: string[]]} Hint */

/**
 * What the player can do, most needed first: by touch, or with the first key of each action.
 * @param {Pick<import("./chrome.js").ChromeNeeds, "game" | "keymap">} needs
 * @param {boolean} byTouch
 * @returns {Hint[]}
 */
export function hintsFor({ game, keymap }, byTouch) {
  const { touchHint, mouseHint } = game.screen.controls;
  if (game.screen.replay) return [[game.screen.replay.summary]];
  if (byTouch) return touchHint ? [[touchHint]] : [];
  /** @type {Hint[]} */
  const hints = [];
  for (const action of offeredActions(game)) {
    const [key] = keymap.keysOf(action);
    if (!action.hint || !key) continue;
    const row = hints.find(([text]) => text === action.hint);
    if (row) row.push(keymap.label(key));
    else hints.push([action.hint, keymap.label(key)]);
  }
  if (mouseHint) hints.push([mouseHint]);
  return [...hints, ["Pause", keymap.label("Escape")]];
}

/** @param {Hint} hint */
export const hintRow = ([text, ...keys]) => h("li", {}, ...keys.map((key) => h("kbd", {}, key)), " ", text);
