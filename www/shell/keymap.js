// Which key does what, and what to call it. A key is written as in `Action::keys`: a position (`KeyW`) or a character
// (`z`), after any of `Mod+` and `Shift+`.
//
// A position outranks a character, so that WASD stays a cluster on every layout. A character that the layout lacks
// (Cyrillic), or whose key is taken by a position (Z on AZERTY), moves to where a US keyboard has it.

import { Layout, usCharacter, usCode } from "./layout.js";
import { settings } from "./storage.js";

/** @import { ActionInfo, Declaration } from "../types" */

/** @type {Record<string, string>} */
const CAPS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };
/** @type {Record<string, string>} what the shell does with a key that no action has */
const SHELL_USES = { p: "pauses", r: "restarts" };

const isLatin = (/** @type {string} */ character) => /^[ -~]$/.test(character);

export class Keymap {
  #actions;
  #settings;
  #layout;
  /** @type {Map<string, string>} the key that the player chose, by action */
  #chosen;
  /** @type {Map<string, string>} by key. The start card asks for them at every update */
  #labels = new Map();

  /** @param {{ about: Declaration, relabelled: () => void, signal: AbortSignal }} needs */
  constructor({ about, relabelled, signal }) {
    this.#actions = about.actions;
    this.#settings = settings(about.id);
    this.#layout = new Layout(() => {
      this.#labels.clear();
      if (!signal.aborted) relabelled();
    });
    this.#chosen = new Map(new URLSearchParams(this.#settings.get("keys")));
  }

  /**
   * The keys that reach an action.
   * @param {ActionInfo} action
   */
  keysOf(action) {
    const chosen = this.#chosen.get(action.name);
    if (chosen) return [chosen];
    const taken = [...this.#chosen.values()].map((key) => this.#positionOf(key));
    return action.keys.filter((key) => !taken.includes(this.#positionOf(key)));
  }

  /**
   * A key as its cap shows it.
   * @param {string} key
   */
  label(key) {
    const label = this.#labels.get(key) ?? this.#spell(key);
    this.#labels.set(key, label);
    return label;
  }

  /** @param {string} key */
  #spell(key) {
    const [, modifiers, name] = key.match(/^((?:Mod\+|Shift\+)*)(.*)$/) ?? ["", "", key];
    const command = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
    return modifiers.replace("Mod", command) + this.#cap(modifiers ? name : this.#positionOf(name));
  }

  /**
   * The keys that an event answers to, the most particular first.
   * @param {KeyboardEvent} event
   */
  namesOf(event) {
    const isPlain = event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey || event.altKey);
    if (!isPlain && event.altKey) return [];
    this.#layout.learn(event);
    const character = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const names = [event.code, character];
    const usual = usCharacter(event.code);
    if (usual && usual !== character) {
      const isForeign = character.length === 1 && !isLatin(character);
      const hasMovedHere = isPlain && !event.shiftKey && (/\d/.test(usual) || this.#isDisplaced(usual));
      if (isForeign || hasMovedHere) names.push(usual);
    }
    const shifted = event.shiftKey ? names.map((name) => `Shift+${name}`) : [];
    if (isPlain) return [...shifted, ...names];
    // With Ctrl, Shift makes another shortcut, and often the browser's.
    return (event.shiftKey ? shifted : names).map((name) => `Mod+${name}`);
  }

  /**
   * The actions that have a key.
   * @param {string} key
   */
  actionsOf(key) {
    return this.#actions.filter((action) => this.keysOf(action).includes(key));
  }

  /**
   * Gives an action the key of an event. An action that is left with no key gets the one that was given up.
   * @param {ActionInfo} action
   * @param {KeyboardEvent} event
   * @returns {string} what else changed, for the player; empty if nothing did
   */
  rebind(action, event) {
    const { code } = event;
    if (!code) return "That key can't be used.";
    this.#layout.learn(event);
    const [givenUp] = this.keysOf(action);
    const holds = (/** @type {ActionInfo} */ other) => this.keysOf(other).some((key) => this.#positionOf(key) === code);
    const holders = this.#actions.filter(holds);
    const losers = holders.filter((other) => other !== action);
    for (const loser of losers) this.#chosen.delete(loser.name);
    this.#chosen.set(action.name, code);
    const news = losers.map((loser) => {
      if (!this.keysOf(loser).length && givenUp && !holds(loser)) this.#chosen.set(loser.name, givenUp);
      const [key] = this.keysOf(loser);
      return key ? `${loser.label} is now ${this.label(key)}.` : `${loser.label} now has no key.`;
    });
    const shellUse = SHELL_USES[event.key.toLowerCase()];
    if (shellUse && !holders.length) news.push(`${this.label(code)} no longer ${shellUse}.`);
    if (!this.#store()) news.push("Not saved: this lasts until the page is closed.");
    return news.join(" ");
  }

  reset() {
    this.#chosen.clear();
    this.#store();
  }

  #store() {
    return this.#settings.set("keys", String(new URLSearchParams([...this.#chosen])));
  }

  /**
   * The position of a plain character, as far as it is known. Any other key is given back as it is.
   * @param {string} key
   */
  #positionOf(key) {
    if (key.length !== 1) return key;
    const usual = usCode(key);
    const own = this.#layout.codeOf(key);
    if (own && !this.#isDisplaced(key)) return own;
    if (!usual) return key;
    const printed = this.#layout.characterAt(usual);
    const hasGoneElsewhere = printed && printed !== key && isLatin(printed) && !this.#isDisplaced(key);
    return hasGoneElsewhere ? key : usual;
  }

  /**
   * Whether one of the game's own positions, such as those of WASD, has this character's key.
   * @param {string} character
   */
  #isDisplaced(character) {
    // Until its key has been seen, a character is taken to have swapped with the one that is in its usual place.
    const inItsPlace = this.#layout.characterAt(usCode(character) ?? "");
    const code = this.#layout.codeOf(character) ?? (inItsPlace && usCode(inItsPlace));
    return !!code && this.#actions.some((action) => action.keys.includes(code));
  }

  /** @param {string} name a position or a character */
  #cap(name) {
    const printed = name.startsWith("Digit") ? undefined : this.#layout.characterAt(name);
    const character = name.length === 1 ? name : (printed ?? usCharacter(name));
    if (character) return character.toUpperCase().length === 1 ? character.toUpperCase() : character;
    return CAPS[name] ?? name.replace(/^(Shift|Control|Alt)(Left|Right)$/, "$1").replace(/^Numpad/, "Num ");
  }
}
