// Where an element's game in progress is kept.

import { isFigure, isOn, oneLine } from "./attributes.js";
import { lasting, PREFIX, SPARE, thisTab } from "./storage.js";

/** @import { Area } from "./storage.js" */

/** One stored game, and what this element last knew to be there. */
export class Slot {
  /**
   * @param {Area} area
   * @param {string} key
   */
  constructor(area, key) {
    this.area = area;
    this.key = key;
    this.text = area.read(key);
  }

  /** Another tab has saved here since. */
  get isOvertaken() {
    const stored = this.area.read(this.key);
    return stored !== undefined && stored !== this.text;
  }

  /** Where to go on if this one's text can't be read. */
  get spare() {
    return new Slot(this.area, this.key + SPARE);
  }

  /** @param {StorageEvent} event */
  isChangedBy(event) {
    return event.key === PREFIX + this.key && this.isOvertaken;
  }

  /** @param {string} text */
  put(text) {
    const failure = this.area.put(this.key, text);
    if (!failure) this.text = text;
    return failure;
  }

  /** Takes note of what another tab has saved, so that this one may write over it. */
  catchUp() {
    this.text = this.area.read(this.key);
    return this.text;
  }
}

/**
 * For a game that was begun from inside a daily challenge, whose own slot keeps the day's game.
 * @param {Slot} slot
 */
export const asideOf = ({ area, key }) => new Slot(area, `${key}:aside`);

/**
 * @param {Slot} from
 * @param {Slot} to
 */
export function moveSave(from, to) {
  const { text } = from;
  if (text === undefined) return;
  // First, to make room.
  from.area.remove(from.key);
  from.text = undefined;
  if (to.put(text)) from.put(text);
}

/**
 * Where an element keeps its game and its library. A game's own page may be a frame in anyone's post, so it keeps
 * nothing for longer than the tab.
 * @param {HTMLElement} host
 */
export function areaOf(host) {
  if (host.hasAttribute("save")) return lasting;
  return isOn(host, "fill-page") ? thisTab : undefined;
}

/**
 * The slot for what the page asks for: other options or content have a save of their own. Stored games are found by
 * this key, so its making must never change.
 * @param {HTMLElement} host
 * @param {{ id: string, options: { name: string }[] }} about
 * @param {string | undefined} content
 * @returns {Slot | undefined} nothing for an element that keeps no game
 */
export function slotFor(host, about, content) {
  const area = areaOf(host);
  if (!area || isOn(host, "autoplay") || isFigure(host)) return undefined;
  // With `picker` the options are only what a newcomer is shown, and may change without losing anyone's game.
  const names = isOn(host, "picker") ? ["seed"] : [...about.options.map((option) => option.name), "seed"];
  if (host.getAttribute("shared")) names.push("shared");
  const asked = names
    .filter((each) => host.hasAttribute(each))
    .map((each) => `${each}\t${oneLine(host.getAttribute(each) ?? "")}`)
    .join("\n");
  const suffix = asked || content ? `:${fingerprint(asked + content)}` : "";
  return new Slot(area, `${about.id}:save:${encodeURIComponent(host.getAttribute("save") ?? "page")}${suffix}`);
}

/** @param {string} text */
function fingerprint(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash.toString(36);
}
