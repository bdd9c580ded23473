// Finds what the canvas should look like: light or dark, the page's colours, reduced motion.

import { h, styled } from "./dom.js";

/** @import { ColourName } from "../types" */

/** @type {ColourName[]} */
const COLOURS = ["field", "surface", "line", "wall", "ink", "accent", "red", "amber", "green", "blue"];

export class Theme {
  #host;
  #darkQuery = matchMedia("(prefers-color-scheme: dark)");
  #calmQuery = matchMedia("(prefers-reduced-motion: reduce)");
  /** Each probe wears one custom property, as sRGB. Its transition tells when the page changes that property. */
  probes = h(
    "div",
    "probes",
    ...COLOURS.map((name) => styled(h("i"), { color: `color-mix(in srgb, var(--arcade-${name}, #0000), #0000 0%)` })),
  );

  /**
   * @param {HTMLElement} host
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(host, changed, signal) {
    this.#host = host;
    this.probes.addEventListener("transitionend", changed);
    for (const query of [this.#darkQuery, this.#calmQuery]) query.addEventListener("change", changed, { signal });
  }

  get isDark() {
    const theme = this.#host.getAttribute("theme")?.toLowerCase();
    return theme === "dark" || (theme !== "light" && this.#darkQuery.matches);
  }

  get isCalm() {
    return this.#calmQuery.matches;
  }

  /** @returns {[ColourName, number][]} `0xrrggbb` for each colour that the page sets */
  colours() {
    return COLOURS.flatMap((name, index) => {
      const colour = parseColour(getComputedStyle(this.probes.children[index]).color);
      return colour === undefined ? [] : [[name, colour]];
    });
  }
}

/**
 * @param {string} computed as `color(srgb 1 0.5 0 / 1)`
 * @returns {number | undefined} `0xrrggbb`, or nothing for a transparent colour or any other notation
 */
function parseColour(computed) {
  const channels = computed.match(/^color\(srgb (.*)\)$/)?.[1];
  if (!channels) return undefined;
  const [red, green, blue, alpha = 1] = channels.split(/[ /]+/).map(Number);
  if (alpha === 0) return undefined;
  const bytes = new Uint8ClampedArray([red * 255, green * 255, blue * 255]);
  return (bytes[0] << 16) | (bytes[1] << 8) | bytes[2];
}
