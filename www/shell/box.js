// The element's skeleton. It has its final size before any wasm runs, so the page never shifts.

import { hasScrub, isFigure } from "./attributes.js";
import { button, fill, h, set } from "./dom.js";
import { FIGURE_STYLES, sheetFor, STYLES } from "./styles.js";
import { Theme } from "./theme.js";

export class Box {
  #makeTheme;
  /** @type {Theme | undefined} */
  #theme;
  canvas = h("canvas", { width: 1, height: 1 });
  /** The canvas, with the page's labels over it. */
  picture = h("div", "picture", this.canvas);
  poster = h("img", { alt: "", loading: "lazy" });
  field = h("div", "field", this.picture, this.poster);
  /** A part of the playfield for each of several players at one touch screen. */
  zones = h("div", "zones");
  toolbar = h("div", { class: "toolbar", role: "group", "aria-label": "Tools", hidden: true });
  /** What lies over the playfield: the start, pause and ending cards. */
  card = h("div", "overlay");
  view = h("div", "view", this.field, this.card);
  stage = h("div", "stage", this.toolbar, this.view);
  bar = h("div", "bar");
  root = h("div", { class: "box", lang: "en" }, this.stage, this.bar);

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} shadow
   * @param {string} title
   * @param {AbortSignal} signal
   */
  constructor(host, shadow, title, signal) {
    this.shadow = shadow;
    this.isFigure = isFigure(host);
    this.hasScrub = hasScrub(host);
    if (this.isFigure) {
      set(this.canvas, { role: "img", "aria-label": title });
      this.bar.classList.toggle("scrub", this.hasScrub);
    } else {
      const label = `${title} playfield. Enter plays, Escape pauses, question mark opens help`;
      set(this.canvas, { "aria-hidden": "true" });
      set(this.field, { tabindex: 0, role: "application", "aria-label": label });
      set(this.root, { role: "group", "aria-label": title, tabindex: -1 });
    }
    const frame = h("div", "frame", this.root);
    shadow.adoptedStyleSheets = (this.isFigure ? [STYLES, FIGURE_STYLES] : [STYLES]).map((css) => sheetFor(host, css));
    fill(shadow, frame);
    this.#makeTheme = () => new Theme(host, frame, signal);
  }

  /** Made when it is first wanted, since most figures of a long page wait far from the screen. */
  get theme() {
    return (this.#theme ??= this.#makeTheme());
  }

  get focused() {
    const focused = /** @type {HTMLElement | null} */ (this.shadow.activeElement);
    return this.root.contains(focused) ? focused : null;
  }

  get hasFocus() {
    return !!this.focused;
  }

  /** Takes on the page's theme, now and as it changes, until a display does that. */
  followTheme() {
    this.theme.changed = () => this.theme.refresh();
    this.theme.refresh();
  }

  /** The player uses a finger, so a text field with the focus would call up a keyboard. */
  get isTouched() {
    return this.root.classList.contains("touched") || matchMedia("(pointer: coarse)").matches;
  }

  /** Gives the keys to the playfield, or to the sheet that covers it. */
  focus() {
    /** @type {HTMLElement} */
    const target = this.root.querySelector("[role=dialog]") ?? this.field;
    target.focus({ preventScroll: true });
  }

  /**
   * Replaces a part's children. The focus, if it was among them, goes to the playfield and is not lost to the page.
   * @param {Element} part
   * @param {import("./dom.js").Child[]} children
   */
  refill(part, ...children) {
    if (part.contains(this.focused)) this.focus();
    fill(part, ...children);
  }

  /**
   * Hides or shows a part, with the same care for the focus.
   * @param {HTMLElement} part
   * @param {boolean} isHidden
   */
  setHidden(part, isHidden) {
    if (isHidden && part.contains(this.focused)) this.focus();
    part.hidden = isHidden;
  }

  /**
   * Shows a message over the picture, which in a box too small for words is a mark with a tooltip.
   * @param {string} message
   * @param {() => void} [restart]
   */
  showError(message, restart) {
    const text = h("p", { role: "alert" }, message);
    const again = restart && button("Restart", restart, { class: "primary" });
    fill(this.card, h("div", { class: "card fault", tabindex: 0, title: message }, text, again));
  }

  /**
   * As `showError`, where there is no game.
   * @param {string} message
   * @param {() => void} [restart]
   */
  showFailure(message, restart) {
    this.followTheme();
    this.root.classList.add("failed");
    this.showError(message, restart);
  }
}
