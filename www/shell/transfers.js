// Takes dropped files, and pasted text and links.

/**
 * @param {object} needs
 * @param {Window} needs.view
 * @param {Pick<import("./box.js").Box, "root" | "hasFocus">} needs.box
 * @param {Pick<import("./controls.js").Controls, "load" | "paste">} needs.controls
 * @param {Pick<import("./ownership.js").Ownership, "owner">} needs.ownership
 * @param {AbortSignal} needs.signal
 */
export function watchTransfers({ view, box, controls, ownership, signal }) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  const take = (event, transfer) => {
    const source = transfer?.files[0] ?? transfer?.getData("text/plain");
    const isTyping = /** @type {Element} */ (event.composedPath()[0]).matches?.("input:not([type=range]), textarea");
    if (!source || (isTyping && typeof source === "string")) return;
    event.preventDefault();
    event.stopPropagation();
    const isPaste = event.type === "paste" && typeof source === "string";
    const taking = isPaste ? controls.paste(source) : controls.load(source);
    // A refusal has been shown in the box.
    taking.catch(() => {});
  };
  box.root.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  box.root.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  /** @param {ClipboardEvent} event where nothing editable has the focus, it may be aimed at the page's body */
  const pasted = (event) => {
    const isAimedHere = box.hasFocus || view.document.activeElement === view.document.body;
    if (ownership.owner() !== "page" && isAimedHere) take(event, event.clipboardData);
  };
  view.document.addEventListener("paste", pasted, { signal, capture: true });
}
