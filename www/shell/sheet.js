// The screen that covers the box for a menu, a form or a question. It traps no focus: Tab still leaves the game.

import { button, fill, h, showIcon } from "./dom.js";
import { CLOSE } from "./icons.js";
import { renderButton, renderParts } from "./parts.js";

/** @import { Button, Panel } from "../types" */
/** @import { Cabinet } from "./cabinet.js" */
/** @import { Child } from "./dom.js" */

export class Sheet {
  #cabinet;
  #layer = h("div", "layer");
  #error = h("p", { class: "error", role: "alert" });
  /** Counts what has been shown, to tell whether a button's command showed something new. */
  #shown = 0;
  /** A game that needs no reflexes goes on by itself when the sheet closes. */
  #resumes = false;
  /** @type {IntersectionObserver | undefined} */
  #thumbnails;
  isOpen = false;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    this.#layer.addEventListener("click", (event) => event.target === this.#layer && this.dismiss());
    cabinet.box.root.append(this.#layer);
    cabinet.signal.addEventListener("abort", () => this.#thumbnails?.disconnect());
  }

  /**
   * @param {string} title
   * @param {Child[]} body
   * @param {HTMLElement[]} buttons
   */
  show(title, body, buttons = []) {
    const cabinet = this.#cabinet;
    const hadFocus = cabinet.box.hasFocus;
    this.#resumes ||= cabinet.phase === "playing" && !cabinet.about.recorded;
    this.#shown++;
    const sheet = h(
      "div",
      { class: "sheet", role: "dialog", "aria-label": title, tabindex: -1 },
      h(
        "div",
        "title",
        h("b", {}, title),
        showIcon(
          button("", () => this.dismiss()),
          "Close",
          CLOSE,
        ),
      ),
      h("div", { class: "body", tabindex: 0, role: "group", "aria-label": title }, ...body),
      fill(this.#error),
      buttons.length > 0 && h("div", "buttons", ...buttons),
    );
    fill(this.#layer, sheet);
    cabinet.chrome.hush();
    /** @type {HTMLElement | null} */
    const current = sheet.querySelector(".gallery [aria-pressed=true]");
    const first =
      current ?? sheet.querySelector(".body :is(button, input, select, textarea)") ?? sheet.querySelector(".primary");
    if (current) sheet.children[1].scrollTop = current.offsetTop - 120;
    // A text field would call up a phone's keyboard unasked.
    if (hadFocus)
      /** @type {HTMLElement} */ (first?.matches("button:enabled") ? first : sheet).focus({ preventScroll: true });
    this.#setOpen(true);
    cabinet.keyboard.releaseAll();
    cabinet.pause();
  }

  /** @param {Panel} panel */
  showPanel({ title, parts, buttons }) {
    /** @param {Button} pressed */
    const press = ({ command, arg, submits }) =>
      this.run(() => command && this.#cabinet.command(command, submits ? read() : arg));
    const { nodes, read, thumbnails } = renderParts(this.#cabinet, parts, press);
    this.#thumbnails?.disconnect();
    this.#thumbnails = thumbnails;
    this.show(
      title,
      nodes,
      buttons.map((each) => renderButton(each, press)),
    );
    const submit = buttons.find((each) => each.submits && each.primary) ?? buttons.find((each) => each.submits);
    // There is no <form> to do this: a sandboxed frame may not submit one.
    /** @type {HTMLElement} */ (this.#layer.firstChild).onkeydown = (event) => {
      if (!submit || event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      event.stopPropagation();
      press(submit);
    };
  }

  /**
   * Does a button's work, and closes unless that failed or showed another screen.
   * @param {() => unknown} work
   */
  run(work) {
    const shown = this.#shown;
    const resumes = this.#resumes;
    this.#resumes = false;
    if (resumes) this.#cabinet.play();
    work();
    if (shown === this.#shown) this.close();
  }

  /** @param {string} message */
  showError(message) {
    this.#shown++;
    this.#resumes ||= this.#cabinet.phase === "playing";
    this.#cabinet.pause();
    fill(this.#error, message);
  }

  dismiss() {
    this.run(() => {});
  }

  close() {
    this.#resumes = false;
    this.#setOpen(false);
    this.#thumbnails?.disconnect();
    this.#cabinet.box.refill(this.#layer);
  }

  /** @param {number} by */
  moveFocus(by) {
    const buttons = /** @type {HTMLElement[]} */ ([...this.#layer.querySelectorAll("button:enabled")]);
    const index = buttons.findIndex((each) => each === this.#cabinet.box.focused);
    buttons.at((index + by) % buttons.length)?.focus();
  }

  activate() {
    this.#cabinet.box.focused?.click();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    const { stage, bar } = this.#cabinet.box;
    this.isOpen = stage.inert = bar.inert = isOpen;
  }
}
