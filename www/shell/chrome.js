// Keeps the HTML around the canvas in step with the game, and delivers the game's notices.

import { barRenderer, touchRenderer } from "./bars.js";
import { cardRenderer } from "./cards.js";
import { copyForGame } from "./copyable.js";
import { button, fill, h, onChange, set } from "./dom.js";
import { Messages } from "./messages.js";
import { Panels } from "./panels.js";
import { renderPart } from "./parts.js";
import { Screens } from "./screens.js";
import { Sheet } from "./sheet.js";
import { thumbsRenderer } from "./thumbs.js";
import { Toolbar } from "./toolbar.js";

/** @import { Button, Notice, Panel } from "../types" */
/** @import { Choice } from "./messages.js" */
/**
 * @typedef {object} ChromeNeeds
 * @property {HTMLElement} host
 * @property {import("./box.js").Box} box
 * @property {AbortSignal} signal
 * @property {import("./game.js").Game} game
 * @property {import("./controls.js").Controls} controls
 * @property {import("./keymap.js").Keymap} keymap
 * @property {import("./presses.js").Presses} presses
 * @property {import("./audio.js").Speaker} speaker
 * @property {import("./switches.js").Switches} switches
 * @property {(name: string, detail: unknown) => boolean} emit
 */

const PHASE_NAMES = { ready: "Ready", playing: "Playing", paused: "Paused", over: "Game over" };

export class Chrome {
  #emit;
  #controls;
  #panels;
  #renderers;

  /** @param {ChromeNeeds} needs */
  constructor(needs) {
    this.#emit = needs.emit;
    this.#controls = needs.controls;
    this.messages = new Messages(needs.box);
    this.sheet = new Sheet(needs, this.messages);
    this.screens = new Screens(needs, this.sheet, this.messages);
    this.#panels = new Panels(needs, this.sheet);
    const toolbar = new Toolbar(needs);
    this.#renderers = [
      barRenderer(needs, this.screens),
      () => toolbar.update(),
      touchRenderer(needs),
      HAS_STEERING ? thumbsRenderer(needs) : () => {},
      cardRenderer(needs, this.screens),
      HAS_INSET ? insetRenderer(needs) : () => {},
      progressRenderer(needs),
      cursorRenderer(needs),
      statusRenderer(needs, this.messages),
    ];
  }

  update() {
    for (const render of this.#renderers) render();
  }

  /** @param {string} message */
  showError(message) {
    if (this.sheet.isOpen) this.sheet.showError(message);
    else this.messages.say(message, { isError: true });
  }

  /** @param {Notice} notice */
  notify(notice) {
    switch (notice.type) {
      case "say":
        return this.messages.say(notice.text, { choice: notice.button ? this.#choiceOf(notice.button) : undefined });
      case "warn":
        return this.messages.showBanner(notice.text, []);
      case "panel":
        return this.#panels.show(notice.panel);
      case "closePanel":
        return this.sheet.close();
      case "export":
        return this.screens.exported(notice.name);
      case "pickFile":
        return this.screens.chooseFile();
      case "share":
        return this.screens.share();
    }
    if (!HAS_EDITING) return;
    if (notice.type === "hush") this.messages.clear();
    else if (notice.type === "copy") copyForGame(notice.text, this.sheet, this.messages);
    // The page may show a screen of its own for a snippet.
    else if (this.#emit("embed", null)) this.screens.share();
  }

  /**
   * @param {Button} button
   * @returns {Choice}
   */
  #choiceOf({ label, order }) {
    return { label, run: () => this.sheet.run(() => this.#controls.order(order)) };
  }
}

/** @param {Pick<ChromeNeeds, "box" | "game">} needs */
function cursorRenderer({ box, game }) {
  return () => {
    const { isEditing, cursor } = game.screen.controls;
    box.field.style.cursor = game.phase === "playing" || isEditing ? cursor : "";
  };
}

/**
 * Tells screen readers the phase and, while the game stands still, its figures. In play those would be stale at once.
 * @param {Pick<ChromeNeeds, "game" | "controls">} needs
 * @param {Messages} messages
 */
function statusRenderer({ game, controls }, messages) {
  const announce = onChange((/** @type {string} */ status) => messages.announce(status));
  let hasBegun = false;
  return () => {
    const { ending, stats, progress } = game.screen;
    // A page of games that have only loaded has nothing to say.
    hasBegun ||= game.phase !== "ready";
    if (!hasBegun || progress || controls.isAutoplaying) return;
    const figures = game.phase === "playing" ? [] : stats.map(({ label, value }) => `${label} ${value}`);
    announce([ending?.title ?? PHASE_NAMES[game.phase], ...figures].join(", "));
  };
}

/** @param {Pick<ChromeNeeds, "box" | "game">} needs */
function insetRenderer({ box, game }) {
  const inset = h("div", "inset");
  box.card.before(inset);
  const render = onChange((/** @type {Panel | null} */ panel) => {
    const parts = panel?.parts.map((part) => renderPart(part, () => {}).node) ?? [];
    fill(inset, panel?.title && h("b", {}, panel.title), ...parts);
    inset.classList.toggle("tabular", !!inset.querySelector("table"));
  });
  return () => render(game.screen.inset ?? null);
}

/** @param {Pick<ChromeNeeds, "box" | "game" | "controls">} needs */
function progressRenderer({ box, game, controls }) {
  const label = h("span");
  const meter = h("progress", { max: 1000, "aria-label": "Progress" });
  const cancel = button("Cancel", () => controls.cancel());
  const strip = h("div", { class: "progress", hidden: true }, label, meter, cancel);
  box.view.append(strip);
  return () => {
    const { progress } = game.screen;
    box.setHidden(strip, !progress);
    if (!progress) return;
    label.textContent = progress.label;
    set(meter, { value: progress.done });
    box.setHidden(cancel, !progress.canCancel);
  };
}
