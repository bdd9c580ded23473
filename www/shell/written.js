// The text that an author wrote in a `<pre>`, whatever a blog engine or its theme has made of it.

import { namesContent } from "./attributes.js";

/** Copy buttons and line numbers. */
const FURNITURE = 'button, [aria-hidden=true], [class*="copy" i], [class*="lineno" i], .ln, [style*="user-select"]';

/**
 * @param {Node} node
 * @returns {string}
 */
function textIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeName === "BR") return "\n";
  const isFurniture = (/** @type {Node} */ child) => /** @type {Partial<Element>} */ (child).matches?.(FURNITURE);
  const text = [...node.childNodes].map((child) => (isFurniture(child) ? "" : textIn(child))).join("");
  // Some highlighters make each line a block, and leave out the line ends.
  const endsLine = text.endsWith("\n") || node.nextSibling?.nodeValue?.startsWith("\n");
  return node.nodeName === "DIV" && !endsLine ? `${text}\n` : text;
}

/** @param {Element} pre */
export const textOf = (pre) => textIn(pre.querySelector("code") ?? pre).replaceAll("\u00a0", " ");

/**
 * The content of an element's `<pre>`. Where line numbers have one of their own, the last is the text.
 * @param {HTMLElement} host
 */
export function writtenIn(host) {
  const pre = [...host.querySelectorAll("pre:not([data-cells], [data-cells] *)")].pop();
  return pre && textOf(pre);
}

/**
 * Follows an element's labels, and its `<pre>` if that is where the content comes from.
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 * @param {(isRewritten: boolean) => void} changed
 */
export function watchChildren(host, signal, changed) {
  const written = writtenIn(host);
  const observer = new MutationObserver(() => {
    changed(!namesContent(host) && writtenIn(host) !== written);
  });
  observer.observe(host, { subtree: true, childList: true, characterData: true, attributeFilter: ["data-cells"] });
  signal.addEventListener("abort", () => observer.disconnect());
}
