// Decides what each entry of an imported file would do to what is stored. Nothing here writes.

import { duration } from "./duration.js";
import { locate, parseRecord, read, SPARE } from "../shell/storage.js";
import { inspectSave } from "./page.js";

/** @import { Listing, SaveSummary } from "../types" */
/**
 * @typedef {object} Verdict
 * @property {"new" | "same" | "worse" | "rival" | "unreadable"} kind a rival is for the player to decide
 * @property {string} key where it would be stored
 * @property {string} text
 * @property {string} [note] on a rival, in the player's words
 */

/** @param {SaveSummary} summary */
const describe = ({ ticks, standing }) =>
  standing ? `score ${standing.score.toLocaleString("en")} after ${duration(ticks)}` : `${duration(ticks)} of play`;

/**
 * A game in progress takes the place of none, or of one with nothing to lose.
 * @param {Listing} game
 * @param {string} key
 * @param {string} text
 * @returns {Promise<Verdict>}
 */
async function judgeSave(game, key, text) {
  const theirs = await inspectSave(game.id, text);
  if (!theirs) return { kind: "unreadable", key, text };
  const stored = read(key);
  if (stored === undefined) return { kind: "new", key, text };
  if (stored === text) return { kind: "same", key, text };
  const mine = await inspectSave(game.id, stored);
  // What this release can't read stays for one that can.
  if (!mine) return judgeSave(game, key + SPARE, text);
  if (!theirs.hasProgress) return { kind: "worse", key, text };
  if (!mine.hasProgress) return { kind: "new", key, text };
  const isTimed = mine.ticks > 0 && theirs.ticks > 0;
  const note = isTimed ? `${game.title}: ${describe(mine)} here, ${describe(theirs)} in the file` : game.title;
  return { kind: "rival", key, text, note };
}

/**
 * An item of a library never replaces another: it gets a number, as when it is opened in the game.
 * @param {string} key
 * @param {string} text
 * @param {Set<string>} claimed keys that the file has, or that other entries will take
 * @returns {Verdict}
 */
function judgeLibraryItem(key, text, claimed) {
  const content = parseRecord(text)?.text;
  for (let number = 1; ; number++) {
    const numbered = number === 1 ? key : `${key} ${number}`;
    const [slot, stored] = locate(numbered, parseRecord);
    if (stored && stored.text === content) return { kind: "same", key: slot, text };
    if (!stored && (number === 1 || !claimed.has(numbered))) return { kind: "new", key: slot, text };
  }
}

/**
 * @param {string} fileKey
 * @param {unknown} text
 * @param {Set<string>} claimed
 * @returns {Promise<Verdict>}
 */
async function judge(fileKey, text, claimed) {
  const key = fileKey.replace(RegExp(`${SPARE}+$`), "");
  const [, id, kind, name] = key.match(/^(\w+):(save|record|setting):(.*)$/s) ?? [];
  const game = CATALOGUE.find((each) => each.id === id);
  const isKnown = game || (id === "all" && kind === "setting");
  /** @type {Verdict} */
  const unreadable = { kind: "unreadable", key, text: "" };
  if (!isKnown || typeof text !== "string") return unreadable;
  if (game && kind === "save") return judgeSave(game, key, text);

  const record = readRecord(text);
  if (!record) return unreadable;
  if (kind === "record" && name.startsWith("library1:")) return judgeLibraryItem(key, text, claimed);
  const hasReplay = kind === "record" && name.startsWith("best") && record.text !== "";
  if (game && hasReplay && !(await inspectSave(game.id, record.text))) return unreadable;
  const [slot, stored] = locate(key, parseRecord);
  if (stored?.rank === record.rank && stored.text === record.text) return { kind: "same", key: slot, text };
  const isBetter = !stored || kind === "setting" || record.rank > stored.rank;
  return { kind: isBetter ? "new" : "worse", key: slot, text };
}

/** @param {string} text */
function readRecord(text) {
  try {
    return parseRecord(text);
  } catch {
    return undefined;
  }
}

/** @param {[key: string, value: unknown][]} entries */
export async function judgeAll(entries) {
  const claimed = new Set(entries.map(([key]) => key));
  /** @type {Verdict[]} */
  const verdicts = [];
  /** @type {Set<string>} */
  const taken = new Set();
  for (const [key, text] of entries) {
    const verdict = await judge(key, text, claimed);
    if (verdict.kind === "new" || verdict.kind === "rival") {
      // A key and its spare can both be readable. The games read the first.
      if (taken.has(verdict.key)) verdict.kind = "worse";
      taken.add(verdict.key);
      claimed.add(verdict.key);
    }
    verdicts.push(verdict);
  }
  return verdicts;
}
