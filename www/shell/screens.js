// The shell's own screens, the same for every game: menu, help, share, open and export.

import { copyable } from "./copyable.js";
import { button, h } from "./dom.js";
import { download, pickFile } from "./files.js";
import * as icons from "./icons.js";
import { elementSnippet } from "./links.js";

/** @import { Action } from "../types" */
/** @import { Cabinet } from "./cabinet.js" */

export class Screens {
  #cabinet;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
  }

  get #sheet() {
    return this.#cabinet.chrome.sheet;
  }

  menu() {
    const cabinet = this.#cabinet;
    const { about, speaker } = cabinet;
    const item = (/** @type {string} */ label, /** @type {string | null} */ path, /** @type {() => unknown} */ work) =>
      button(label, () => this.#sheet.run(work), {}, path);
    const command = (/** @type {string} */ name) => () => cabinet.command(name);
    const actions = about.actions.filter(
      ({ place }, index) => (place === "menu" || place === "bar") && cabinet.screen.offered[index],
    );
    this.#sheet.show(about.title, [
      actions.length > 0 &&
        h("div", "menu", ...actions.map(({ label, icon, name }) => item(label, icon, command(name)))),
      h(
        "div",
        "menu",
        item("Restart", icons.RESTART, command("restart")),
        about.options.length > 0 && item("Options", icons.OPTIONS, command("options")),
        about.content && item(`Open ${about.content.noun}`, icons.OPEN, () => this.open()),
        item("Share", icons.SHARE, () => this.share()),
        about.recorded && item("Best scores", icons.TROPHY, command("records")),
        item(speaker.isOn ? "Mute" : "Turn sound on", speaker.isOn ? icons.SOUND : icons.MUTED, () =>
          this.toggleSound(),
        ),
        document.fullscreenEnabled && item("Full screen", icons.EXPAND, () => this.toggleFullscreen()),
        item("Help and keys", icons.HELP, () => this.help()),
      ),
    ]);
  }

  toggleSound() {
    this.#cabinet.speaker.toggle();
    this.#cabinet.chrome.update();
  }

  toggleFullscreen() {
    const { host, chrome } = this.#cabinet;
    const change = host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen();
    change.catch(() => chrome.say("This page does not allow full screen"));
  }

  help() {
    const { about, keyboard } = this.#cabinet;
    const caps = (/** @type {string[]} */ keys) => [...new Set(keys.map(keyboard.label))].map((cap) => h("kbd", {}, cap));
    const actions = about.actions.filter((action) => action.keys);
    const cells = actions.map(() => h("td"));
    const showKeys = () =>
      actions.forEach((action, index) => cells[index].replaceChildren(...caps(keyboard.keysOf(action))));

    /** @param {Action} action */
    const rebinder = (action) => {
      const stop = () => Object.assign(change, { textContent: "Change", onkeydown: null });
      /** @param {KeyboardEvent} event */
      const take = (event) => {
        if (event.key === "Tab" || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        event.stopPropagation();
        if (event.key !== "Escape") keyboard.rebind(action, event);
        stop();
        showKeys();
      };
      const listen = () => Object.assign(change, { textContent: "Press a key", onkeydown: take }).focus();
      /** @type {HTMLButtonElement} */
      const change = button("Change", listen, { onblur: stop, title: `Change the key for ${action.label}` });
      return change;
    };

    const row = (/** @type {string} */ label, /** @type {Node[]} */ ...rest) =>
      h("tr", {}, h("td", {}, label), ...rest);
    const fixed = Object.entries({ Play: "Enter", Pause: "Escape", Help: "?", "Leave the game": "Tab" });
    showKeys();
    this.#sheet.show(`How to play ${about.title}`, [
      ...about.help.map((text) => h("p", {}, text)),
      h(
        "table",
        {},
        ...Object.entries({ Mouse: about.mouseHint, Touch: about.touchHint }).map(
          ([label, hint]) => hint && row(label, h("td", { colspan: 2 }, hint)),
        ),
        ...actions.map((action, index) => row(action.label, cells[index], h("td", {}, rebinder(action)))),
        ...fixed.map(([label, key]) => row(label, h("td", { colspan: 2 }, ...caps([key])))),
      ),
      button("Reset the keys", () => {
        keyboard.rebind();
        showKeys();
      }),
    ]);
  }

  share() {
    const { host, about } = this.#cabinet;
    this.#cabinet.act((core) => {
      const shared = core.share();
      const page =
        host.getAttribute("share-url") ?? (host.hasAttribute("fill-page") ? location.href.split("#")[0] : "");
      const url = page && URL.canParse(page, location.href) && new URL(page, location.href);
      if (url) url.hash += `${url.hash ? "&" : ""}shared=${shared}`;
      this.#sheet.show("Share", [
        url ? copyable("Link", url.href) : copyable("Shared text", shared),
        copyable("For a web page", elementSnippet(about.id, { shared }), 3),
      ]);
    });
  }

  open() {
    const cabinet = this.#cabinet;
    const load = (/** @type {string | File} */ source) => cabinet.load(source).catch(() => {});
    const label = "Paste or type it here, or drop a file on the game";
    const field = h("textarea", { rows: 6, placeholder: label, "aria-label": label, spellcheck: "false", wrap: "off" });
    this.#sheet.show(
      `Open ${cabinet.about.content?.noun}`,
      [field],
      [button("Choose a file", () => pickFile(load)), button("Open", () => load(field.value), { class: "primary" })],
    );
  }

  /**
   * @param {string} fileName
   * @param {string} text
   */
  exported(fileName, text) {
    this.#sheet.show(
      "Export",
      [copyable(fileName, text, 6)],
      [button("Download", () => download(fileName, text), { class: "primary" })],
    );
  }
}
