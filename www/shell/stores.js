// The two stores that a game is given: its records, and the player's library.

import { areaOf } from "./slots.js";
import { ADVICE, lasting, parseRecord, SPARE } from "./storage.js";

/** @import { PageStore } from "../types" */
/** @import { Area } from "./storage.js" */
/** @typedef {{ rank: number, text: string }} Entry */

/** In characters. A site has about five million in all, and one item must not crowd out every save. */
const LONGEST_TEXT = 1_000_000;
const TOO_LARGE = "This is too large for the browser's storage. Export it as a file to keep it.";

/** @implements {PageStore} */
class Store {
  #area;
  #base;
  /** @type {Map<string, Entry>} what is not in storage, and lasts as long as the page */
  #held = new Map();

  /**
   * @param {string} game
   * @param {Area} [area] without one, everything is only held
   */
  constructor(game, area) {
    this.#area = area;
    this.#base = `${game}:record:`;
  }

  /** @param {string} key */
  rank(key) {
    return this.#get(key)?.rank;
  }

  /** @param {string} key */
  text(key) {
    return this.#get(key)?.text ?? "";
  }

  /** @param {string} prefix */
  keys(prefix) {
    const stored = this.#area?.keys(this.#base + prefix).map((rest) => this.#withoutSpares(prefix + rest)) ?? [];
    const held = [...this.#held.keys()].filter((key) => key.startsWith(prefix));
    return [...new Set([...stored, ...held])].filter((key) => this.#get(key)).sort();
  }

  /**
   * @param {string} key
   * @param {number} rank
   * @param {string} text
   */
  keep(key, rank, text) {
    if (rank < (this.rank(key) ?? rank)) return undefined;
    this.#held.set(key, { rank, text });
    if (!this.#area) return undefined;
    if (text.length > LONGEST_TEXT) return TOO_LARGE;
    const [slot] = this.#area.locate(this.#base + key, parseRecord);
    const failure = this.#area.put(slot, JSON.stringify({ rank, text }));
    if (!failure) this.#held.delete(key);
    return failure && ADVICE[failure];
  }

  /** @param {string} key */
  remove(key) {
    this.#held.delete(key);
    this.#area?.remove(this.#area.locate(this.#base + key, parseRecord)[0]);
  }

  /** @param {string} key */
  #get(key) {
    const held = this.#held.get(key);
    const stored = this.#area?.locate(this.#base + key, parseRecord)[1];
    return held && held.rank >= (stored?.rank ?? held.rank) ? held : stored;
  }

  /**
   * The key whose record went under this one, for want of a readable place. A player's own name may end in `~` too.
   * @param {string} key
   * @returns {string}
   */
  #withoutSpares(key) {
    if (!key.endsWith(SPARE)) return key;
    const shorter = this.#base + key.slice(0, -SPARE.length);
    const isPassedOver = this.#area?.locate(shorter, parseRecord)[0] !== shorter;
    return isPassedOver ? this.#withoutSpares(key.slice(0, -SPARE.length)) : key;
  }
}

/** @type {Map<Area | undefined, Store>} a script has one game, whose elements share these */
const stores = new Map();

/**
 * @param {string} game
 * @param {Area} [area]
 */
function storeIn(game, area) {
  const store = stores.get(area) ?? new Store(game, area);
  stores.set(area, store);
  return store;
}

/**
 * @param {HTMLElement} host
 * @param {string} game
 */
export function storesFor(host, game) {
  return { records: storeIn(game, lasting), library: storeIn(game, areaOf(host)) };
}
