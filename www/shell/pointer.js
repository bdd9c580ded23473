// Mouse, fingers and wheel on the playfield: whether a press is for playing, for waking the game, or for the page.

import { fillsPage } from "./attributes.js";
import { Strokes } from "./strokes.js";

/**
 * @typedef {object} PointerNeeds
 * @property {HTMLElement} host
 * @property {Pick<import("./box.js").Box, "field" | "canvas" | "zones">} box
 * @property {import("./game.js").Game} game
 * @property {import("./controls.js").Controls} controls
 * @property {Pick<import("./ownership.js").Ownership, "owner" | "takesTouch" | "take">} ownership
 * @property {{ markUnsaved(): void }} saver
 * @property {AbortSignal} signal
 */

const RIGHT_BUTTON = 2;
/** For a wheel that counts in lines. */
const LINE_PIXELS = 33;
/** A touchpad's pinch comes as a wheel with Ctrl, in small amounts. */
const PINCH_GAIN = 3;
/** This much of the wheel halves or doubles the scale, and one event does no more. */
const DOUBLING_PIXELS = 200;

/** @param {PointerNeeds} needs */
export function watchPointer(needs) {
  const { host, box, game, controls, ownership, signal } = needs;
  const strokes = new Strokes(needs);
  /** @type {PointerEvent | undefined} a press that the game did not take, whose click wakes it */
  let waking;
  /** @type {PointerEvent | undefined} the mouse's first press, until `mousedown` tells its click count */
  let doubtful;
  let hasBeenPressed = false;

  const isEditable = () => game.screen.controls.isEditing && game.phase !== "over";
  const takesMouse = () => !controls.isAutoplaying && (game.phase === "playing" || isEditable());
  /** Where there is no page to scroll, the first press already does what the start card says. */
  const startsOnPress = () =>
    fillsPage(host) && !controls.isAutoplaying && game.phase === "ready" && !game.screen.replay;

  /** @param {PointerEvent} event */
  const takes = (event) => {
    if (event.button > RIGHT_BUTTON || game.phase === "over") return false;
    if (event.pointerType === "touch") return ownership.takesTouch();
    return takesMouse() || startsOnPress();
  };

  /** @param {PointerEvent} event */
  const begin = (event) => {
    ownership.take();
    if (isEditable()) {
      // The start card goes, and the clock stays still.
      if (game.phase === "ready") controls.order({ engine: "dismissStart" });
    } else if (game.phase !== "playing" && !strokes.isSwipe(event) && !game.screen.replay) {
      controls.begin();
    }
    strokes.down(event);
  };

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => void} listener
   */
  const on = (type, listener) => box.field.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    const isFirst = !hasBeenPressed && event.isTrusted && event.pointerType === "mouse";
    hasBeenPressed = true;
    waking = takes(event) ? undefined : event;
    if (waking) return;
    if (event.isTrusted) box.field.setPointerCapture(event.pointerId);
    if (isFirst) {
      doubtful = event;
      return;
    }
    // Keeps a drag from selecting the page's text, and the middle button from scrolling it.
    event.preventDefault();
    begin(event);
  });

  on("mousedown", (event) => {
    const press = doubtful;
    doubtful = undefined;
    if (!press) return;
    event.preventDefault();
    // The second half of a double click on whatever opened the game was not meant for it.
    if (event.detail <= 1) begin(press);
  });

  on("pointermove", (event) => {
    if (strokes.has(event)) strokes.move(event);
    else if (event.pointerType !== "touch" && takesMouse()) strokes.send("hover", event);
  });
  on("pointerup", (event) => strokes.up(event));
  on("pointercancel", (event) => strokes.cancel(event));
  on("lostpointercapture", (event) => strokes.cancel(event));
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch" && takesMouse()) strokes.send("leave", event);
  });
  // Its click would press whatever has come to lie under the finger, such as an ending's button.
  on("touchend", (event) => waking || event.preventDefault());
  on("contextmenu", (event) => {
    if (takesMouse()) event.preventDefault();
  });

  on("click", () => {
    const press = waking;
    waking = undefined;
    if (!press) return;
    if (isEditable() && game.phase !== "playing" && !controls.isAutoplaying) {
      begin(press);
      strokes.up(press);
    } else if (game.phase !== "over" || controls.isAutoplaying) {
      controls.begin();
    }
  });

  if (!HAS_ZOOM) return;
  on("wheel", (event) => {
    const isLive = ownership.owner() === "game" && ownership.takesTouch();
    // Where zooming is an extra, as in a game of swipes, the plain wheel still scrolls the page.
    const isForPage = !game.screen.controls.wheelZooms && !event.ctrlKey && !fillsPage(host);
    if (!isLive || isForPage) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? LINE_PIXELS : 1) * (event.ctrlKey ? PINCH_GAIN : 1);
    const doublings = Math.max(-1, Math.min(-pixels / DOUBLING_PIXELS, 1));
    strokes.send({ zoom: 2 ** doublings }, event);
  });
}
