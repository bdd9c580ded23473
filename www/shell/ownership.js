// Whose keys, wheel and touches they are: the page's, the game's, or an open panel's.
//
//             a press inside, or the focus arrives                  a panel opens
//     page  --------------------------------------->  game  <--------------------------->  panel
//           <---------------------------------------                  it closes
//      Esc while paused, a press outside, the focus leaves, or the game is scrolled away
//
// A game that fills the page has no `page` state. What is not the page's stops at the shadow root.

import { fillsPage } from "./attributes.js";

/** @typedef {ReturnType<typeof watchOwnership>} Ownership */
/** @typedef {"page" | "game" | "panel"} Owner */

/**
 * @typedef {object} OwnershipNeeds
 * @property {HTMLElement} host
 * @property {Window} view
 * @property {Pick<import("./box.js").Box, "root" | "field" | "focus" | "focused" | "hasFocus">} box
 * @property {Pick<import("./game.js").Game, "phase" | "screen">} game
 * @property {Pick<import("./controls.js").Controls, "isAutoplaying" | "isSteered" | "pause">} controls
 * @property {() => boolean} isPanelOpen
 * @property {Pick<import("./presses.js").Presses, "releaseAll">} presses
 * @property {() => void} moved the owner may have changed
 * @property {AbortSignal} signal
 */

const KEY_EVENTS = ["keydown", "keypress", "keyup"];
const PRESS_EVENTS = [
  ...["pointerdown", "pointerup", "pointercancel", "mousedown", "mouseup", "click", "dblclick"],
  ...["touchstart", "touchmove", "touchend", "touchcancel"],
];
const MOVE_EVENTS = ["pointermove", "mousemove"];

/**
 * Chromium lets a quick swipe coast even where nothing scrolls, and swallows the next tap as stopping it.
 * @param {Event} event
 */
const preventFling = (event) => event.preventDefault();

/** @param {OwnershipNeeds} needs */
export function watchOwnership({ box, isPanelOpen, game, controls, presses, view, signal, host, moved }) {
  let isClaimed = box.hasFocus;
  /** A gesture stays with whoever had its first press, so that the page never sees half a swipe. */
  let ownsGesture = false;

  /** @returns {Owner} */
  function owner() {
    if (isPanelOpen() && (box.hasFocus || isClaimed || fillsPage(host))) return "panel";
    return isClaimed || fillsPage(host) ? "game" : "page";
  }

  /**
   * Whether a finger on the playfield is the game's. A phone has no Esc, so an embed lets the page scroll whenever it
   * has no use for a drag.
   */
  function takesTouch() {
    if (controls.isAutoplaying) return false;
    if (controls.isSteered || fillsPage(host)) return true;
    return (
      owner() === "game" && (game.phase === "playing" || (game.screen.controls.isEditing && game.phase !== "over"))
    );
  }

  /** Gives the game the input, and its playfield the focus. */
  function take() {
    box.focus();
    setClaimed(true);
  }

  /** Gives the input back. The focus stays, for Enter and Tab, but on nothing that Space would press. */
  function release() {
    if (!isClaimed) return;
    if (isPanelOpen()) box.focused?.blur();
    else if (box.hasFocus) box.focus();
    setClaimed(false);
    left();
  }

  /** Tells the style sheet, since a browser decides whether to scroll before any handler runs. */
  function show() {
    const { root, field } = box;
    root.classList.toggle("in-use", takesTouch());
    root.classList.toggle("fills", fillsPage(host));
    root.dataset.input = owner();
    if (takesTouch()) field.addEventListener("touchmove", preventFling, { passive: false });
    else field.removeEventListener("touchmove", preventFling);
  }

  /** The player's hands have gone elsewhere. */
  function left() {
    presses.releaseAll();
    if (controls.isSteered) controls.pause();
  }

  /** @param {boolean} claims */
  function setClaimed(claims) {
    if (claims === isClaimed) return;
    isClaimed = claims;
    show();
    moved();
  }

  function watchFocus() {
    // The focus also comes "in" when its window does, which is no claim: the game may be far out of sight.
    let isInside = box.hasFocus;
    const focusIn = () => {
      if (!isInside) setClaimed(true);
      isInside = true;
    };
    box.root.addEventListener("focusin", focusIn, { signal });
    // A button that is being replaced loses the focus too, and hands it on within the same task.
    const lost = () =>
      queueMicrotask(() => {
        if (signal.aborted || box.hasFocus) return;
        isInside = false;
        release();
      });
    const focusOut = (/** @type {FocusEvent} */ { relatedTarget }) => {
      if (!box.root.contains(/** @type {Node | null} */ (relatedTarget))) lost();
    };
    box.root.addEventListener("focusout", focusOut, { signal });
    view.addEventListener("blur", () => owner() === "page" || left(), { signal });
  }

  function watchPresses() {
    /** @param {PointerEvent} event */
    const inside = (event) => {
      const isTouch = event.pointerType === "touch";
      if (isTouch) box.root.classList.add("touched");
      if (!event.isPrimary) return;
      // A finger may be about to scroll the page. If it only taps, its click makes the claim.
      ownsGesture = !isTouch || takesTouch() || isPanelOpen();
      if (ownsGesture) setClaimed(true);
    };
    const clicked = () => {
      ownsGesture = true;
      setClaimed(true);
    };
    /** @param {PointerEvent} event */
    const anywhere = (event) => {
      const path = event.composedPath();
      // From outside a closed shadow root the element can't be seen, and the press may well be on it.
      const tree = /** @type {Partial<ShadowRoot>} */ (host.getRootNode());
      const outermost = tree.mode === "closed" && tree.host ? tree.host : host;
      if (path.includes(outermost) || !event.isPrimary) return;
      ownsGesture = false;
      release();
    };
    box.root.addEventListener("pointerdown", inside, { signal, capture: true });
    box.root.addEventListener("click", clicked, { signal, capture: true });
    view.addEventListener("pointerdown", anywhere, { signal, capture: true });
  }

  /** The browser keeps the Esc that ends full screen to itself. */
  function watchFullScreen() {
    const changed = () => {
      const isPlayed = owner() === "game" && game.phase === "playing" && !controls.isAutoplaying;
      if (isPlayed && !view.document.fullscreenElement) controls.pause();
      show();
    };
    view.document.addEventListener("fullscreenchange", changed, { signal });
  }

  function keepFromPage() {
    /**
     * @param {string[]} types
     * @param {(event: any) => boolean} isOurs
     */
    const keep = (types, isOurs) => {
      const stop = (/** @type {Event} */ event) => isOurs(event) && event.stopPropagation();
      for (const type of types) box.root.getRootNode().addEventListener(type, stop, { signal, passive: true });
    };
    keep(KEY_EVENTS, (event) => owner() !== "page" && !isForPage(event));
    keep(PRESS_EVENTS, () => ownsGesture);
    keep(MOVE_EVENTS, (event) => ownsGesture && event.buttons > 0);
    keep(["wheel"], () => owner() !== "page");
  }

  /**
   * A page's dialog must see Tab to keep the focus, and its Ctrl+K is of no use to a game.
   * @param {KeyboardEvent} event
   */
  function isForPage(event) {
    const isSpareShortcut = (event.ctrlKey || event.metaKey) && !event.defaultPrevented && owner() === "game";
    return event.key === "Tab" || isSpareShortcut;
  }

  watchFocus();
  watchPresses();
  watchFullScreen();
  keepFromPage();
  return { take, release, show, owner, takesTouch };
}
