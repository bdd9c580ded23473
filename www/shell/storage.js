// localStorage, a key for each record, so that two tabs never write over each other's. Nothing here throws.

/** @import { RecordStore } from "../types" */

export const PREFIX = "pocket-arcade:1:";
/** A value that can't be read stays where it is, and its successor goes under the same key with this added. */
export const SPARE = "~";

/**
 * @template T
 * @param {(storage: Storage) => T} work
 * @returns {T | undefined} nothing where storage is denied or full
 */
function attempt(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const read = (key) => attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether it was stored
 */
export const write = (key, text) => attempt((storage) => storage.setItem(PREFIX + key, text) ?? true) ?? false;

/** @param {string} prefix */
export function keys(prefix) {
  const all = attempt((storage) => Object.keys(storage)) ?? [];
  return all.flatMap((key) => (key.startsWith(PREFIX + prefix) ? key.slice(PREFIX.length + prefix.length) : [])).sort();
}

/**
 * Finds the value of a key, passing over what is unreadable.
 * @template T
 * @param {string} key
 * @param {(text: string) => T} parse throws or gives nothing for an unreadable text
 * @returns {[key: string, value?: T]} with the key that may be written
 */
export function locate(key, parse) {
  for (let text; (text = read(key)) !== undefined; key += SPARE) {
    try {
      const value = parse(text);
      if (value) return [key, value];
    } catch {
      // Kept for a release that can read it.
    }
  }
  return [key];
}

/**
 * @param {string} text
 * @returns {{ rank: number, text: string } | undefined}
 */
export function parseRecord(text) {
  const record = JSON.parse(text);
  return record.rank === (record.rank | 0) && typeof record.text === "string" ? record : undefined;
}

/**
 * A game's records, or with another `kind`, its settings.
 * @param {string} game
 * @returns {RecordStore}
 */
export function records(game, kind = "record") {
  const base = `${game}:${kind}:`;
  const find = (/** @type {string} */ key) => locate(base + key, parseRecord);
  return {
    rank: (key) => find(key)[1]?.rank,
    text: (key) => find(key)[1]?.text ?? "",
    list(prefix) {
      const names = new Set(keys(base + prefix).map((rest) => prefix + rest.replace(/~+$/, "")));
      return [...names].filter((key) => find(key)[1]).join("\n");
    },
    offer(key, rank, text) {
      const [slot, stored] = find(key);
      if (!stored || stored.rank <= rank) write(slot, JSON.stringify({ rank, text }));
    },
    forget: (key) => attempt((storage) => storage.removeItem(PREFIX + find(key)[0])),
  };
}

/** @param {string} game or `all` */
export function settings(game) {
  const store = records(game, "setting");
  return {
    get: store.text,
    set: (/** @type {string} */ name, /** @type {string} */ value) => store.offer(name, 0, value),
  };
}
