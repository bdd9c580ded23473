// Takes dropped files and pasted text.

/** @import { Cabinet } from "./cabinet.js" */

/** @param {Cabinet} cabinet */
export function watchTransfers(cabinet) {
  const { about, box, signal } = cabinet;
  if (!about.content) return;

  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  const take = (event, transfer) => {
    const source = transfer?.files[0] ?? transfer?.getData("text/plain");
    const isTyping = /** @type {Element} */ (event.composedPath()[0]).matches?.("input, textarea");
    if (!source || (isTyping && typeof source === "string")) return;
    event.preventDefault();
    const paste = event.type === "paste" && about.actions.find((action) => action.name === "paste");
    if (paste && typeof source === "string") cabinet.command(paste.name, source);
    else cabinet.load(source).catch(() => {});
  };
  box.root.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  box.root.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  // Where nothing editable has the focus, a paste may be aimed at the page's body.
  document.addEventListener("paste", (event) => box.hasFocus && take(event, event.clipboardData), { signal });
}
