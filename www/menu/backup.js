// Everything that is stored, as one file. docs/formats.md describes it.

import { download, pickFile, readText } from "../shell/files.js";
import { keys, locate, parseRecord, read, SPARE, write } from "../shell/storage.js";
import { applyStoredMotion } from "./lobby.js";
import { applyStoredTheme, find } from "./page.js";

const FORMAT = "pocket-arcade-saves";
const VERSION = 1;
const MOST_BYTES = 20_000_000;

function exportAll() {
  const entries = Object.fromEntries(keys("").map((key) => [key, read(key)]));
  download(`${FORMAT}.json`, JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1));
}

/**
 * @param {string} text
 * @returns {[string, string][]}
 */
function parseBackup(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw Error("That file is not JSON, or it is cut off");
  }
  if (file?.format !== FORMAT) throw Error("That is not a file of Pocket Arcade saves");
  if (file.version > VERSION) throw Error("That file is from a newer version of Pocket Arcade");
  const entries = Object.entries(file.entries ?? {});
  if (entries.some(([, value]) => typeof value !== "string")) throw Error("That file is damaged");
  return entries;
}

/**
 * A record replaces only a worse or equal one. A save replaces the one of its name.
 * @param {string} key
 * @param {string} text
 * @returns {boolean} false if storage refused it
 */
function merge(key, text) {
  if (key.split(":")[1] === "save") return write(key, text);
  let record;
  try {
    record = parseRecord(text);
  } catch {
    // It was already unreadable where it came from.
  }
  const [slot, stored] = locate(key.replace(RegExp(`${SPARE}+$`), ""), parseRecord);
  return !record || (!!stored && stored.rank > record.rank) || write(slot, text);
}

/** @param {File} file */
async function importAll(file) {
  const entries = parseBackup(await readText(file.stream(), MOST_BYTES));
  const refused = entries.filter((entry) => !merge(...entry)).length;
  applyStoredTheme();
  applyStoredMotion();
  if (refused) throw Error(`Storage is full or denied: ${refused} of ${entries.length} entries were not imported`);
  return `Imported ${entries.length} ${entries.length === 1 ? "entry" : "entries"}.`;
}

export function setUpBackup() {
  const say = (/** @type {string} */ message) => (find("#message").textContent = message);
  const bring = (/** @type {File} */ file) => importAll(file).then(say, (error) => say(`${error.message}.`));
  find("#export").addEventListener("click", exportAll);
  find("#import").addEventListener("click", () => pickFile(document.body, bring));
}
