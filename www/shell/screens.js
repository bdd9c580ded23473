// The shell's own screens, the same for every game: menu, help, share and export.

import { offeredActions } from "./bars.js";
import { copyable } from "./copyable.js";
import { button, h, set } from "./dom.js";
import { copy, download, pickFile } from "./files.js";
import { helpScreen } from "./help.js";
import * as icons from "./icons.js";
import { shareScreen } from "./share.js";

/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Messages } from "./messages.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { States } from "./switches.js" */

export class Screens {
  #needs;
  #sheet;
  #messages;

  /**
   * @param {Pick<ChromeNeeds, "host" | "box" | "game" | "controls" | "keymap" | "speaker" | "switches">} needs
   * @param {Sheet} sheet
   * @param {Messages} messages
   */
  constructor(needs, sheet, messages) {
    this.#needs = needs;
    this.#sheet = sheet;
    this.#messages = messages;
  }

  menu() {
    const { box, game, controls } = this.#needs;
    const { about } = game;
    /**
     * @param {string} label
     * @param {string | null | undefined} path
     * @param {() => unknown} work
     */
    const item = (label, path, work) => button(label, () => this.#sheet.run(work), {}, path);
    const actions = offeredActions(game).filter(({ place }) => place !== "nowhere" && place !== "touch");
    const own = actions.map((action) => item(action.label, action.icon, () => controls.trigger(action)));
    const common = [
      item("Restart", icons.RESTART, () => controls.order({ engine: "restart" })),
      ...game.screen.menu.map(({ label, icon, order }) => item(label, icon, () => controls.order(order))),
      item("Share", icons.SHARE, () => this.share()),
      document.fullscreenEnabled && item("Full screen", icons.EXPAND, () => this.toggleFullscreen()),
      item("Help and keys", icons.HELP, () => this.help()),
    ];
    const switches = [
      this.#switch("music", "Music", icons.MUSIC),
      this.#switch("sound", "Sound effects", icons.SOUND),
      box.isTouched && "vibrate" in navigator && this.#switch("vibration", "Vibration", icons.PHONE),
      HAS_STEERING && box.isTouched && this.#switch("pad", "On-screen pad", icons.ARROWS),
    ];
    const groups = [own, common, switches].filter((group) => group.length > 0);
    this.#sheet.show({ title: about.title, body: groups.map((group) => h("div", "menu", ...group)) });
  }

  /** @param {Partial<States>} changes */
  flip(changes) {
    const { game, speaker, switches } = this.#needs;
    game.act(() => {
      switches.set(changes);
      speaker.unlock();
      speaker.play("chime");
    });
  }

  /**
   * It leaves the menu open, so that one sees it change.
   * @param {keyof States} name
   * @param {string} label
   * @param {string} path
   */
  #switch(name, label, path) {
    const { on } = this.#needs.switches;
    const flip = () => {
      this.flip({ [name]: !on[name] });
      set(node, { "aria-checked": String(on[name]) });
    };
    const node = button(label, flip, { role: "switch", "aria-label": label, "aria-checked": String(on[name]) }, path);
    return node;
  }

  toggleFullscreen() {
    const { host } = this.#needs;
    const change = host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen();
    change.catch(() => this.#messages.say("This page does not allow full screen"));
  }

  help() {
    this.#sheet.show(helpScreen(this.#needs, this.#messages));
  }

  share() {
    this.#needs.game.act((core) => this.#sheet.show(shareScreen(this.#needs, core)));
  }

  chooseFile() {
    const { box, controls } = this.#needs;
    this.#sheet.stay();
    // A refusal has been shown already.
    pickFile(box.root, (file) => controls.load(file).catch(() => {}));
  }

  /** @param {string} fileName */
  exported(fileName) {
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (this.#needs.game.read((core) => core.takeExport()));
    const text = new TextDecoder().decode(bytes);
    const save = button("Download", () => download(fileName, bytes), { class: "primary" });
    this.#sheet.show({ title: "Export", body: [copyable(fileName, text, 6)], buttons: [save] });
  }

  /**
   * Copies for the game. If the clipboard refuses, that replaces whatever the game has said meanwhile.
   * @param {string} text
   */
  async copy(text) {
    if (await copy(text)) return;
    const run = () => this.#sheet.show({ title: "Copy it by hand", body: [copyable("Text", text, 6)] });
    this.#messages.say("The browser refused the clipboard", { choice: { label: "Show the text", run }, isError: true });
  }
}
