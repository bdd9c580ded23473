// What a browser gets in place of a game if it is older than those in package.json's browserslist.

import { h } from "./dom.js";
import { emit } from "./events.js";

/** @import { Manifest } from "../types" */

const NEEDS = "needs a newer browser: Safari 16.4, Chrome 111, Firefox 115 or later";

/** Each test is of a feature that came with the oldest supported version of one browser. */
export function isBrowserTooOld() {
  const reachesSafari = "DecompressionStream" in window;
  const reachesChrome = CSS.supports("color", "color-mix(in srgb, red, blue)");
  const reachesFirefox = "toSorted" in Array.prototype;
  return !(reachesSafari && reachesChrome && reachesFirefox);
}

/**
 * Defines the game's element as a line of text. It fails as a game would.
 * @param {Manifest} manifest
 */
export function defineNotice({ id, title }) {
  const tag = `arcade-${id}`;
  if (customElements.get(tag)) return;
  const message = `${title} ${NEEDS}`;

  class Notice extends HTMLElement {
    ready = Promise.reject(Error(message));

    constructor() {
      super();
      this.ready.catch(() => {});
      this.attachShadow({ mode: "open" }).append(h("p", { role: "alert" }, message));
    }

    connectedCallback() {
      queueMicrotask(() => emit(this, "error", message));
    }
  }

  customElements.define(tag, Notice);
}
