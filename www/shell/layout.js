// What is printed on the player's keys. Some browsers tell; in the others it is learnt as keys are pressed.

/** The characters of a US keyboard that are not named in their key's code. */
const PUNCTUATION = new Map(
  Object.entries({
    Backquote: "`",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    Semicolon: ";",
    Quote: "'",
    Comma: ",",
    Period: ".",
    Slash: "/",
  }),
);

/**
 * The character at a position of a US keyboard.
 * @param {string} code
 */
export const usCharacter = (code) => code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase() ?? PUNCTUATION.get(code);

/**
 * The position of a character on a US keyboard.
 * @param {string} character
 */
export function usCode(character) {
  if (/[a-z]/.test(character)) return `Key${character.toUpperCase()}`;
  if (/\d/.test(character)) return `Digit${character}`;
  return [...PUNCTUATION].find(([, each]) => each === character)?.[0];
}

export class Layout {
  /** @type {Map<string, string>} by code */
  #told = new Map();
  /** @type {Map<string, string>} by code. It outranks what was told, which is a Latin layout where there are two. */
  #seen = new Map();
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    /** @type {{ getLayoutMap?: () => Promise<Iterable<[string, string]>> } | undefined} */
    const keyboard = Reflect.get(navigator, "keyboard");
    keyboard?.getLayoutMap?.().then(
      (told) => {
        this.#told = new Map(told);
        changed();
      },
      // A frame may not ask.
      () => {},
    );
  }

  /** @param {KeyboardEvent} event */
  learn({ code, key, shiftKey, altKey }) {
    const character = key.toLowerCase();
    if (shiftKey || altKey || key.length !== 1 || !usCharacter(code) || this.characterAt(code) === character) return;
    // The player has switched layouts.
    if (this.#seen.has(code)) this.#seen.clear();
    this.#seen.set(code, character);
    this.#changed();
  }

  /**
   * @param {string} code
   * @returns {string | undefined} nothing while it is unknown
   */
  characterAt(code) {
    return this.#seen.get(code) ?? this.#told.get(code);
  }

  /**
   * @param {string} character
   * @returns {string | undefined} nothing while it is unknown
   */
  codeOf(character) {
    return [...this.#seen.keys(), ...this.#told.keys()].find((code) => this.characterAt(code) === character);
  }
}
