// Opens a game from its element's attributes, and keeps the game in progress under the element's `save` name.

import { fetchText } from "./files.js";
import { locate, records, write } from "./storage.js";

/** @import { Core, Declaration } from "../types" */

/** @param {(string | null | undefined)[][]} pairs */
export function attributeLines(pairs) {
  return pairs.flatMap(([name, value]) => (value == null ? [] : `${name}\t${value.replace(/\s+/g, " ")}`)).join("\n");
}

/**
 * The text of `data`, `src` or a `<pre>` child, whichever comes first.
 * @param {HTMLElement} host
 * @param {Declaration} about
 * @param {AbortSignal} signal
 */
export async function findContent(host, about, signal) {
  if (!about.content || host.getAttribute("shared")) return undefined;
  const [data, src] = [host.getAttribute("data"), host.getAttribute("src")];
  if (data) return data;
  if (src) return fetchText(src, about.content.maxBytes, signal);
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("readystatechange", parsed, { once: true, signal }));
  }
  return host.querySelector("pre")?.textContent ?? undefined;
}

/** @param {string} text */
function fingerprint(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash.toString(36);
}

/**
 * Opens the game, from a save where there is one.
 * @param {Core} core
 * @param {HTMLElement} host
 * @param {Declaration} about
 * @param {string | undefined} content
 * @param {string} [parked] the game as it was when the element was last taken off the page
 * @returns {() => boolean} saves the game, and says whether that worked
 */
export function openGame(core, host, about, content, parked) {
  const linesOf = (/** @type {string[]} */ names) =>
    attributeLines(names.map((name) => [name, host.getAttribute(name)]));
  const shared = host.getAttribute("shared") ? ["shared"] : [];
  const own = linesOf([...about.options.map(({ name }) => name), "seed", ...shared]);
  const open = (/** @type {string | undefined} */ resume) => {
    const lines = [own, linesOf(["autoplay", "save"]), attributeLines([["resume", resume]])].join("\n");
    core.open(lines, resume === undefined ? content : undefined, records(about.id));
    return true;
  };
  const name = host.getAttribute("save");
  if (name === null || host.hasAttribute("autoplay")) {
    open(parked || undefined);
    return () => true;
  }

  // A save belongs to what the page asked for: other options or content have a save of their own.
  const suffix = own || content ? `:${fingerprint(own + content)}` : "";
  const [key, resumed] = locate(`${about.id}:save:${encodeURIComponent(name)}${suffix}`, open);
  if (!resumed) open(parked || undefined);
  /** @type {string | undefined} */
  let saved;
  return () => {
    const text = core.save();
    // Writing only a change leaves alone what another tab has saved since.
    return !text || text === saved || write(key, (saved = text));
  };
}
