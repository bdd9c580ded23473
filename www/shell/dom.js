// Builds DOM from nodes and strings. No markup is ever parsed, so users' text stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Sets attributes, removing those that are false or missing. Functions become event handlers.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {Element} T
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
 * Makes a button show an icon alone, named by its tooltip.
 * @param {HTMLElement} element
 * @param {string} label
 * @param {string} path
 */
export function showIcon(element, label, path) {
  if (element.title !== label) fill(set(element, { title: label, "aria-label": label }), icon(path));
  element.classList.add("tool");
  return element;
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
 * Wraps a renderer so that it runs only when its data differs from the last call's.
 * @template T
 * @param {(data: T) => void} render
 * @returns {(data: T) => void}
 */
export function onChange(render) {
  let last = "";
  return (data) => {
    const next = JSON.stringify(data);
    if (next !== last) render(data);
    last = next;
  };
}
