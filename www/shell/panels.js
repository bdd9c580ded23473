// Shows a game's panel in the sheet, and sends its buttons and fields back to the game.

import { renderButton, renderPart } from "./parts.js";
import { thumbnailPainter } from "./thumbnails.js";

/** @import { Button, Panel } from "../types" */
/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Sheet } from "./sheet.js" */

export class Panels {
  #controls;
  #sheet;
  #paintThumbnails;

  /**
   * @param {Pick<ChromeNeeds, "signal" | "game" | "controls">} needs
   * @param {Sheet} sheet
   */
  constructor(needs, sheet) {
    this.#controls = needs.controls;
    this.#sheet = sheet;
    this.#paintThumbnails = thumbnailPainter(needs);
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
    this.#paintThumbnails(node);
  }
}
