// Folds the header away while a game is played. The style sheet does so only on a phone.

import { find } from "./page.js";

/** @import { ArcadeElement } from "../element" */

/** @param {ArcadeElement} element that has just been seated */
export function foldInPlay(element) {
  const { classList } = find("#booth");
  let isPlaying = false;
  /** The playfield must not move under a finger, nor before the next stroke of a drawing that paused the game. */
  let isOnField = false;
  let isDown = false;
  const follow = () => isDown || (isOnField && !isPlaying) || classList.toggle("folded", isPlaying);

  /** @param {PointerEvent} event */
  const press = (event) => {
    isDown = true;
    isOnField = event.composedPath()[0] instanceof HTMLCanvasElement;
  };
  // The click comes after the release, and belongs to what was pressed.
  const release = () =>
    setTimeout(() => {
      isDown = false;
      follow();
      isOnField = false;
    });
  element.addEventListener("pointerdown", press, { capture: true });
  element.addEventListener("pointerup", release, { capture: true });
  element.addEventListener("pointercancel", release, { capture: true });
  element.addEventListener("arcade-phase", ({ detail: { phase } }) => {
    isPlaying = phase === "playing";
    isOnField &&= phase !== "over";
    follow();
  });
  follow();
}
