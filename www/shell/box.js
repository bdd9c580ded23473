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
    fill(/** @type {any} */ (shadow), this.root);
  }

  get focused() {
    return /** @type {HTMLElement | null} */ (this.#shadow.activeElement);
  }

  get hasFocus() {
    return !!this.focused;
  }

  focus() {
    this.field.focus({ preventScroll: true });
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
