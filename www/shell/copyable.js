// A text in a field of its own, with a button that copies it. Where the clipboard refuses, the text is still there.

import { button, h } from "./dom.js";
import { copy } from "./files.js";

/** In characters. A field takes seconds to lay out megabytes, so a longer text shows only its start. */
const MOST_SHOWN = 30_000;

/**
 * @param {string} label
 * @param {string} text
 */
export function copyable(label, text, rows = 1) {
  const field = h("textarea", { class: "entry", readonly: true, rows, wrap: rows < 3 && "off", "aria-label": label });
  const isLong = text.length > MOST_SHOWN;
  field.value = isLong ? `${text.slice(0, MOST_SHOWN)}…` : text;
  field.addEventListener("focus", () => field.select());
  // Copying all of the field by hand gives all of the text. This needs no permission.
  field.addEventListener("copy", (event) => {
    if (!isLong || field.selectionEnd - field.selectionStart < field.value.length) return;
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  });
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

/**
 * If the clipboard refuses, that replaces whatever the game has said meanwhile.
 * @param {string} text
 * @param {import("./sheet.js").Sheet} sheet
 * @param {import("./messages.js").Messages} messages
 */
export async function copyForGame(text, sheet, messages) {
  if (await copy(text)) return;
  const run = () => sheet.show({ title: "Copy it by hand", body: [copyable("Text", text, 6)] });
  messages.say("The browser refused the clipboard", { choice: { label: "Show the text", run }, isError: true });
}
