// The help screen: how to play, and the keys, each of which can be changed.

import { offeredActions } from "./bars.js";
import { button, fill, h } from "./dom.js";

/** @import { ActionInfo } from "../types" */
/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Messages } from "./messages.js" */
/** @import { Contents } from "./sheet.js" */

/** The keys that are the same in every game. */
const FIXED_KEYS = { Play: "Enter", Pause: "Escape", Help: "?", "Leave the game": "Tab" };

/**
 * A button that takes the next key.
 * @param {ActionInfo} action
 * @param {(event: KeyboardEvent) => void} use
 */
function keyTaker(action, use) {
  let isListening = false;
  /** @param {boolean} listens */
  const setListening = (listens) => {
    isListening = listens;
    taker.textContent = listens ? "Press a key" : "Change";
  };
  const listen = () => {
    setListening(true);
    // Safari gives no focus to a button that is clicked.
    taker.focus();
  };
  const taker = button("Change", listen, { title: `Change the key for ${action.label}` });
  taker.addEventListener("blur", () => setListening(false));
  taker.addEventListener("keydown", (event) => {
    if (!isListening || event.key === "Tab" || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    setListening(false);
    if (event.key !== "Escape") use(event);
  });
  return taker;
}

/**
 * @param {Pick<ChromeNeeds, "game" | "keymap">} needs
 * @param {Messages} messages
 * @returns {Contents}
 */
export function helpScreen({ game, keymap }, messages) {
  const { about } = game;
  const { mouseHint, touchHint } = game.screen.controls;
  /** @param {string[]} keys */
  const caps = (keys) => [...new Set(keys.map((key) => keymap.label(key)))].map((cap) => h("kbd", {}, cap));
  /**
   * @param {string} label
   * @param {Node[]} cells
   */
  const row = (label, ...cells) => h("tr", {}, h("td", {}, label), ...cells);
  /** @param {(Node | string)[]} content */
  const wideCell = (...content) => h("td", { colspan: 2 }, ...content);

  const bound = offeredActions(game)
    .filter((action) => action.keys.length > 0)
    .map((action) => ({ action, cell: h("td") }));
  const showKeys = () => bound.forEach(({ action, cell }) => fill(cell, ...caps(keymap.keysOf(action))));
  /** @param {ActionInfo} action */
  const changer = (action) =>
    keyTaker(action, (event) => {
      const warning = keymap.rebind(action, event);
      if (warning) messages.say(warning);
      else messages.clear();
      showKeys();
    });
  const reset = button("Reset the keys", () => {
    keymap.reset();
    showKeys();
    messages.say("The keys are as they were at first");
  });

  showKeys();
  const rows = h(
    "tbody",
    {},
    mouseHint && row("Mouse", wideCell(mouseHint)),
    touchHint && row("Touch", wideCell(touchHint)),
    ...bound.map(({ action, cell }) => row(action.label, cell, h("td", {}, changer(action)))),
    ...Object.entries(FIXED_KEYS).map(([label, key]) => row(label, wideCell(...caps([key])))),
  );
  return {
    title: `How to play ${about.title}`,
    body: [...about.help.map((text) => h("p", {}, text)), h("table", "keys", rows), reset],
  };
}
