// What was typed in a sheet but never sent. It is there again when a sheet of the same title opens.

/** @typedef {{ name: string, read(): string, write(text: string): unknown }} Typed a field that takes typing */

export class Drafts {
  /** @type {Map<string, string>} by title and field name */
  #kept = new Map();
  /** @type {{ key: string, field: Typed, initial: string }[]} the fields of the sheet that is open */
  #open = [];
  /** The text has gone to the game, which has not refused it. */
  isSent = false;

  /**
   * Puts back what was left in a new sheet's fields.
   * @param {string} title
   * @param {Typed[]} fields
   * @returns {boolean} whether any now differs from what the game gave it
   */
  restore(title, fields) {
    this.#open = fields.map((field) => ({ key: `${title}\n${field.name}`, field, initial: field.read() }));
    for (const { key, field } of this.#open) {
      const text = this.#kept.get(key);
      if (text !== undefined) field.write(text);
    }
    return this.#open.some(({ field, initial }) => field.read() !== initial);
  }

  /** Returns the open sheet's fields to what the game gave them. */
  discard() {
    for (const { field, initial } of this.#open) field.write(initial);
  }

  /** Takes the text from a sheet that is about to go. */
  keep() {
    for (const { key, field, initial } of this.#open) {
      const text = field.read();
      if (this.isSent || text === initial) this.#kept.delete(key);
      else this.#kept.set(key, text);
    }
    this.#open = [];
    this.isSent = false;
  }
}
