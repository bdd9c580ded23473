// The shell's own screens, the same for every game: menu, help, share and export.

import { offeredActions } from "./bars.js";
import { copyable } from "./copyable.js";
import { button, h } from "./dom.js";
import { download, pickFile } from "./files.js";
import { checkbox } from "./forms.js";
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
    const { box, game, controls, switches } = this.#needs;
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
    /**
     * @param {keyof States} name
     * @param {string} label
     */
    const tick = (name, label) => {
      const { input, node } = checkbox(label, switches.on[name]);
      input.addEventListener("input", () => this.flip({ [name]: input.checked }));
      return node;
    };
    const ticks = [
      tick("music", "Music"),
      tick("sound", "Sound effects"),
      box.isTouched && "vibrate" in navigator && tick("vibration", "Vibration"),
      HAS_STEERING && box.isTouched && tick("pad", "On-screen pad"),
    ];
    this.#sheet.show({
      title: about.title,
      body: [own.length > 0 && h("div", "menu", ...own), h("div", "menu", ...common), h("div", "form", ...ticks)],
    });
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
}
