// The element's style sheets.

import barCharts from "./styles/bar-charts.css";
import bars from "./styles/bars.css";
import box from "./styles/box.css";
import cards from "./styles/cards.css";
import crowded from "./styles/crowded.css";
import flags from "./styles/flags.css";
import forms from "./styles/forms.css";
import inset from "./styles/inset.css";
import lineCharts from "./styles/line-charts.css";
import parts from "./styles/parts.css";
import phone from "./styles/phone.css";
import rowForms from "./styles/row-forms.css";
import sheet from "./styles/sheet.css";
import thumbs from "./styles/thumbs.css";

export { default as FIGURE_STYLES } from "./styles/figure.css";
export const STYLES = [
  box,
  bars,
  sheet,
  parts,
  forms,
  cards,
  phone,
  HAS_STEERING ? thumbs : "",
  HAS_BAR_CHARTS ? barCharts : "",
  HAS_LINE_CHARTS ? lineCharts : "",
  HAS_ROW_FORMS ? rowForms : "",
  HAS_EDITING ? crowded : "",
  HAS_FLAGS ? flags : "",
  HAS_INSET ? inset : "",
].join("");

/** @type {WeakMap<Document, Map<string, CSSStyleSheet>>} a sheet serves only the document that it was made for */
const sheets = new WeakMap();

/**
 * @param {HTMLElement} host
 * @param {string} styles
 */
export function sheetFor({ ownerDocument: page }, styles) {
  const made = sheets.get(page) ?? new Map();
  sheets.set(page, made);
  if (!made.has(styles)) {
    made.set(styles, new (page.defaultView ?? window).CSSStyleSheet());
    made.get(styles).replaceSync(styles);
  }
  return made.get(styles);
}
