// One renderer for each kind of part that a game's panel can hold.

import { button, h, icon, styled } from "./dom.js";
import { renderForm, renderGrid } from "./forms.js";

/** @import { Bar, Button, Card, Part, Row } from "../types" */
/** @import { Cabinet } from "./cabinet.js" */
/** @typedef {(pressed: Button) => void} Press */

/**
 * @param {Button} data
 * @param {Press} press
 */
export function renderButton(data, press) {
  const { label, primary, disabled, pressed } = data;
  return button(
    label,
    () => press(data),
    { class: primary && "primary", disabled, "aria-pressed": pressed?.toString() },
    data.icon,
  );
}

/** @param {string} colour */
const swatch = (colour) => styled(h("i", "swatch"), { background: colour });

/**
 * @param {string[]} headings
 * @param {Row[]} rows
 * @param {Press} press
 */
function renderTable(headings, rows, press) {
  const head = h("tr", {}, ...headings.map((heading) => h(heading ? "th" : "td", {}, heading)));
  const body = rows.map((row) =>
    h(
      "tr",
      { class: row.struck && "struck" },
      ...row.cells.map((cell, index) => h("td", {}, !index && row.swatch && swatch(row.swatch), cell)),
      row.button && h("td", {}, renderButton(row.button, press)),
    ),
  );
  return h("table", {}, headings.length > 0 && head, ...body);
}

/**
 * @param {Cabinet} cabinet
 * @param {Card[]} cards
 * @param {Press} press
 */
function renderGallery(cabinet, cards, press) {
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const canvas = /** @type {HTMLCanvasElement} */ (target);
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
        Math.round(side * devicePixelRatio),
      );
      const context = /** @type {CanvasRenderingContext2D} */ (
        Object.assign(canvas, { width, height }).getContext("2d")
      );
      observer.unobserve(canvas);
      cabinet.act((core) => core.thumbnail(context, Number(canvas.dataset.picture), width, height), true);
    }
  });
  const tiles = cards.map(({ picture, note, button: data }) => {
    const canvas = h("canvas", { width: 4, height: 3, "data-picture": picture, "aria-hidden": "true" });
    const tile = renderButton(data, press);
    observer.observe(canvas);
    tile.prepend(canvas);
    tile.append(h("small", {}, note));
    return tile;
  });
  return { node: h("div", "gallery", ...tiles), observer };
}

/** @param {Bar} bar */
function renderBar({ label, colour, span: [from, to], mark, text }) {
  const share = (/** @type {number} */ thousandths) => `${thousandths / 10}%`;
  const fill = styled(h("i"), { left: share(from), width: share(to - from), background: colour });
  const tick = mark !== null && styled(h("i", "mark"), { left: share(mark) });
  return [h("span", {}, label), h("span", "track", fill, tick), h("span", {}, text)];
}

/** @param {number[]} heights */
function renderLine(heights) {
  const path = heights.map((height, x) => `${x ? "L" : "M"}${x} ${1000 - height}`).join("");
  return icon(path, {
    class: "line",
    viewBox: `0 -30 ${Math.max(heights.length - 1, 1)} 1060`,
    preserveAspectRatio: "none",
  });
}

/**
 * @param {Cabinet} cabinet
 * @param {Part[]} parts
 * @param {Press} press
 * @returns {{ nodes: Element[], read: () => string, thumbnails?: IntersectionObserver }} `read` gives the forms' values
 */
export function renderParts(cabinet, parts, press = () => {}) {
  /** @type {(() => string)[]} */
  const readers = [];
  /** @type {IntersectionObserver | undefined} */
  let thumbnails;
  const nodes = parts.map((part) => {
    if ("text" in part) return h("p", {}, part.text);
    if ("table" in part) return renderTable(part.table, part.rows, press);
    if ("gallery" in part) {
      const { node, observer } = renderGallery(cabinet, part.gallery, press);
      thumbnails = observer;
      return node;
    }
    if ("caption" in part) {
      const chart = "bars" in part ? h("div", "bars", ...part.bars.flatMap(renderBar)) : renderLine(part.line);
      return h("figure", {}, h("figcaption", {}, part.caption), chart);
    }
    const { node, read } = "form" in part ? renderForm(part.form) : renderGrid(part.grid, part.rows, part.most);
    readers.push(read);
    return node;
  });
  return { nodes, read: () => readers.map((read) => read()).join("\n"), thumbnails };
}
