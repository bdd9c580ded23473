// The shell's own screens, the same for every game: menu, help, share, open and export.

import { offeredActions } from "./bars.js";
import { copyable } from "./copyable.js";
import { button, h } from "./dom.js";
import { copy, download, pickFile } from "./files.js";
import { typedIn } from "./forms.js";
import { helpScreen } from "./help.js";
import * as icons from "./icons.js";
import { elementSnippet, shareLink } from "./links.js";

/** @import { ChromeNeeds } from "./chrome.js" */
/** @import { Messages } from "./messages.js" */
/** @import { Sheet } from "./sheet.js" */

export class Screens {
  #needs;
  #sheet;
  #messages;

  /**
   * @param {Pick<ChromeNeeds, "host" | "box" | "game" | "controls" | "keymap" | "speaker">} needs
   * @param {Sheet} sheet
   * @param {Messages} messages
   */
  constructor(needs, sheet, messages) {
    this.#needs = needs;
    this.#sheet = sheet;
    this.#messages = messages;
  }

  menu() {
    const { game, controls, speaker } = this.#needs;
    const { about } = game;
    /**
     * @param {string} label
     * @param {string | null} path
     * @param {() => unknown} work
     */
    const item = (label, path, work) => button(label, () => this.#sheet.run(work), {}, path);
    /** @param {string} name */
    const command = (name) => () => controls.command(name);
    const actions = offeredActions(game).filter(({ place }) => place === "menu" || place === "bar");
    const own = actions.map(({ label, icon, name }) => item(label, icon, command(name)));
    const common = [
      item("Restart", icons.RESTART, command("restart")),
      about.options.length > 0 && item("Options", icons.OPTIONS, command("options")),
      about.content && item(`Open ${about.content.noun}`, icons.OPEN, () => this.open()),
      item("Share", icons.SHARE, () => this.share()),
      about.recorded && item("Best scores", icons.TROPHY, command("records")),
      speaker.isOn
        ? item("Mute", icons.SOUND, () => this.toggleSound())
        : item("Turn sound on", icons.MUTED, () => this.toggleSound()),
      document.fullscreenEnabled && item("Full screen", icons.EXPAND, () => this.toggleFullscreen()),
      item("Help and keys", icons.HELP, () => this.help()),
    ];
    this.#sheet.show({
      title: about.title,
      body: [own.length > 0 && h("div", "menu", ...own), h("div", "menu", ...common)],
    });
  }

  toggleSound() {
    const { game, speaker } = this.#needs;
    game.act(() => speaker.toggle());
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
    const { host, game } = this.#needs;
    const { id } = game.about;
    game.act((core) => {
      const shared = core.share();
      const link = shareLink(host, shared);
      const snippet = elementSnippet(id, { shared, "share-url": `${id}.html` });
      this.#sheet.show({
        title: "Share",
        body: [
          link ? copyable("Link", link) : copyable("Shared text", shared),
          !link && h("p", {}, `To open it, paste it into any copy of ${game.about.title}.`),
          copyable("For a web page", snippet, 3),
        ],
      });
    });
  }

  open() {
    const { box, game, controls } = this.#needs;
    // The sheet has shown the refusal already.
    const load = (/** @type {string | File} */ source) => controls.load(source).catch(() => {});
    const label = "Paste or type it here, or drop a file on the game";
    const field = h("textarea", { class: "entry", rows: 6, placeholder: label, "aria-label": label });
    const loadTyped = () => {
      this.#sheet.markSent();
      load(field.value);
    };
    this.#sheet.show({
      title: `Open ${game.about.content?.noun}`,
      body: [field],
      typed: [typedIn("text", field)],
      buttons: [
        button("Choose a file", () => pickFile(box.root, load)),
        button("Open", loadTyped, { class: "primary" }),
      ],
    });
  }

  /**
   * @param {string} fileName
   * @param {string} text
   */
  exported(fileName, text) {
    const save = button("Download", () => download(fileName, text), { class: "primary" });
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
