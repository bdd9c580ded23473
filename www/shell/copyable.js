// A text in a field of its own, with a button that copies it. Where the clipboard refuses, the text is still there.

import { button, h } from "./dom.js";
import { copy } from "./files.js";

/**
 * @param {string} label
 * @param {string} text
 */
export function copyable(label, text, rows = 2) {
  const field = h("textarea", { class: "entry", readonly: true, rows, "aria-label": label }, text);
  field.addEventListener("focus", () => field.select());
  const copier = button(
    "Copy",
    async () => {
      const isCopied = await copy(text);
      copier.textContent = isCopied ? "Copied" : "Copy it by hand";
      if (!isCopied) field.focus();
    },
    { "aria-live": "polite" },
  );
  return h("div", "copyable", h("span", "caption", label), copier, field);
}
