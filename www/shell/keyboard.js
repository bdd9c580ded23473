// Keys, while the game or one of its panels owns them. The browser keeps its own use of those that do nothing here.

import { h, styled } from "./dom.js";
import { isDirection } from "./pad.js";

/** @import { ActionInfo } from "../types" */

/**
 * @typedef {object} KeyboardNeeds
 * @property {Window} view
 * @property {Pick<import("./box.js").Box, "root" | "field">} box
 * @property {Pick<import("./game.js").Game, "about" | "phase" | "screen" | "isBusy">} game
 * @property {import("./controls.js").Controls} controls
 * @property {import("./presses.js").Presses} presses
 * @property {Pick<import("./keymap.js").Keymap, "namesOf" | "actionsOf">} keymap
 * @property {Pick<import("./ownership.js").Ownership, "owner" | "fillsPage" | "take" | "release">} ownership
 * @property {{ dismiss(): void }} sheet
 * @property {{ help(): void }} screens
 * @property {() => boolean} isOnShow
 * @property {AbortSignal} signal
 */

/** As long as the ending's card takes to arrive. A turn that came too late must not skip it. */
const ENDING_MILLISECONDS = 450;
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

export class Keyboard {
  #needs;
  #endingTimer = 0;
  /** The playfield has the focus only because Tab is passing through, on its way to the game's buttons. */
  #isPassingThrough = false;
  /** Has the focus, and a place in the tab order, only for the moment in which Tab leaves. */
  #edge = styled(h("span"), { position: "absolute" });

  /** @param {KeyboardNeeds} needs */
  constructor(needs) {
    const { view, box, ownership, signal } = needs;
    this.#needs = needs;
    box.root.addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    box.root.addEventListener("keyup", (event) => this.#keyUp(event), { signal });
    /** @param {KeyboardEvent} event */
    const stray = (event) => {
      const isUnaimed = event.target === view.document.body && !event.defaultPrevented;
      if (!isUnaimed || !ownership.fillsPage || event.key === "Tab") return;
      if (ownership.owner === "game") ownership.take();
      this.#keyDown(event);
    };
    view.addEventListener("keydown", stray, { signal });
    /** @param {KeyboardEvent} event */
    const noteTab = (event) => {
      if (event.key === "Tab" && !event.composedPath().includes(box.field)) this.#isPassingThrough = true;
    };
    view.addEventListener("keydown", noteTab, { signal, capture: true });
    view.addEventListener("pointerdown", () => (this.#isPassingThrough = false), { signal, capture: true });
    this.#edge.addEventListener("blur", () => this.#edge.removeAttribute("tabindex"), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#endingTimer));
  }

  /** Keeps steering keys from going on, for the first moment of an ending. */
  holdEnding() {
    clearTimeout(this.#endingTimer);
    this.#endingTimer = setTimeout(() => (this.#endingTimer = 0), ENDING_MILLISECONDS);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.isComposing) return;
    if (event.key === "Tab") return this.#tab(event);
    if (!MODIFIERS.includes(event.key)) this.#isPassingThrough = false;
    if (this.#handle(event)) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #keyUp({ code, key }) {
    // A Tab from the browser's own toolbar shows only as its release.
    if (key === "Tab") this.#isPassingThrough = true;
    // macOS sends no release for a key that was pressed with ⌘.
    if (key === "Meta") this.#needs.presses.releaseAll();
    else this.#needs.presses.release(code);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was used
   */
  #handle(event) {
    const { ownership, sheet, isOnShow } = this.#needs;
    const isEscape = event.key === "Escape";
    switch (ownership.owner) {
      case "page":
        if (event.key !== "Enter" || !isOnShow() || isForControl(event)) return false;
        ownership.take();
        return this.#play(event);
      case "panel":
        if (isEscape && !event.repeat) sheet.dismiss();
        return isEscape;
      case "game":
        if (isEscape) return event.repeat || this.#escape();
        return !isForControl(event) && this.#play(event);
    }
  }

  /** @returns {boolean} false once there is nothing left to stop: that Esc is the page's, and may close its dialog */
  #escape() {
    const { game, controls, ownership } = this.#needs;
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
  #tab(event) {
    const { box, game, controls, ownership } = this.#needs;
    if (event.target !== box.field || ownership.owner !== "game" || event.ctrlKey || event.altKey) return;
    if (this.#isPassingThrough && !controls.isSteered) return;
    if (game.phase === "playing" && !controls.isAutoplaying) controls.pause();
    if (event.shiftKey) box.root.prepend(this.#edge);
    else box.root.append(this.#edge);
    this.#edge.tabIndex = 0;
    this.#edge.focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is the game's
   */
  #play(event) {
    const { game, controls, keymap, screens } = this.#needs;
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
    const shellKey = names.map((name) => this.#shellKey(name)).find(Boolean);
    if (shellKey && !heard) return once(shellKey);
    const action = heard ?? actions[0];
    if (!action) return false;
    this.#press(action, event);
    return true;
  }

  /**
   * @param {ActionInfo} action
   * @param {KeyboardEvent} event
   */
  #press(action, event) {
    const { game, controls, presses } = this.#needs;
    const isPlayed = game.phase === "playing" && !controls.isAutoplaying;
    // Shift may be the start of Shift+Tab or of `?`, so it starts nothing.
    if (MODIFIERS.includes(event.key) && !isPlayed) return;
    if (game.phase === "over" && isDirection(action.pad)) {
      if (!event.repeat && !this.#endingTimer) controls.proceed();
    } else if (!event.repeat || (action.delivery === "hold" && isPlayed)) {
      presses.press(event.code, action);
    }
  }

  /**
   * What a key does where the game has no use for it.
   * @param {string} name
   */
  #shellKey(name) {
    const { controls } = this.#needs;
    if (name === "Enter") return () => controls.proceed();
    if (name === "Space" || name === "p") return () => controls.toggle();
    if (name === "r") return () => controls.order({ engine: "restart" });
    return undefined;
  }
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
