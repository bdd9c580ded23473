// Opens an element's game: the one that it was put away with, or its save, or else what its attributes ask for.

import { fillsPage, isFigure, isOn, namesContent, oneLine } from "./attributes.js";
import { fetchText } from "./files.js";
import { toUtf8 } from "./game.js";
import { asideOf, moveSave, slotFor } from "./slots.js";
import { storesFor } from "./stores.js";
import { writtenIn } from "./written.js";

/** @import { Core, Declaration, Opening } from "../types" */
/** @import { Slot } from "./slots.js" */

/**
 * @typedef {object} Start
 * @property {"save" | "link" | "aside"} from the saved game, the link's own, or the one begun from a daily
 * @property {string} [earlier] the save of a game that gives way to it, and joins the earlier games
 */

/**
 * @typedef {object} Slots
 * @property {Slot} main
 * @property {{ identity: string, aside: Slot }} [daily] `main` is for the day's game alone, and `aside` for any other
 */

/**
 * @typedef {object} Opened
 * @property {Core} core
 * @property {Slots} [slots]
 * @property {string} [resumed] the text of the save that was opened
 * @property {News} [news] what the player should be told
 */

/** @typedef {{ message: string, offer?: { label: string, from: Start["from"] } }} News */
/** @typedef {{ text: string, slots?: Slots }} ParkedText */
/** @typedef {ParkedText | { opened: Opened }} Parked the game of an element that is off the page */

/** @type {News} */
const UNREADABLE = { message: "Your saved game could not be opened, so this is a new one. The save is kept." };
/** @type {News} */
const WORKED_ON_LINK = {
  message: "This is the link as you left it.",
  offer: { label: "Open the original", from: "link" },
};
/** @type {News} */
const SET_ASIDE = {
  message: "This is the daily challenge. You also began another game from it.",
  offer: { label: "Open that game", from: "aside" },
};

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

/**
 * The text of `data`, `src` or a `<pre>` child, whichever comes first. An editor with none has an example.
 * @param {HTMLElement} host
 * @param {Declaration} about
 * @param {AbortSignal} signal
 */
export async function findContent(host, about, signal) {
  const page = host.ownerDocument;
  const parsed =
    page.readyState === "loading" &&
    new Promise((done) => page.addEventListener("readystatechange", done, { once: true, signal }));
  // A figure's labels come after its tag, and so may the script that gives it a pilot.
  if (isFigure(host)) await parsed;
  if (!about.content || host.getAttribute("shared")) return undefined;
  const data = host.getAttribute("data");
  const src = host.getAttribute("src");
  if (data) return data;
  if (src) return fetchText(src, about.content.maxBytes, signal);
  await parsed;
  return writtenIn(host) ?? (isOn(host, "editor") ? about.examples[0]?.[1] : undefined);
}

/** Opens games in one new instance. */
export class Opener {
  #core;
  #host;
  #about;
  #content;
  #broken;

  /**
   * @param {object} needs
   * @param {Core} needs.core
   * @param {HTMLElement} needs.host
   * @param {Declaration} needs.about
   * @param {string | undefined} needs.content
   * @param {Set<string>} needs.broken saves that have broken an instance before
   */
  constructor({ core, host, about, content, broken }) {
    this.#core = core;
    this.#host = host;
    this.#about = about;
    this.#content = content;
    this.#broken = broken;
  }

  /**
   * @param {Start} start
   * @param {ParkedText} [parked]
   * @returns {Opened}
   */
  open({ from, earlier }, parked) {
    const core = this.#core;
    if (parked && this.#resume(parked.text)) return { core, slots: parked.slots, resumed: parked.text };
    const slot = slotFor(this.#host, this.#about, this.#content);
    if (!slot) {
      this.#openAsAsked();
      return { core };
    }
    const opened = this.#openIn(slot, from);
    if (earlier) this.#attempt(earlier, () => core.adopt(earlier));
    return opened;
  }

  /**
   * @param {Slot} first
   * @param {Start["from"]} from
   * @returns {Opened}
   */
  #openSaved(first, from) {
    const core = this.#core;
    let main = first;
    while (main.text !== undefined && !this.#resume(main.text)) main = main.spare;
    const slots = { main };
    if (main.text !== undefined && from !== "link") {
      return { core, slots, resumed: main.text, news: isFromLink(this.#host) ? WORKED_ON_LINK : undefined };
    }
    this.#openAsAsked();
    return { core, slots, news: main !== first && main.text === undefined ? UNREADABLE : undefined };
  }

  /**
   * @param {Slot} first
   * @param {Start["from"]} from
   * @returns {Opened}
   */
  #openIn(first, from) {
    if (!HAS_DAILY || !isDaily(this.#host, this.#about)) return this.#openSaved(first, from);
    const core = this.#core;
    const aside = asideOf(first);
    this.#openAsAsked();
    const fresh = core.save();
    const identity = fresh ? core.inspect(fresh).identity : core.identity();
    // An older release, or an imported file, may have left another game in the day's place.
    const { text } = first;
    const isAnother = text !== undefined && this.#attempt(text, () => core.inspect(text).identity !== identity);
    if (isAnother) moveSave(first, aside);

    const opened = this.#openSaved(first, from);
    const slots = { main: opened.slots?.main ?? first, daily: { identity, aside } };
    if (from === "aside" && aside.text && this.#resume(aside.text)) return { core, slots, resumed: aside.text };
    return { ...opened, slots, news: opened.news ?? (aside.text ? SET_ASIDE : undefined) };
  }

  /** @param {string} save */
  #resume(save) {
    return this.#attempt(save, () => this.#openWith(save, undefined));
  }

  #openAsAsked() {
    this.#openWith(undefined, this.#content);
  }

  /**
   * @param {string | undefined} resume
   * @param {string | undefined} content
   */
  #openWith(resume, content) {
    const host = this.#host;
    const given = this.#about.options.filter(({ name }) => host.hasAttribute(name));
    /** @type {Opening} */
    const opening = {
      options: given.map(({ name }) => [name, oneLine(host.getAttribute(name) ?? "")]),
      seed: host.getAttribute("seed") ?? undefined,
      shared: host.getAttribute("shared") || undefined,
      autoplay: isOn(host, "autoplay"),
      figure: isFigure(host),
      save: host.hasAttribute("save"),
      fillsPage: fillsPage(host),
      picker: isOn(host, "picker"),
      resume,
    };
    const { records, library } = storesFor(host, this.#about.id);
    const [entropy] = crypto.getRandomValues(new Uint32Array(1));
    this.#core.open(opening, content === undefined ? undefined : toUtf8(content), entropy, records, library);
  }

  /**
   * @param {string} save
   * @param {() => boolean | void} work with that save
   * @returns {boolean} false if the save was refused, or if the work says so
   */
  #attempt(save, work) {
    if (this.#broken.has(save)) return false;
    try {
      return work() ?? true;
    } catch (thrown) {
      if (typeof thrown === "string") return false;
      throw new BrokenBySave(save, thrown);
    }
  }
}

/**
 * @param {HTMLElement} host
 * @param {Declaration} about
 */
function isDaily(host, { daily, options }) {
  const wanted = new Map(daily);
  const isDate = /^2\d{7}$/.test(host.getAttribute("seed") ?? "");
  const hasItsOptions = options.every(({ name }) => host.getAttribute(name) === (wanted.get(name) ?? null));
  return !!daily && isDate && hasItsOptions && !namesContent(host);
}

/** @param {HTMLElement} host */
const isFromLink = (host) => (isOn(host, "standalone") || isOn(host, "fill-page")) && namesContent(host);
