// Words for the player: a toast that fades, a banner that stays, and the same for screen readers.

import { button, h, iconButton } from "./dom.js";
import { CLOSE } from "./icons.js";

/** @import { Box } from "./box.js" */
/** @typedef {{ label: string, run: () => unknown }} Choice */

export class Messages {
  #box;
  #banner = h("div", "banner");
  #toast = h("div", "toast");
  #status = h("div", { class: "unseen", role: "status", "aria-live": "polite" });
  /** Over the playfield, unless a sheet has taken it in. */
  node = h("div", "messages", this.#banner, this.#toast);

  /** @param {Box} box */
  constructor(box) {
    this.#box = box;
    box.view.append(this.node);
    box.root.append(this.#status);
    this.#toast.addEventListener("animationend", () => this.clear());
  }

  /** @param {string} text for screen readers alone */
  announce(text) {
    this.#status.textContent = text;
  }

  /**
   * @param {string} text
   * @param {{ choice?: Choice, isError?: boolean }} [extras]
   */
  say(text, { choice, isError = false } = {}) {
    const message = h(
      "div",
      "message",
      h("p", { "aria-hidden": "true" }, text),
      choice && h("div", "buttons", this.#answer(choice, this.#toast)),
    );
    message.classList.toggle("error", isError);
    message.classList.toggle("answerable", !!choice);
    this.#box.refill(this.#toast, message);
    this.announce(text);
  }

  /** Takes the toast away. */
  clear() {
    this.#box.refill(this.#toast);
  }

  /**
   * Shows a message that stays until it is answered or dismissed. It takes no focus.
   * @param {string} text
   * @param {Choice[]} choices
   */
  showBanner(text, choices) {
    const answers = choices.map((choice) => this.#answer(choice, this.#banner));
    const close = iconButton("Dismiss", CLOSE, () => this.hideBanner());
    const words = h("p", { role: "alert" }, text);
    this.#box.refill(this.#banner, h("div", "message", words, h("div", "buttons", ...answers, close)));
  }

  hideBanner() {
    this.#box.refill(this.#banner);
  }

  /**
   * @param {Choice} choice
   * @param {Element} holder emptied first, since the choice may put a new message there
   */
  #answer({ label, run }, holder) {
    return button(label, () => {
      this.#box.refill(holder);
      run();
    });
  }
}
