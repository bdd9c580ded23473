// The attributes that every game's element has, and what can be read from them before any wasm runs.

/** @import { Manifest } from "../types" */

/** A change to one of these opens the game anew. */
export const SOURCES = ["seed", "data", "src", "shared", "save"];
/** @type {Record<string, string[]>} */
export const KEYWORDS = { theme: ["auto", "light", "dark"], controls: ["full", "minimal", "none"] };

const NARROWEST_ASPECT = 0.75;
const WIDEST_ASPECT = 3;

/** @param {string} value of an attribute, which a template may have wrapped */
export const oneLine = (value) => value.replace(/\s+/g, " ");

/**
 * Reads an on/off attribute. Templates write `autoplay="false"` where HTML would leave it out.
 * @param {HTMLElement} host
 * @param {string} name
 */
export const isOn = (host, name) => !/^(false|off)$/i.test(host.getAttribute(name) ?? "off");

/**
 * @param {HTMLElement} host
 * @returns {Error | undefined} for the first attribute whose value is none of its keywords
 */
export function refuseKeywords(host) {
  for (const [name, allowed] of Object.entries(KEYWORDS)) {
    const value = host.getAttribute(name);
    if (value && !allowed.includes(value.toLowerCase())) {
      return Error(`${name} must be one of ${allowed.join(", ")}, not "${value}"`);
    }
  }
  return undefined;
}

/**
 * The playfield's width over its height.
 * @param {HTMLElement} host
 * @param {Manifest} manifest
 */
export function aspectOf(host, { shapedBy, aspect }) {
  const size = host.getAttribute(shapedBy ?? "")?.match(/([1-9]\d*)\s*[x×]\s*([1-9]\d*)/i);
  const wanted = size ? Number(size[1]) / Number(size[2]) : aspect.width / aspect.height;
  return Math.min(Math.max(wanted, NARROWEST_ASPECT), WIDEST_ASPECT);
}
