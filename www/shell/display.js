// Keeps the canvas the size of its box in device pixels, so that whole-pixel cells stay even and sharp.

import { styled } from "./dom.js";
import { labelRenderer } from "./labels.js";

/**
 * @typedef {object} DisplayNeeds
 * @property {HTMLElement} host
 * @property {Window & typeof globalThis} view
 * @property {import("./box.js").Box} box
 * @property {import("./game.js").Game} game
 * @property {AbortSignal} signal
 */

/** Above this, several device pixels make one of the frame's. */
const MOST_PIXELS = 2_100_000;
/** The same on a phone, whose pixels are finer than the eye and whose processor is slower. */
const MOST_FINE_PIXELS = 1_300_000;
/** The side, in CSS pixels, at which a hidden box gets its first draw. */
const HIDDEN_SIDE = 240;

export class Display {
  #needs;
  #context;
  #ratio = 1;
  #look = "";
  #placeLabels;
  /** It holds no pixels, and draws nothing. */
  isAway = false;

  /** @param {DisplayNeeds} needs */
  constructor(needs) {
    const { view, box, signal } = needs;
    this.#needs = needs;
    this.#context = /** @type {CanvasRenderingContext2D} */ (box.canvas.getContext("2d", { alpha: false }));
    this.#placeLabels = labelRenderer(needs);
    this.theme = box.theme;
    this.theme.changed = () => this.restyle();
    box.canvas.addEventListener("contextrestored", () => this.restyle(true), { signal });
    const observer = new view.ResizeObserver(([entry]) => this.fit(entry));
    observer.observe(box.field, "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? DEVICE_BOX : {});
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {boolean} isAway */
  setAway(isAway) {
    const { box, game } = this.#needs;
    if (isAway === this.isAway) return;
    this.isAway = isAway;
    if (!isAway) return this.fit();
    Object.assign(box.canvas, { width: 1, height: 1 });
    game.act((core) => core.dropPictures());
  }

  /** @param {ResizeObserverEntry} [entry] */
  fit(entry) {
    if (this.isAway) return;
    const { box, game } = this.#needs;
    const width = entry?.contentRect.width ?? box.field.clientWidth;
    const height = entry?.contentRect.height ?? box.field.clientHeight;
    const exact = entry?.devicePixelContentBoxSize?.[0];
    const across = toDevice(width, exact?.inlineSize);
    const down = toDevice(height, exact?.blockSize);
    const coarseness = Math.ceil(Math.sqrt((across * down) / (devicePixelRatio > 2 ? MOST_FINE_PIXELS : MOST_PIXELS)));
    const fixed = HAS_OWN_FRAME ? game.read((core) => core.frameSize(across, down)) : undefined;
    const columns = fixed?.width ?? Math.ceil(across / coarseness);
    const rows = fixed?.height ?? Math.ceil(down / coarseness);
    const zoom = fixed ? Math.min(across / columns, down / rows) : coarseness;
    const resized = box.canvas.width !== columns || box.canvas.height !== rows;
    if (resized) Object.assign(box.canvas, { width: columns, height: rows });
    this.#ratio = devicePixelRatio / zoom;
    if (fixed) styled(box.field, { display: "flex", alignItems: "center", justifyContent: "center" });
    box.picture.style.setProperty("--shape", String(columns / rows));
    styled(box.picture, {
      width: `${columns / this.#ratio}px`,
      height: `${rows / this.#ratio}px`,
      // Hard pixels at a small uneven zoom would make sprites shimmer.
      imageRendering: HAS_OWN_FRAME && zoom % 1 && zoom < 2.5 ? "auto" : "pixelated",
    });
    this.restyle(resized);
  }

  /** Draws anew if the look has changed, or if the canvas has lost its pixels. */
  restyle(wiped = false) {
    if (this.isAway) return;
    const { theme } = this;
    theme.refresh();
    const ground = this.#needs.box.isFigure ? theme.ground : undefined;
    const look = { isDark: theme.isDark, isCalm: theme.isCalm, ratio: this.#ratio, ground, colours: theme.colours() };
    if (!wiped && this.#look === JSON.stringify(look)) return;
    this.#look = JSON.stringify(look);
    this.#needs.game.act((core) => {
      core.restyle(look);
      this.draw();
    });
  }

  draw() {
    if (this.isAway) return;
    const { width, height } = this.#context.canvas;
    const { game } = this.#needs;
    // Another game may have another field.
    const fixed = HAS_OWN_FRAME && game.read((core) => core.frameSize(width, height));
    if (fixed && (fixed.width !== width || fixed.height !== height)) return this.fit();
    game.read((core) => core.draw(this.#context, width, height));
    this.#needs.box.poster.remove();
    this.#placeLabels();
  }
}

/** @type {ResizeObserverOptions} */
const DEVICE_BOX = { box: "device-pixel-content-box" };

/**
 * @param {number} length in CSS pixels; 0 in a hidden box, which still gets a first draw
 * @param {number} [exact] the browser's own count, which ignores an emulated pixel ratio
 */
function toDevice(length, exact) {
  const estimate = (length || HIDDEN_SIDE) * devicePixelRatio;
  return exact !== undefined && Math.abs(exact - estimate) < 1.5 ? exact : Math.ceil(estimate);
}
