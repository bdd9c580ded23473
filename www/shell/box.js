// The element's skeleton. It has its final size before any wasm runs, so the page never shifts.

import { button, fill, h } from "./dom.js";

export class Box {
  canvas = h("canvas", { width: 1, height: 1, "aria-hidden": "true" });
  toolbar = h("div", { class: "toolbar", role: "group", "aria-label": "Tools", hidden: true });
  /** What lies over the playfield: the start, pause and ending cards. */
  card = h("div", "overlay");
  bar = h("div", "bar");
  #shadow;

  /**
   * @param {ShadowRoot} shadow
   * @param {string} title
   */
  constructor(shadow, title) {
    this.#shadow = shadow;
    const label = `${title} playfield. Enter plays, Escape pauses, question mark opens help`;
    this.field = h("div", { class: "field", tabindex: 0, role: "application", "aria-label": label }, this.canvas);
    this.view = h("div", "view", this.field, this.card);
    this.stage = h("div", "stage", this.toolbar, this.view);
    this.root = h(
      "div",
      { class: "box", role: "group", "aria-label": title, lang: "en", tabindex: -1 },
      this.stage,
      this.bar,
    );
    fill(shadow, h("div", "frame", this.root));
  }

  get focused() {
    return /** @type {HTMLElement | null} */ (this.#shadow.activeElement);
  }

  get hasFocus() {
    return !!this.focused;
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
   * @param {string} message
   * @param {() => void} [restart]
   */
  showFailure(message, restart) {
    const text = h("p", { role: "alert" }, message);
    this.root.classList.add("failed");
    fill(
      this.card,
      h("div", { class: "card", tabindex: 0 }, text, restart && button("Restart", restart, { class: "primary" })),
    );
  }
}
