// Web storage, a key for each record, so that two tabs never write over each other's. Nothing here throws.

/** @typedef {"full" | "denied"} Failure */

export const PREFIX = "pocket-arcade:1:";
/** A value that can't be read stays where it is, and its successor goes under the same key with this added. */
export const SPARE = "~";

/** @type {Record<Failure, string>} why, and what to do */
export const ADVICE = {
  full: "This browser's storage is full. Export and remove something from your library, or share this game as a link.",
  denied: "This browser does not let the page store anything. Allow site data, or share this game as a link.",
};

/** Our keys in one of the browser's stores. */
export class Area {
  #open;

  /** @param {() => Storage} open throws where storage is denied */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key */
  read(key) {
    return this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {Failure | undefined} why it was not stored
   */
  put(key, text) {
    try {
      this.#open().setItem(PREFIX + key, text);
      return undefined;
    } catch (error) {
      return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "denied";
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /**
   * @param {string} prefix
   * @returns {string[]} what follows the prefix in each key that has it
   */
  keys(prefix) {
    const start = PREFIX + prefix;
    const all = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return all.flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : [])).sort();
  }

  /**
   * Finds the value of a key, passing over what is unreadable.
   * @template T
   * @param {string} key
   * @param {(text: string) => T} parse throws or gives nothing for an unreadable text
   * @returns {[key: string, value?: T]} with the key that may be written
   */
  locate(key, parse) {
    const text = this.read(key);
    if (text === undefined) return [key];
    try {
      const value = parse(text);
      if (value) return [key, value];
    } catch {
      // Kept for a release that can read it.
    }
    return this.locate(key + SPARE, parse);
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} work
   */
  #attempt(work) {
    try {
      return work(this.#open());
    } catch {
      return undefined;
    }
  }
}

export const lasting = new Area(() => localStorage);
/** Survives a reload, and goes with the tab. */
export const thisTab = new Area(() => sessionStorage);

/** @param {string} key */
export const read = (key) => lasting.read(key);

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether it was stored
 */
export const write = (key, text) => !lasting.put(key, text);

/** @param {string} prefix */
export const keys = (prefix) => lasting.keys(prefix);

/** @type {Area["locate"]} */
export const locate = (key, parse) => lasting.locate(key, parse);

/**
 * @param {string} text
 * @returns {{ rank: number, text: string } | undefined}
 */
export function parseRecord(text) {
  const record = JSON.parse(text);
  return record.rank === (record.rank | 0) && typeof record.text === "string" ? record : undefined;
}

/** @param {string} game or `all` */
export function settings(game) {
  const find = (/** @type {string} */ name) => lasting.locate(`${game}:setting:${name}`, parseRecord);
  return {
    /** @param {string} name */
    get: (name) => find(name)[1]?.text ?? "",
    /**
     * @param {string} name
     * @param {string} text
     */
    set: (name, text) => !lasting.put(find(name)[0], JSON.stringify({ rank: 0, text })),
  };
}
