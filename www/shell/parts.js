// One renderer for each kind of part that a game's panel can hold.

import { button, h, icon, styled } from "./dom.js";
import { renderForm, renderGrid } from "./forms.js";

/** @import { Bar, Button, Card, Fields, Part, Row } from "../types" */
/** @import { Typed } from "./drafts.js" */
/** @typedef {(pressed: Button) => void} Press */
/**
 * A part on screen. A form also gives its `values`, and a grid its `rows`.
 * @typedef {{ node: Element, values?: () => Fields, rows?: () => Fields[], typed?: Typed[] }} Rendered
 */

/**
 * @param {Button} data
 * @param {Press} press
 */
export function renderButton(data, press) {
  const { label, primary, disabled, pressed } = data;
  const attributes = { class: primary && "primary", disabled, "aria-pressed": pressed?.toString() };
  return button(label, () => press(data), attributes, data.icon);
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
  const body = rows.map((row) => {
    const cells = row.cells.map((text, index) => h("td", { "data-heading": headings[index] }, text));
    if (HAS_ROW_FORMS && row.swatch) cells[0]?.prepend(swatch(row.swatch));
    const buttons = row.buttons.map((data) => renderButton(data, press));
    const actions = buttons.length > 0 && h("td", {}, h("div", "buttons", ...buttons));
    return h("tr", { class: HAS_ROW_FORMS && row.struck && "struck" }, ...cells, actions);
  });
  return h("table", {}, headings.length > 0 && h("thead", {}, head), h("tbody", {}, ...body));
}

/**
 * Each picture is an empty canvas, which the sheet has painted when it scrolls into view.
 * @param {Card[]} cards
 * @param {Press} press
 */
export function renderGallery(cards, press) {
  const tiles = cards.map(({ picture, note, button: data }) => {
    const tile = renderButton(data, press);
    const canvas = h("canvas", { width: 4, height: 3, "data-picture": picture, "aria-hidden": "true" });
    tile.replaceChildren(canvas, ...tile.children, h("span", {}, data.label), h("small", {}, note));
    return tile;
  });
  return h("div", "gallery", ...tiles);
}

/** @param {Bar} bar */
function renderBar({ label, colour, from, to, mark, text }) {
  const share = (/** @type {number} */ thousandths) => `${thousandths / 10}%`;
  const fill = styled(h("i"), { left: share(from), width: share(to - from), background: colour });
  const tick = mark != null && styled(h("i", "mark"), { left: share(mark) });
  return [h("span", {}, label), h("span", "track", fill, tick), h("span", {}, text)];
}

/** @param {number[]} heights */
function renderLine(heights) {
  const path = heights.map((height, x) => `${x === 0 ? "M" : "L"}${x} ${1000 - height}`).join("");
  return icon(path, {
    class: "line",
    viewBox: `0 -30 ${Math.max(heights.length - 1, 1)} 1060`,
    preserveAspectRatio: "none",
  });
}

/**
 * @param {string} caption
 * @param {Element} chart
 */
const captioned = (caption, chart) => h("figure", {}, h("figcaption", {}, caption), chart);

/**
 * @param {Part} part
 * @param {Press} press
 * @returns {Rendered}
 */
export function renderPart(part, press) {
  switch (part.type) {
    case "text":
      return { node: h("p", {}, part.text) };
    case "table":
      return { node: renderTable(part.headings, part.rows, press) };
    case "gallery":
      return { node: renderGallery(part.cards, press) };
    case "form": {
      const { node, read, typed } = renderForm(part.entries);
      return { node, values: read, typed };
    }
  }
  if (HAS_BAR_CHARTS && part.type === "bars") {
    return { node: captioned(part.caption, h("div", "bars", ...part.bars.flatMap(renderBar))) };
  }
  if (HAS_LINE_CHARTS && part.type === "line") return { node: captioned(part.caption, renderLine(part.heights)) };
  if (HAS_ROW_FORMS && part.type === "grid") {
    const { node, read, typed } = renderGrid(part.columns, part.rows, part.most);
    return { node, rows: read, typed };
  }
  throw Error(`Cargo.toml leaves out ${part.type}`);
}
