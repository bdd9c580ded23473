// The attributes that every game's element has, and what can be read from them before any wasm runs.

/** @import { Manifest } from "../types" */

/** A change to one of these opens the game anew. */
export const SOURCES = ["seed", "data", "src", "shared", "save", "figure", "editor"];
/** These choose the steps on show. */
export const SPAN = ["at", "until", "loop"];
/** These are off when absent. */
export const TOGGLES = ["autoplay", "figure", "loop", "editor", "sound", "music", "picker", "standalone", "fill-page"];
/** @type {Record<string, string[]>} */
export const KEYWORDS = { theme: ["page", "auto", "light", "dark"], controls: ["full", "minimal", "none", "scrub"] };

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

/** @param {HTMLElement} host */
export const trimOf = (host) => host.getAttribute("controls")?.toLowerCase();

/** @param {HTMLElement} host */
export const hasScrub = (host) => trimOf(host) === "scrub";

/** @param {HTMLElement} host */
export const namesContent = (host) => ["shared", "data", "src"].some((name) => host.getAttribute(name));

/** @param {HTMLElement} host */
export const isFigure = (host) => isOn(host, "figure") || hasScrub(host);

/**
 * In a frame, `fill-page` is an embed still: the page around the frame has to scroll.
 * @param {HTMLElement} host
 */
export function fillsPage(host) {
  const view = host.ownerDocument.defaultView;
  return isOn(host, "standalone") || (isOn(host, "fill-page") && view?.parent === view) || host.matches(":fullscreen");
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {bigint | undefined} nothing for an empty value. A bad one is thrown as a message for people
 */
export function readStep(name, value) {
  const digits = String(value ?? "").replace(/^\s+|\s+$|[,_](?=\d{3}\b)/g, "");
  // 38 digits are within the 128 bits that a step has.
  if (!/^\d{0,38}$/.test(digits)) throw RangeError(`${name} must be a whole number from 0 up, not "${value}"`);
  return digits ? BigInt(digits) : undefined;
}

/** @param {HTMLElement} host */
export function spanOf(host) {
  const [at = 0n, until] = ["at", "until"].map((name) => readStep(name, host.getAttribute(name)));
  return { at, until, loops: isOn(host, "loop") };
}

/**
 * Throws for the first attribute whose value is none of its keywords.
 * @param {HTMLElement} host
 */
export function checkKeywords(host) {
  for (const [name, allowed] of Object.entries(KEYWORDS)) {
    const value = host.getAttribute(name);
    if (value && !allowed.includes(value.toLowerCase())) {
      throw Error(`${name} must be one of ${allowed.join(", ")}, not "${value}"`);
    }
  }
}

/**
 * The playfield's width over its height.
 * @param {HTMLElement} host
 * @param {Manifest} manifest
 */
export function aspectOf(host, { shapedBy, aspect }) {
  const given = shapedBy.map((name) => host.getAttribute(name)).find(Boolean);
  if (HAS_OWN_FRAME && given === "tall") return 2 / 3;
  const size = given?.match(/([1-9]\d*)\D+([1-9]\d*)\s*$/);
  const wanted = size ? Number(size[1]) / Number(size[2]) : aspect.width / aspect.height;
  return isFigure(host) ? wanted : Math.min(Math.max(wanted, NARROWEST_ASPECT), WIDEST_ASPECT);
}
