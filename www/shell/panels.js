// Shows a game's panel in the sheet, and sends its buttons and fields back to the game.

import { renderButton, renderPart } from "./parts.js";

/** @import { Button, Panel } from "../types" */
/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Sheet } from "./sheet.js" */

export class Panels {
  #controls;
  #sheet;
  /** Draws each of a gallery's pictures as it scrolls into view. */
  #thumbnails;

  /**
   * @param {Pick<ChromeNeeds, "signal" | "game" | "controls">} needs
   * @param {Sheet} sheet
   */
  constructor({ signal, game, controls }, sheet) {
    this.#controls = controls;
    this.#sheet = sheet;
    this.#thumbnails = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting && entry.target.isConnected)) {
        this.#thumbnails.unobserve(target);
        paint(game, /** @type {HTMLCanvasElement} */ (target));
      }
    });
    signal.addEventListener("abort", () => this.#thumbnails.disconnect());
  }

  /** @param {Panel} panel */
  show({ title, parts, buttons }) {
    /** @param {Button} pressed */
    const press = ({ order, primary }) => {
      if (order === "close") return this.#sheet.dismiss();
      // Any button carries the fields, but only the main one is sure to use them.
      if (primary) this.#sheet.markSent();
      const fields = rendered.flatMap((part) => part.values?.() ?? []);
      const rows = rendered.flatMap((part) => part.rows?.() ?? []);
      this.#sheet.run(() => this.#controls.order(order, { fields, rows }));
    };
    const rendered = parts.map((part) => renderPart(part, press));
    const submit = buttons.find(({ primary, disabled }) => primary && !disabled);
    const node = this.#sheet.show({
      title,
      body: rendered.map((part) => part.node),
      buttons: buttons.map((each) => renderButton(each, press)),
      typed: rendered.flatMap(({ typed }) => typed ?? []),
      submit: submit && (() => press(submit)),
    });
    this.#thumbnails.disconnect();
    for (const canvas of node.querySelectorAll("canvas")) this.#thumbnails.observe(canvas);
  }
}

/**
 * @param {ChromeNeeds["game"]} game
 * @param {HTMLCanvasElement} canvas
 */
function paint(game, canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round((canvas.width * 3) / 4);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  game.act((core) => core.thumbnail(context, Number(canvas.dataset.picture), canvas.width, canvas.height), true);
}
