// Keys, while the game or one of its panels owns them. The browser keeps its own use of those that do nothing here.

import { fillsPage } from "./attributes.js";
import { h, styled } from "./dom.js";
import { isDirection } from "./pad.js";

/** @import { ActionInfo } from "../types" */

/**
 * @typedef {object} KeyboardNeeds
 * @property {HTMLElement} host
 * @property {Window} view
 * @property {Pick<import("./box.js").Box, "root" | "field">} box
 * @property {Pick<import("./game.js").Game, "about" | "phase" | "screen" | "isBusy">} game
 * @property {import("./controls.js").Controls} controls
 * @property {import("./presses.js").Presses} presses
 * @property {Pick<import("./keymap.js").Keymap, "namesOf" | "actionsOf">} keymap
 * @property {Pick<import("./ownership.js").Ownership, "owner" | "take" | "release">} ownership
 * @property {{ dismiss(): void }} sheet
 * @property {{ help(): void }} screens
 * @property {() => boolean} isOnShow
 * @property {AbortSignal} signal
 */

/** As long as the ending's card takes to arrive. A turn that came too late must not skip it. */
const ENDING_MILLISECONDS = 450;
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** @param {KeyboardNeeds} needs */
export function watchKeyboard({
  host,
  view,
  box,
  ownership,
  signal,
  sheet,
  isOnShow,
  game,
  controls,
  keymap,
  screens,
  presses,
}) {
  let endingTimer = 0;
  /** The playfield has the focus only because Tab is passing through, on its way to the game's buttons. */
  let isPassingThrough = false;
  /** Has the focus, and a place in the tab order, only for the moment in which Tab leaves. */
  const edge = styled(h("span"), { position: "absolute" });

  /** Keeps steering keys from going on, for the first moment of an ending. */
  function holdEnding() {
    clearTimeout(endingTimer);
    endingTimer = setTimeout(() => (endingTimer = 0), ENDING_MILLISECONDS);
  }

  /** @param {KeyboardEvent} event */
  function keyDown(event) {
    if (event.isComposing) return;
    if (event.key === "Tab") return tab(event);
    if (!MODIFIERS.includes(event.key)) isPassingThrough = false;
    if (handle(event)) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function keyUp({ code, key }) {
    // A Tab from the browser's own toolbar shows only as its release.
    if (key === "Tab") isPassingThrough = true;
    // macOS sends no release for a key that was pressed with ⌘.
    if (key === "Meta") presses.releaseAll();
    else presses.release(code);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was used
   */
  function handle(event) {
    const isEscape = event.key === "Escape";
    switch (ownership.owner()) {
      case "page":
        if (event.key !== "Enter" || !isOnShow() || isForControl(event)) return false;
        ownership.take();
        return play(event);
      case "panel":
        if (isEscape && !event.repeat) sheet.dismiss();
        return isEscape;
      case "game":
        if (isEscape) return event.repeat || escape();
        return !isForControl(event) && play(event);
    }
  }

  /** @returns {boolean} false once there is nothing left to stop: that Esc is the page's, and may close its dialog */
  function escape() {
    if (game.phase === "playing") controls.pause();
    else if (game.isBusy) controls.cancel();
    else {
      ownership.release();
      return false;
    }
    return true;
  }

  /**
   * Leaves the game in one press, by letting the browser move on from the game's far end.
   * @param {KeyboardEvent} event
   */
  function tab(event) {
    if (event.target !== box.field || ownership.owner() !== "game" || event.ctrlKey || event.altKey) return;
    if (isPassingThrough && !controls.isSteered) return;
    if (game.phase === "playing" && !controls.isAutoplaying) controls.pause();
    if (event.shiftKey) box.root.prepend(edge);
    else box.root.append(edge);
    edge.tabIndex = 0;
    edge.focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is the game's
   */
  function play(event) {
    const names = keymap.namesOf(event);
    const once = (/** @type {() => void} */ work) => {
      if (!event.repeat) work();
      return true;
    };
    if (names.includes("?")) return once(() => screens.help());
    if (names.includes("Enter") && game.phase === "over") return once(() => controls.proceed());

    // The paste event carries the text, and only comes if the key is left alone.
    if (names.includes("Mod+v")) return false;

    const actions = names.flatMap((name) => keymap.actionsOf(name));
    const heard = actions.find((action) => game.screen.heard.includes(action.name));
    const shellUse = names.map(shellKey).find(Boolean);
    if (shellUse && !heard) return once(shellUse);
    const action = heard ?? actions[0];
    if (!action) return false;
    press(action, event);
    return true;
  }

  /**
   * @param {ActionInfo} action
   * @param {KeyboardEvent} event
   */
  function press(action, event) {
    const isPlayed = game.phase === "playing" && !controls.isAutoplaying;
    // Shift may be the start of Shift+Tab or of `?`, so it starts nothing.
    if (MODIFIERS.includes(event.key) && !isPlayed) return;
    if (game.phase === "over" && isDirection(action.pad)) {
      if (!event.repeat && !endingTimer) controls.proceed();
    } else if (!event.repeat || (action.delivery === "hold" && isPlayed)) {
      presses.press(event.code, action);
    }
  }

  /**
   * What a key does where the game has no use for it.
   * @param {string} name
   */
  function shellKey(name) {
    if (name === "Enter") return () => controls.proceed();
    if (name === "Space" || name === "p") return () => controls.toggle();
    if (name === "r") return () => controls.order({ engine: "restart" });
    return undefined;
  }

  box.root.addEventListener("keydown", (event) => keyDown(event), { signal });
  box.root.addEventListener("keyup", (event) => keyUp(event), { signal });
  /** @param {KeyboardEvent} event */
  const stray = (event) => {
    const isUnaimed = event.target === view.document.body && !event.defaultPrevented;
    if (!isUnaimed || !fillsPage(host) || event.key === "Tab") return;
    if (ownership.owner() === "game") ownership.take();
    keyDown(event);
  };
  view.addEventListener("keydown", stray, { signal });
  /** @param {KeyboardEvent} event */
  const noteTab = (event) => {
    if (event.key === "Tab" && !event.composedPath().includes(box.field)) isPassingThrough = true;
  };
  view.addEventListener("keydown", noteTab, { signal, capture: true });
  view.addEventListener("pointerdown", () => (isPassingThrough = false), { signal, capture: true });
  edge.addEventListener("blur", () => edge.removeAttribute("tabindex"), { signal });
  signal.addEventListener("abort", () => clearTimeout(endingTimer));
  return { holdEnding };
}

/**
 * Whether the button, slider or field that has the focus needs this key itself.
 * @param {KeyboardEvent} event
 */
function isForControl({ target, key }) {
  const control = /** @type {Element} */ (target);
  if (control.matches("button, a, summary")) return key === "Enter" || key === " ";
  if (control.matches("input[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return control.matches("input, textarea, select");
}
