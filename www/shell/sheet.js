// The screen that covers the box for a menu, a form or a question. It traps no focus: Tab still leaves the game.

import { button, fill, h, iconButton, watchSize } from "./dom.js";
import { Drafts } from "./drafts.js";
import { CLOSE } from "./icons.js";

/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Child } from "./dom.js" */
/** @import { Typed } from "./drafts.js" */
/** @import { Messages } from "./messages.js" */
/**
 * @typedef {object} Contents
 * @property {string} title
 * @property {Child[]} body
 * @property {import("./dom.js").Child[]} [buttons] along the foot
 * @property {Typed[]} [typed] the fields whose text is kept if the sheet closes unsent
 * @property {() => void} [submit] what Enter in a field does
 */

export class Sheet {
  #needs;
  #messages;
  #drafts = new Drafts();
  #layer = h("div", "layer");
  #error = h("p", { class: "error", role: "alert" });
  /** A button's work has shown another screen or an error, so the sheet stays. */
  #hasNews = false;
  /** A game that needs no reflexes goes on by itself when the sheet closes. */
  #resumes = false;
  isOpen = false;

  /**
   * @param {Pick<ChromeNeeds, "box" | "signal" | "game" | "controls" | "presses">} needs
   * @param {Messages} messages
   */
  constructor(needs, messages) {
    this.#needs = needs;
    this.#messages = messages;
    const layer = this.#layer;
    // A drag between the sheet and the backdrop ends in a click on the backdrop too, as when selecting text.
    let isOnBackdrop = false;
    layer.addEventListener("pointerdown", ({ target }) => (isOnBackdrop = target === layer));
    layer.addEventListener("pointerup", ({ target }) => (isOnBackdrop &&= target === layer));
    layer.addEventListener("click", ({ target }) => isOnBackdrop && target === layer && this.dismiss());
    layer.addEventListener("input", () => (this.#drafts.isSent = false));
    needs.box.root.append(layer);
    watchSize([needs.box.root], () => this.#fitTables(), needs.signal);
  }

  /**
   * @param {Contents} contents
   * @returns {HTMLElement} the sheet
   */
  show({ title, body, buttons = [], typed = [], submit }) {
    const { box, game, controls, presses } = this.#needs;
    const hadFocus = box.hasFocus;
    const previous = this.#layer.querySelector(".body");
    const keptScroll = previous?.getAttribute("aria-label") === title ? previous.scrollTop : undefined;
    this.#resumes ||= HAS_EDITING && game.phase === "playing";
    this.#hasNews = true;
    if (!this.isOpen) this.#messages.clear();
    this.#drafts.keep();
    const draftNote = this.#drafts.restore(title, typed) && this.#draftNote();

    const close = iconButton("Close", CLOSE, () => this.dismiss());
    const scroller = h("div", { class: "body", tabindex: 0, role: "group", "aria-label": title }, draftNote, ...body);
    const sheet = h(
      "div",
      { class: "sheet", role: "dialog", "aria-label": title, tabindex: -1 },
      h("div", "title", h("b", {}, title), close),
      scroller,
      this.#messages.node,
      fill(this.#error),
      buttons.length > 0 && h("div", "buttons", ...buttons),
    );
    sheet.classList.toggle("wide", !!scroller.querySelector(".gallery, .grid, .bars"));
    if (submit) submitOnEnter(sheet, submit);
    fill(this.#layer, sheet);
    this.#fitTables();

    /** @type {HTMLElement | null} */
    const current = sheet.querySelector(".gallery [aria-pressed=true]");
    const centred = current
      ? current.offsetTop - scroller.offsetTop - (scroller.clientHeight - current.offsetHeight) / 2
      : 0;
    scroller.scrollTop = keptScroll ?? centred;
    if (hadFocus) focusAndSelect(current ?? this.#firstControl(sheet), !draftNote);
    this.#setOpen(true);
    presses.releaseAll();
    controls.pause();
    return sheet;
  }

  /** Says that the fields' text is on its way to the game. Unless an error follows, it need not be kept. */
  markSent() {
    this.#drafts.isSent = true;
  }

  /**
   * Does a button's work, and closes unless that failed or showed another screen.
   * @param {() => unknown} work
   */
  run(work) {
    const resumes = this.#resumes;
    this.#resumes = false;
    this.#hasNews = false;
    this.#messages.clear();
    if (resumes) this.#needs.controls.play();
    work();
    if (!this.#hasNews) this.close();
  }

  /** Keeps the sheet open, though one of its buttons has been pressed. */
  stay() {
    if (!this.isOpen) return;
    const { game, controls } = this.#needs;
    this.#hasNews = true;
    this.#drafts.isSent = false;
    this.#resumes ||= game.phase === "playing";
    controls.pause();
  }

  /** @param {string} message */
  showError(message) {
    this.stay();
    fill(this.#error, message);
  }

  dismiss() {
    this.run(() => {});
  }

  close() {
    if (!this.isOpen) return;
    const { box, game } = this.#needs;
    this.#resumes = false;
    // Long work may yet refuse a pasted file, or be cancelled. A one-line field has been checked by now.
    if (game.isBusy && this.#layer.querySelector("textarea")) this.#drafts.isSent = false;
    this.#drafts.keep();
    this.#setOpen(false);
    if (this.#layer.contains(box.focused)) box.field.focus({ preventScroll: true });
    box.view.append(this.#messages.node);
    fill(this.#layer);
  }

  /** @param {number} by how many buttons on, or back, as a gamepad asks */
  moveFocus(by) {
    const buttons = /** @type {HTMLElement[]} */ ([...this.#layer.querySelectorAll("button:enabled")]);
    const index = buttons.findIndex((each) => each === this.#needs.box.focused);
    buttons.at((index + by) % buttons.length)?.focus();
  }

  activate() {
    this.#needs.box.focused?.click();
  }

  #draftNote() {
    const discard = button("Discard it", () => {
      this.#drafts.discard();
      this.#needs.box.focus();
      note.remove();
    });
    const note = h("div", "kept", "What you entered earlier is still here.", discard);
    return note;
  }

  /**
   * @param {HTMLElement} sheet
   * @returns {HTMLElement} a field to type in, or else the first button, or else the sheet itself
   */
  #firstControl(sheet) {
    /** @type {HTMLElement | null} */
    const first =
      sheet.querySelector(".body > :not(.kept) :is(button:enabled, input, select, textarea)") ??
      sheet.querySelector(".primary:enabled");
    // A field would call up a phone's keyboard unasked.
    return first && (first.matches("button") || !this.#needs.box.isTouched) ? first : sheet;
  }

  /** Stacks the cells of any table that is wider than the sheet. */
  #fitTables() {
    for (const table of this.#layer.querySelectorAll("table")) {
      const body = /** @type {HTMLElement} */ (table.parentElement);
      table.classList.remove("stacked");
      const room = parseFloat(getComputedStyle(body).gridTemplateColumns);
      table.classList.toggle("stacked", table.offsetWidth > Math.ceil(room));
    }
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    const { stage, bar } = this.#needs.box;
    this.isOpen = isOpen;
    stage.inert = isOpen;
    bar.inert = isOpen;
  }
}

/**
 * @param {HTMLElement} control
 * @param {boolean} mayReplace whether typing may take the place of a one-line field's text
 */
function focusAndSelect(control, mayReplace) {
  control.focus({ preventScroll: true });
  if (!(control instanceof HTMLInputElement)) return;
  if (mayReplace) control.select();
  else if (control.type === "text") control.setSelectionRange(control.value.length, control.value.length);
}

/**
 * There is no <form> to do this: a sandboxed frame may not submit one.
 * @param {HTMLElement} sheet
 * @param {() => void} submit
 */
function submitOnEnter(sheet, submit) {
  sheet.addEventListener("keydown", (event) => {
    const isInField = /** @type {Element} */ (event.target).matches("input:not([type=color])");
    if (event.key !== "Enter" || event.isComposing || !isInField) return;
    event.preventDefault();
    event.stopPropagation();
    submit();
  });
}
