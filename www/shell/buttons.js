// How the buttons around the playfield answer to a click, and to being held.

import { set } from "./dom.js";

/** @import { Action } from "../types" */
/** @import { ChromeNeeds } from "./chrome.js" */

/**
 * After a click the keys go back to the game; someone who tabbed to the button keeps their place.
 * @param {ChromeNeeds["box"]} box
 * @param {() => unknown} work
 * @returns {(event: MouseEvent) => void}
 */
export function thenRefocus(box, work) {
  return (event) => {
    if (event.detail > 0) box.focus();
    work();
  };
}

/** @param {Action} action */
export const buttonSource = (action) => `button ${action.name}`;

/**
 * Makes a button act as its action's key does: down while it is pressed, and repeating if the action does.
 * @template {HTMLButtonElement} T
 * @param {Pick<ChromeNeeds, "box" | "presses">} needs
 * @param {T} element
 * @param {Action} action
 */
export function makeHoldable({ box, presses }, element, action) {
  const press = () => presses.press(buttonSource(action), action);
  const release = () => presses.release(buttonSource(action));
  return set(element, {
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      if (event.button !== 0 || element.disabled) return;
      // Keeps the button from taking the focus.
      event.preventDefault();
      box.focus();
      press();
    },
    onpointerup: release,
    onpointercancel: release,
    onpointerleave: release,
    // A long touch is a hold, not a call for the browser's menu.
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    onclick: (/** @type {MouseEvent} */ event) => {
      const isByPointer = event.detail > 0;
      if (isByPointer) {
        if (box.focused === element) box.focus();
      } else {
        press();
        release();
      }
    },
  });
}
