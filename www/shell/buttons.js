// How the buttons around the playfield answer to a click, and to being held.

import { h } from "./dom.js";

/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Attributes } from "./dom.js" */
/** @import { Pressable } from "./presses.js" */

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

let holdButtonCount = 0;

/**
 * A button that acts as a key does: down while it is pressed, and repeating if what it stands for does.
 * @param {Pick<ChromeNeeds, "box" | "presses">} needs
 * @param {() => Pressable} meaning asked at each press
 * @param {Attributes} [attributes]
 */
export function holdButton({ box, presses }, meaning, attributes) {
  const source = `button ${holdButtonCount++}`;
  const node = h("button", { type: "button", ...attributes });
  const press = () => presses.press(source, meaning());
  const release = () => presses.release(source);
  node.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || node.disabled) return;
    // Keeps the button from taking the focus.
    event.preventDefault();
    box.focus();
    press();
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) node.addEventListener(type, release);
  // A long touch is a hold, not a call for the browser's menu; and its click would land on whatever has taken its place.
  for (const type of ["contextmenu", "touchend"]) node.addEventListener(type, (event) => event.preventDefault());
  node.addEventListener("click", (event) => {
    const isByKey = event.detail === 0;
    if (isByKey) {
      press();
      release();
    } else if (box.focused === node) {
      box.focus();
    }
  });
  return { node, release };
}
