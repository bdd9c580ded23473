// Keys, while the game has the focus. Whatever the game has no use for is left to the browser.

import { Presses } from "./presses.js";
import { settings } from "./storage.js";

/** @import { Action } from "../types" */
/** @import { Cabinet } from "./cabinet.js" */

/** @type {Record<string, string>} */
const KEY_LABELS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

/**
 * A key as its cap shows it.
 * @param {string} key as in `Action::keys`
 */
export function keyLabel(key) {
  const modifier = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
  const plain = key.replace(/\b(Key|Digit)|(?<=Shift|Control|Alt)(Left|Right)/g, "").replace("Mod", modifier);
  return KEY_LABELS[key] ?? plain.replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

/**
 * The names that an event answers to, the most particular first. A position outranks a letter, so that WASD stays a
 * cluster on every layout.
 * @param {KeyboardEvent} event
 */
function namesOf(event) {
  const isPlain = event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey || event.altKey);
  if (!isPlain && event.altKey) return [];
  const prefix = isPlain ? "" : "Mod+";
  const names = [event.code, event.key.length === 1 ? event.key.toLowerCase() : event.key];
  const shifted = event.shiftKey ? names.map((name) => `Shift+${name}`) : [];
  // With Ctrl, Shift makes another shortcut, and often the browser's.
  return [...shifted, ...(prefix && event.shiftKey ? [] : names)].map((name) => prefix + name);
}

export class Keyboard extends Presses {
  #cabinet;
  #settings;
  /** @type {Map<string, string>} the keys that the player chose, by action */
  #chosen;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    super(cabinet);
    const { box, signal, about } = cabinet;
    this.#cabinet = cabinet;
    this.#settings = settings(about.id);
    this.#chosen = new Map(new URLSearchParams(this.#settings.get("keys")));
    box.root.addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    // macOS sends no release for a key that was pressed with ⌘.
    box.root.addEventListener("keyup", ({ code, key }) => (key === "Meta" ? this.releaseAll() : this.release(code)), {
      signal,
    });
  }

  /** @param {Action} action */
  keysOf(action) {
    const chosen = this.#chosen.get(action.name);
    const taken = [...this.#chosen.values()];
    return chosen ? [chosen] : action.keys.split(" ").filter((key) => key && !taken.includes(key));
  }

  /**
   * Gives an action the key of an event; with no action, restores every default.
   * @param {Action} [action]
   * @param {KeyboardEvent} [event]
   */
  rebind(action, event) {
    for (const [name, key] of this.#chosen) if (!event || key === event.code) this.#chosen.delete(name);
    if (action && event) this.#chosen.set(action.name, event.code);
    this.#settings.set("keys", String(new URLSearchParams([...this.#chosen])));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { chrome } = this.#cabinet;
    const target = /** @type {Element} */ (event.target);
    const isControlKey = target.matches("button") ? /^(Enter| )$/.test(event.key) : target.matches("input");
    if (event.key === "Escape" ? this.#escape() : !chrome.sheet.isOpen && !isControlKey && this.#use(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target.matches("input, textarea, select")) {
      // The page sees only our element as the target, and would take typing for its own shortcuts.
      event.stopPropagation();
    }
  }

  /** @returns {boolean} whether there was anything to escape from */
  #escape() {
    const cabinet = this.#cabinet;
    if (cabinet.chrome.sheet.isOpen) cabinet.chrome.sheet.dismiss();
    else if (cabinet.phase === "playing") cabinet.pause();
    else if (cabinet.isBusy) cabinet.command("cancel");
    else return false;
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is the game's
   */
  #use(event) {
    const cabinet = this.#cabinet;
    const { chrome, about } = cabinet;
    const names = namesOf(event);
    const action = names.map((name) => about.actions.find((each) => this.keysOf(each).includes(name))).find(Boolean);
    // The paste event carries the text, and only comes if the key is left alone.
    if (action?.name === "paste" && names.includes("Mod+v")) return false;
    /** @type {Record<string, () => void>} */
    const shellKeys = {
      Enter: () => chrome.proceed(),
      Space: () => chrome.toggle(),
      p: () => chrome.toggle(),
      r: () => cabinet.command("restart"),
      "?": () => chrome.screens.help(),
    };
    const shellKey = names.map((name) => shellKeys[name]).find(Boolean);
    if (names.includes("Enter") && cabinet.phase === "over") event.repeat || chrome.proceed();
    else if (action && (!event.repeat || (action.delivery === "hold" && cabinet.phase === "playing")))
      this.press(event.code, action);
    else if (!action && !event.repeat) shellKey?.();
    return !!(action ?? shellKey);
  }
}
