// A game's tools, above the playfield. Those that don't fit fold away behind "More".

import { trimOf } from "./attributes.js";
import { holdButton, thenRefocus } from "./buttons.js";
import { button, fill, h, onChange, set, shed, showTool, watchSize } from "./dom.js";
import { FOLD, UNFOLD } from "./icons.js";

/** @import { Button } from "../types" */
/** @import { ChromeNeeds } from "./chrome.js" */
/** @typedef {Pick<ChromeNeeds, "host" | "box" | "signal" | "game" | "controls" | "presses">} Needs */
/** @typedef {{ node: HTMLElement, update(data: Button): void, release?: () => void }} Tool */

/** In CSS pixels, with the gap. */
const ROW_HEIGHT = 42;

export class Toolbar {
  #needs;
  /** @type {Tool[]} */
  #tools = [];
  #row = h("div", "tools");
  #more;
  #isUnfolded = false;

  /** @param {Needs} needs */
  constructor(needs) {
    const { box, signal } = needs;
    this.#needs = needs;
    this.#more = button(
      "",
      thenRefocus(box, () => this.#setUnfolded(!this.#isUnfolded)),
    );
    fill(box.toolbar, h("div", "tray", this.#row, this.#more));
    box.view.addEventListener("pointerdown", () => this.#setUnfolded(false), { capture: true });
    watchSize([box.stage], () => this.#fold(), signal);
  }

  update() {
    const { host, controls, game } = this.#needs;
    const isBare = trimOf(host) === "none" || controls.isAutoplaying;
    this.#render(isBare ? [] : game.screen.toolbar);
  }

  /** Tools are updated in place, so that a slider can be dragged and the focus stays put. */
  #render = onChange((/** @type {Button[]} */ buttons) => {
    const kinds = buttons.map(({ slider, icon, repeats }) => [!!slider, !!icon, repeats]);
    this.#rebuild(kinds, buttons);
    buttons.forEach((data, index) => this.#tools[index].update(data));
    this.#refold([kinds, buttons.map(({ label, pressed }) => [label, pressed])]);
  });

  #rebuild = onChange((/** @type {unknown} */ _kinds, /** @type {Button[]} */ buttons) => {
    const { box } = this.#needs;
    for (const tool of this.#tools) tool.release?.();
    this.#tools = buttons.map((data) => (data.slider ? slider(this.#needs, data) : pushButton(this.#needs, data)));
    box.refill(this.#row, ...this.#tools.map(({ node }) => node));
    box.setHidden(box.toolbar, buttons.length === 0);
    this.#isUnfolded = false;
  });

  /** @type {(looks: unknown) => void} */
  #refold = onChange(() => this.#fold());

  /** @param {boolean} isUnfolded */
  #setUnfolded(isUnfolded) {
    if (isUnfolded === this.#isUnfolded) return;
    this.#isUnfolded = isUnfolded;
    this.#fold();
  }

  #fold() {
    const { box } = this.#needs;
    const { toolbar, focused } = box;
    if (toolbar.hidden) return;
    const fits = () => this.#row.offsetHeight <= ROW_HEIGHT;
    const nodes = this.#tools.map(({ node }) => node);
    const showAll = () => nodes.forEach((node) => (node.hidden = false));

    toolbar.style.height = "";
    showAll();
    this.#more.hidden = true;
    if (fits()) {
      this.#isUnfolded = false;
    } else {
      this.#more.hidden = false;
      showTool(this.#more, "More", this.#isUnfolded ? FOLD : UNFOLD);
      shed(nodes.filter((node) => !node.matches(".primary, [aria-pressed=true]")).reverse(), fits);
    }
    if (this.#isUnfolded) {
      toolbar.style.height = `${toolbar.offsetHeight}px`;
      showAll();
    }
    toolbar.classList.toggle("unfolded", this.#isUnfolded);
    set(this.#more, { "aria-expanded": String(this.#isUnfolded) });
    if (toolbar.contains(focused) && focused?.closest("[hidden]")) box.focus();
  }
}

/**
 * @param {Needs} needs
 * @param {Button} data
 * @returns {Tool}
 */
function pushButton({ box, controls, presses }, data) {
  const held = data.repeats ? holdButton({ box, presses }, () => data) : undefined;
  const run = () => controls.order(data.order);
  const node = held?.node ?? button("", thenRefocus(box, run));
  // A button that is disabled or gone never hears of its release.
  const release = () => held?.release();
  return {
    node,
    release,
    update(next) {
      data = next;
      const { label, icon, primary, pressed, disabled } = next;
      if (disabled && node === box.focused) box.focus();
      if (disabled) release();
      set(node, { disabled, "aria-pressed": pressed?.toString() });
      node.classList.toggle("primary", primary);
      if (icon) showTool(node, label, icon);
      else if (node.textContent !== label) node.textContent = label;
    },
  };
}

/**
 * @param {Needs} needs
 * @param {Button} data
 * @returns {Tool}
 */
function slider({ box, controls }, data) {
  const input = h("input", { type: "range" });
  const caption = h("span");
  input.addEventListener("input", () => controls.order(data.order, { slider: input.valueAsNumber }));
  // In a game that is edited, the arrows are still needed for play.
  if (HAS_EDITING) input.addEventListener("pointerup", () => box.focus());
  return {
    node: h("label", "slider", input, caption),
    update(next) {
      data = next;
      caption.textContent = next.label;
      set(input, { max: next.slider?.most, disabled: next.disabled });
      input.valueAsNumber = next.slider?.value ?? 0;
    },
  };
}
