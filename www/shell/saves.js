// Opens an element's game: the one that it was put away with, or its save, or else what its attributes ask for.

import { fetchText } from "./files.js";
import { slotFor } from "./slots.js";
import { records } from "./storage.js";

/** @import { Core, Declaration } from "../types" */
/** @import { Slot } from "./slots.js" */
/** @import { Failure } from "./storage.js" */

/** @typedef {"save" | "link" | "aside"} Start which game to open: the saved one, the link's own, or one set aside */

/**
 * @typedef {object} Slots
 * @property {Slot} main
 * @property {Slot} [aside] in a daily challenge, for any game but the day's
 */

/**
 * @typedef {object} Opened
 * @property {Core} core
 * @property {Slots} [slots]
 * @property {Failure[]} failures of the game's own writes, until the saver reports them
 * @property {string} [resumed] the text of the save that was opened
 * @property {"unreadable" | "worked-on-link" | "has-aside"} [news] what the player should be told
 */

/** @typedef {{ text: string, slots?: Slots } | { opened: Opened }} Parked the game of an element that is off the page */

/** The instance is of no more use, and the save that broke it must be passed over. */
export class BrokenBySave extends Error {
  /**
   * @param {string} text
   * @param {unknown} cause
   */
  constructor(text, cause) {
    super("A saved game could not be opened", { cause });
    this.text = text;
  }
}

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
  const data = host.getAttribute("data");
  const src = host.getAttribute("src");
  const page = host.ownerDocument;
  if (data) return data;
  if (src) return fetchText(src, about.content.maxBytes, signal);
  if (page.readyState === "loading") {
    await new Promise((parsed) => page.addEventListener("readystatechange", parsed, { once: true, signal }));
  }
  return host.querySelector("pre")?.textContent ?? undefined;
}

/**
 * @param {object} request
 * @param {Core} request.core
 * @param {HTMLElement} request.host
 * @param {Declaration} request.about
 * @param {string | undefined} request.content
 * @param {Start} request.start
 * @param {{ text: string, slots?: Slots }} [request.parked]
 * @param {Set<string>} request.broken saves that have trapped
 * @returns {Opened}
 */
export function openGame({ core, host, about, content, start, parked, broken }) {
  /** @type {Failure[]} */
  const failures = [];
  const store = records(about.id, (failure) => failures.push(failure));
  const names = [...about.options.map(({ name }) => name), "seed", "autoplay", "save"];
  if (host.getAttribute("shared")) names.push("shared");
  const attributes = names.map((name) => [name, host.getAttribute(name)]);
  const openAfresh = () => core.open(attributeLines(attributes), content, store);

  /** @param {string} text */
  const resume = (text) => {
    if (broken.has(text)) return false;
    try {
      core.open(attributeLines([...attributes, ["resume", text]]), undefined, store);
      return true;
    } catch (thrown) {
      if (typeof thrown === "string") return false;
      throw new BrokenBySave(text, thrown);
    }
  };

  if (parked && resume(parked.text)) return { core, failures, slots: parked.slots, resumed: parked.text };
  const first = slotFor(host, about, content);
  if (!first) {
    openAfresh();
    return { core, failures };
  }

  let main = first;
  while (main.text !== undefined && !resume(main.text)) main = main.spare;
  const aside = isDaily(host, about) ? first.aside : undefined;
  const opened = { core, failures, slots: { main, aside } };
  let resumed = main.text;
  if (aside && resumed !== undefined && !isAsAsked(core, host, about)) {
    if (!aside.put(resumed)) main.clear();
    resumed = undefined;
  }
  if (start === "aside" && aside?.text && resume(aside.text)) return { ...opened, resumed: aside.text };
  if (resumed === undefined || start === "link") {
    openAfresh();
    if (main !== first && main.text === undefined) return { ...opened, news: "unreadable" };
    return { ...opened, news: aside?.text ? "has-aside" : undefined };
  }
  if (aside?.text) return { ...opened, resumed, news: "has-aside" };
  return { ...opened, resumed, news: isFromLink(host) ? "worked-on-link" : undefined };
}

/**
 * Whether the game on show has the options that its element asks for, and no content of the player's.
 * @param {Core} core
 * @param {HTMLElement} host
 * @param {Declaration} about
 */
export function isAsAsked(core, host, about) {
  /** @type {Record<string, string>} */
  let present;
  try {
    present = JSON.parse(core.report(3));
  } catch (thrown) {
    if (typeof thrown === "string") return false;
    throw thrown;
  }
  const isSame = (/** @type {Declaration["options"][0]} */ { name, default: usual }) =>
    (present[name] ?? usual) === (host.getAttribute(name) ?? usual);
  return !present["data"] && about.options.every(isSame);
}

/**
 * @param {HTMLElement} host
 * @param {Declaration} about
 */
function isDaily(host, { daily, options }) {
  const isDate = /^2\d{7}$/.test(host.getAttribute("seed") ?? "");
  const hasItsOptions = options.every(({ name }) => host.getAttribute(name) === (daily?.[name] ?? null));
  return !!daily && isDate && hasItsOptions && !hasOwnContent(host);
}

/** @param {HTMLElement} host */
const hasOwnContent = (host) => ["shared", "data", "src"].some((name) => host.getAttribute(name));

/** @param {HTMLElement} host */
const isFromLink = (host) => (host.hasAttribute("standalone") || host.hasAttribute("fill-page")) && hasOwnContent(host);
