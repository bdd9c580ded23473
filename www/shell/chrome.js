// Keeps the HTML around the canvas in step with the game, and delivers the game's notices.

import { barRenderer, toolbarRenderer, touchRenderer } from "./bars.js";
import { cardRenderer } from "./cards.js";
import { button, fill, h, onChange, set } from "./dom.js";
import { copy } from "./files.js";
import { renderParts } from "./parts.js";
import { Screens } from "./screens.js";
import { Sheet } from "./sheet.js";

/** @import { Notice, Panel } from "../types" */
/** @import { Cabinet } from "./cabinet.js" */

export class Chrome {
  #cabinet;
  #renderers;
  #toast = h("div", "toast");
  #status = h("div", { class: "unseen", role: "status", "aria-live": "polite" });

  /** @param {any} needs */
  constructor({ host, box, signal, game, controls, keymap, presses, speaker, emit }) {
    /** @type {any} */
    const cabinet = {
      ...{ host, box, signal, speaker, about: game.about, chrome: this, owner: { emit } },
      get phase() {
        return game.phase;
      },
      get screen() {
        return game.screen;
      },
      get isAutoplaying() {
        return controls.isAutoplaying;
      },
      get isSteered() {
        return controls.isSteered;
      },
      act: game.act.bind(game),
      ...Object.fromEntries(
        ["play", "pause", "begin", "command", "load"].map((name) => [name, controls[name].bind(controls)]),
      ),
      press: (action, down) => (down ? presses.press(action.name, action) : presses.release(action.name)),
      keyboard: {
        keysOf: (action) => keymap.keysOf(action),
        label: (key) => keymap.label(key),
        rebind: (action, event) => (action ? keymap.rebind(action, event) : keymap.reset()),
        releaseAll: () => presses.releaseAll(),
      },
    };
    this.#cabinet = cabinet;
    this.sheet = new Sheet(cabinet);
    this.screens = new Screens(cabinet);
    this.#renderers = [barRenderer, toolbarRenderer, touchRenderer, cardRenderer, insetRenderer, progressRenderer].map(
      (renderer) => renderer(cabinet),
    );
    cabinet.box.root.append(this.#toast, this.#status);
    this.#toast.onanimationend = () => this.hush();
  }

  update() {
    const { box, screen } = this.#cabinet;
    box.field.style.cursor = this.#cabinet.phase === "playing" || screen.editing ? screen.cursor : "";
    for (const render of this.#renderers) render();
  }

  /** Tells screen readers of a change of phase. */
  announce() {
    const { phase, screen, isAutoplaying } = this.#cabinet;
    const stats = screen.stats.map((stat) => stat.join(" "));
    const news = screen.ending?.title ?? phase[0].toUpperCase() + phase.slice(1);
    if (!isAutoplaying) this.#status.textContent = [news, ...stats].join(", ");
  }

  /** @param {string} message */
  say(message, tone = "") {
    fill(this.#toast, h("p", { class: tone, "aria-hidden": "true" }, message));
    this.#status.textContent = message;
  }

  /** @param {string} message */
  showBanner(message) {
    this.say(message, "error");
  }

  hideBanner() {
    this.hush();
  }

  hush() {
    fill(this.#toast);
  }

  /** @param {string} message */
  showError(message) {
    if (this.sheet.isOpen) this.sheet.showError(message);
    else this.say(message, "error");
  }

  /** @param {Notice} notice */
  notify(notice) {
    if ("say" in notice) this.say(notice.say);
    else if ("panel" in notice) this.sheet.showPanel(notice.panel);
    else if ("export" in notice) this.screens.exported(...notice.export);
    else if ("copy" in notice) copy(notice.copy);
    else if (notice.screen === "open") this.screens.open();
    else if (notice.screen === "share" || this.#cabinet.owner.emit("embed", null)) this.screens.share();
  }

  /** Does what the card's main button would. */
  proceed() {
    const cabinet = this.#cabinet;
    const next = !cabinet.isAutoplaying && cabinet.screen.ending?.next;
    if (next) cabinet.command(next.command, next.arg);
    else cabinet.begin();
  }

  toggle() {
    if (this.#cabinet.phase === "playing") this.#cabinet.pause();
    else this.proceed();
  }
}

/** @param {Cabinet} cabinet */
function insetRenderer(cabinet) {
  const inset = h("div", "inset");
  cabinet.box.card.before(inset);
  const render = onChange((/** @type {Panel | null} */ panel) => {
    const title = panel?.title && h("b", {}, panel.title);
    fill(inset, title, ...(panel ? renderParts(cabinet, panel.parts).nodes : []));
  });
  return () => render(cabinet.screen.inset);
}

/** @param {Cabinet} cabinet */
function progressRenderer(cabinet) {
  const [label, meter] = [h("span"), h("progress", { max: 1000, "aria-label": "Progress" })];
  const strip = h(
    "div",
    { class: "progress", hidden: true },
    label,
    meter,
    button("Cancel", () => cabinet.command("cancel")),
  );
  cabinet.box.view.append(strip);
  return () => {
    const { box, screen } = cabinet;
    if (!screen.progress && strip.contains(box.focused)) box.focus();
    strip.hidden = !screen.progress;
    if (!screen.progress) return;
    label.textContent = screen.progress[0];
    set(meter, { value: screen.progress[1] });
  };
}
