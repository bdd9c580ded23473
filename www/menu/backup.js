// Everything that is stored, as one file. docs/formats.md describes it.

import { button, h } from "../shell/dom.js";
import { download, pickFile, readText } from "../shell/files.js";
import { keys, read, write } from "../shell/storage.js";
import { applyStoredMotion } from "./lobby.js";
import { judgeAll } from "./merge.js";
import { applyStoredTheme, find, showDialog } from "./page.js";

/** @import { Verdict } from "./merge.js" */

const FORMAT = "pocket-arcade-saves";
const VERSION = 1;
const MOST_BYTES = 20_000_000;

/** @returns {string} what happened, for the player */
function exportAll() {
  const entries = Object.fromEntries(keys("").map((key) => [key, read(key)]));
  download(`${FORMAT}.json`, JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1));
  return `Look for ${FORMAT}.json among your downloads.`;
}

/**
 * @param {string} text
 * @returns {[key: string, value: unknown][]}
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
  const hasEntries = file.entries instanceof Object && !Array.isArray(file.entries);
  if (file.version !== VERSION || !hasEntries) throw Error("That file is damaged");
  return Object.entries(file.entries);
}

/**
 * Asks which to keep where both the browser and the file have a game in progress.
 * @param {Verdict[]} rivals
 * @returns {Promise<"mine" | "theirs" | undefined>} nothing if the dialog is closed
 */
function askAbout(rivals) {
  return new Promise((resolve) => {
    /** @param {"mine" | "theirs"} answer */
    const choose = (answer) => () => {
      resolve(answer);
      dialog.close();
    };
    const keep = button("Keep mine", choose("mine"), { class: "primary", autofocus: true });
    const dialog = showDialog(
      "Replace games in progress?",
      h(
        "div",
        "question",
        h("p", {}, "The file has other games in place of these. The rest of it is imported either way."),
        h("ul", {}, ...rivals.map(({ note }) => h("li", {}, note))),
        h("p", "row", button("Use the file's", choose("theirs")), keep),
      ),
    );
    dialog.addEventListener("close", () => resolve(undefined), { once: true });
  });
}

/**
 * Checks every entry, and only then stores any.
 * @param {File} file
 * @returns {Promise<string>} what happened, for the player
 */
async function importAll(file) {
  const verdicts = await judgeAll(parseBackup(await readText(file.stream(), MOST_BYTES)));
  const rivals = verdicts.filter(({ kind }) => kind === "rival");
  const answer = rivals.length > 0 ? await askAbout(rivals) : "mine";
  if (!answer) return "Nothing was imported.";

  const counts = { imported: 0, same: 0, worse: 0, unreadable: 0, refused: 0 };
  for (const { kind, key, text } of verdicts) {
    if (kind === "new" || (kind === "rival" && answer === "theirs"))
      counts[write(key, text) ? "imported" : "refused"]++;
    else counts[kind === "rival" ? "worse" : kind]++;
  }
  applyStoredTheme();
  applyStoredMotion();
  const sentences = [
    `Imported ${counts.imported} of ${verdicts.length} ${verdicts.length === 1 ? "entry" : "entries"}.`,
    counts.same && `Here already: ${counts.same}.`,
    counts.worse && `Yours kept instead: ${counts.worse}.`,
    counts.unreadable && `Damaged or from a newer version: ${counts.unreadable}.`,
    counts.refused && `Not saved, as storage is full or denied: ${counts.refused}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {() => void} imported */
export function setUpBackup(imported) {
  const message = find("#message");
  /** @param {File} file */
  const bring = async (file) => {
    message.textContent = "Checking the file…";
    message.textContent = await importAll(file).catch((error) => `${error.message}. Nothing was imported.`);
    imported();
  };
  find("#export").addEventListener("click", () => (message.textContent = exportAll()));
  find("#import").addEventListener("click", () => pickFile(document.body, bring));
}
