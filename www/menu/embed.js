// "Embed this": the game as it is set up now, as a snippet with a preview and the files to go with it.

import { copyable } from "../shell/copyable.js";
import { button, fill, h, showIcon } from "../shell/dom.js";
import { renderForm } from "../shell/forms.js";
import { CLOSE } from "../shell/icons.js";
import { elementSnippet, escapeHtml, fragment } from "../shell/links.js";
import { createGame, find } from "./page.js";

/** @import { ArcadeElement } from "../element" */
/** @import { Listing, Setting } from "../types" */

/**
 * @param {string} label
 * @param {Setting["choices"]} choices the first is the default; none makes a checkbox
 * @returns {[Setting, string]}
 */
function field(label, ...choices) {
  const kind = choices.length ? "choice" : "toggle";
  return [
    { name: label, label, kind, choices, range: [0, 0], default: "", shapesBox: false },
    choices[0]?.[0] ?? "off",
  ];
}

/**
 * @param {Listing} game
 * @param {Record<string, string>} attributes
 */
function frameSnippet({ id, title }, attributes) {
  const address = [`${id}.html`, fragment(attributes)].filter(Boolean).join("#");
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" width="100%" height="480" frameborder="0" loading="lazy" allow="fullscreen; gamepad"></iframe>`;
}

/**
 * @param {Listing} game
 * @param {ArcadeElement} source
 */
export function showEmbedDialog(game, source) {
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
  const [result, preview] = [h("div", "result"), h("div", "sample")];
  const form = renderForm([
    field("Form", ["element", "Element"], ["iframe", "Iframe"]),
    field("Theme", ["", "Automatic"], ["light", "Light"], ["dark", "Dark"]),
    field("Controls", ["", "Full"], ["minimal", "Minimal"], ["none", "None"]),
    field("Autoplay"),
  ]);

  function update() {
    const [kind, theme, controls, autoplay] = form.read().split("\t");
    try {
      const chosen = {
        ...(theme && { theme }),
        ...(controls && { controls }),
        ...(autoplay === "on" && { autoplay: "" }),
      };
      const attributes = { ...source.embedAttributes(), ...chosen };
      const files = kind === "iframe" ? [`${game.id}.html`, `${game.id}.js`] : [`${game.id}.js`];
      fill(
        result,
        copyable(
          "Paste this into your post",
          kind === "iframe" ? frameSnippet(game, attributes) : elementSnippet(game.id, attributes),
          6,
        ),
        h("p", {}, `Then put ${files.join(" and ")} beside the post, on your own site.`),
        h("p", "row", ...files.map((name) => h("a", { href: name, download: name }, `Download ${name}`))),
      );
      fill(preview, createGame(game.id, attributes).element);
    } catch (error) {
      fill(result, h("p", { role: "alert" }, /** @type {Error} */ (error).message));
    }
  }

  source.pause();
  form.node.onchange = update;
  dialog.onclose = () => fill(dialog);
  const close = showIcon(
    button("", () => dialog.close()),
    "Close",
    CLOSE,
  );
  const title = h("h2", { id: "embed-title" }, `Embed ${game.title}`);
  fill(dialog, h("div", "title", title, close), h("div", "columns", h("div", {}, form.node, result), preview));
  update();
  dialog.showModal();
}
