// Builds DOM from nodes and strings. No markup is ever parsed, so users' text stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Sets attributes, removing those that are false or missing. A function under `onclick` or the like becomes a listener:
 * unlike a handler property, a listener can't cancel its event by what it happens to return.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {ParentNode} T
 * @param {T} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes | string} attributes or a class name
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  return fill(set(document.createElement(tag), named), ...children);
}

/**
 * @param {string} path SVG path data
 * @param {Attributes} attributes
 */
export function icon(path, attributes = { class: "icon", viewBox: "0 0 24 24" }) {
  const make = (/** @type {string} */ tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(make("svg"), { "aria-hidden": "true", ...attributes }), set(make("path"), { d: path }));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} attributes
 * @param {string | null} [path] an icon before the label
 */
export function button(label, onclick, attributes = {}, path) {
  return h("button", { type: "button", onclick, ...attributes }, path && icon(path), label);
}

/**
 * A button with an icon that everyone knows, and no words but its tooltip.
 * @param {string} label
 * @param {string} path
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(label, path, onclick) {
  return button("", onclick, { class: "tool", title: label, "aria-label": label }, path);
}

/**
 * Gives a button an icon over a caption. If it has them already it is left alone, so that no click under way is lost.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} caption
 * @param {string} path
 */
export function showTool(element, caption, path) {
  const isShown = element.textContent === caption && element.querySelector("path")?.getAttribute("d") === path;
  if (!isShown) fill(element, icon(path), caption);
  element.classList.add("tool");
  return element;
}

/**
 * Shows all of some optional pieces, then hides them in turn until the rest fits.
 * @param {HTMLElement[]} pieces the least needed first
 * @param {() => boolean} fits
 */
export function shed(pieces, fits) {
  for (const piece of pieces) piece.hidden = false;
  for (const piece of pieces) {
    if (fits()) return;
    piece.hidden = true;
  }
}

/**
 * @param {Element[]} elements
 * @param {() => void} resized
 * @param {AbortSignal} signal
 */
export function watchSize(elements, resized, signal) {
  const observer = new ResizeObserver(resized);
  for (const element of elements) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Sets styles through the CSSOM, which a content security policy allows where it forbids the attribute.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Partial<CSSStyleDeclaration>} styles
 */
export function styled(element, styles) {
  Object.assign(element.style, styles);
  return element;
}

/**
 * Wraps a renderer so that it runs only when its first argument differs from the last call's.
 * @template {unknown[]} Arguments
 * @param {(...data: Arguments) => void} render
 * @returns {(...data: Arguments) => void}
 */
export function onChange(render) {
  let last = "";
  return (...data) => {
    const next = JSON.stringify(data[0]);
    if (next === last) return;
    last = next;
    render(...data);
  };
}
