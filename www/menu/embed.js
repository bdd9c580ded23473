// "Embed this": the game as it is set up now, as a snippet with a preview and the files to go with it.

import { copyable } from "../shell/copyable.js";
import { fill, h } from "../shell/dom.js";
import { renderForm } from "../shell/forms.js";
import { elementSnippet, escapeHtml, fragment } from "../shell/links.js";
import { createGame, showDialog } from "./page.js";

/** @import { ArcadeElement } from "../element" */
/** @import { Listing, Setting } from "../types" */

/**
 * @param {string} name
 * @param {string} label
 * @param {Setting["choices"]} choices the first is the default; none makes a checkbox
 * @returns {[Setting, string]}
 */
function field(name, label, ...choices) {
  const kind = choices.length ? "choice" : "toggle";
  return [{ name, label, kind, choices, range: [0, 0], default: "", shapesBox: false }, choices[0]?.[0] ?? "off"];
}

/**
 * @param {Listing} game
 * @param {Record<string, string>} attributes
 */
function frameSnippet({ id, title }, attributes) {
  const address = [`${id}.html`, fragment(attributes)].filter(Boolean).join("#");
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" width="100%" height="480" frameborder="0" loading="lazy" allow="fullscreen; gamepad; clipboard-write"></iframe>`;
}

/**
 * @param {Listing} game
 * @param {ArcadeElement} source
 */
export function showEmbedDialog(game, source) {
  const result = h("div", "result");
  const preview = h("div", "sample");
  const form = renderForm([
    field("form", "Form", ["element", "Element"], ["iframe", "Iframe"]),
    field("theme", "Theme", ["", "Automatic"], ["light", "Light"], ["dark", "Dark"]),
    field("controls", "Controls", ["", "Full"], ["minimal", "Minimal"], ["none", "None"]),
    field("autoplay", "Autoplay"),
  ]);
  const script = `${game.id}.js`;
  const page = `${game.id}.html`;
  const downloads = [script, page].map((name) => h("a", { href: name, download: name }, `Download ${name}`));

  function update() {
    const chosen = form.read();
    try {
      const attributes = source.embedAttributes();
      if (chosen.theme) attributes.theme = chosen.theme;
      if (chosen.controls) attributes.controls = chosen.controls;
      if (chosen.autoplay === "on") attributes.autoplay = "";
      const isFramed = chosen.form === "iframe";
      const linked = { ...attributes, "share-url": page };
      const snippet = isFramed ? frameSnippet(game, attributes) : elementSnippet(game.id, linked);
      const purpose = isFramed ? "" : " The second is the page that readers' Share links open.";
      fill(
        result,
        copyable("Paste this into your post", snippet, 6),
        h("p", {}, `Then put ${script} and ${page} beside the post, on your own site.${purpose}`),
        h("p", "row", ...downloads),
      );
      fill(preview, createGame(game.id, linked).element);
    } catch (error) {
      fill(result, h("p", { role: "alert" }, /** @type {Error} */ (error).message));
    }
  }

  source.pause();
  form.node.addEventListener("change", update);
  update();
  showDialog(`Embed ${game.title}`, h("div", "columns", h("div", {}, form.node, result), preview));
}
