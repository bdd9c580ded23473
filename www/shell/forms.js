// Forms from declared settings. They only collect text: the game checks it and words any refusal.

import { button, h, set, showIcon } from "./dom.js";
import { CLOSE } from "./icons.js";

/** @import { Setting } from "../types" */
/** @typedef {{ node: HTMLElement, read: () => string }} Control */

/**
 * @param {Setting} setting
 * @param {string} value
 * @returns {Control}
 */
function renderControl({ kind, label, choices, range: [min, max] }, value) {
  const named = { "aria-label": label };
  if (kind === "flags") {
    const boxes = choices.map(([flag]) => h("input", { type: "checkbox", checked: value.split(" ").includes(flag) }));
    return {
      node: h(
        "div",
        { class: "flags", role: "group", ...named },
        ...choices.map(([, text], index) => h("label", {}, boxes[index], text)),
      ),
      read: () => choices.flatMap(([flag], index) => (boxes[index].checked ? flag : [])).join(" "),
    };
  }
  if (kind === "toggle") {
    const node = h("input", { type: "checkbox", checked: value === "on", ...named });
    return { node, read: () => (node.checked ? "on" : "off") };
  }
  const looks = {
    int: { type: "number", min, max },
    colour: { type: "color" },
    size: { placeholder: "W x H" },
    text: {},
  };
  const node =
    kind === "choice"
      ? h(
          "select",
          named,
          ...choices.map(([each, text]) => h("option", { value: each, selected: each === value }, text)),
        )
      : h("input", { value, spellcheck: "false", autocapitalize: "off", ...named, ...looks[kind] });
  return { node, read: () => node.value.replace(/\s/g, " ") };
}

/** @param {Control[]} controls */
const readAll = (controls) => controls.map(({ read }) => read()).join("\t");

/**
 * @param {[Setting, string][]} fields
 * @returns {Control}
 */
export function renderForm(fields) {
  const controls = fields.map((field) => renderControl(...field));
  const rows = fields.map(([{ kind, label }], index) =>
    h(kind === "flags" ? "div" : "label", kind, h("span", {}, label), controls[index].node),
  );
  return { node: h("div", "form", ...rows), read: () => readAll(controls) };
}

/**
 * @param {Setting[]} columns
 * @param {string[][]} rows
 * @param {number} most
 * @returns {Control}
 */
export function renderGrid(columns, rows, most) {
  /** @type {Set<Control[]>} */
  const present = new Set();
  const table = h("table", {}, h("tr", {}, ...columns.map(({ label }) => h("th", {}, label))));
  const add = button("Add a row", () => present.size < most && addRow([]).querySelector("input")?.focus());
  const countChanged = () => set(add, { "aria-disabled": String(present.size >= most) });

  /** @param {string[]} values */
  function addRow(values) {
    const controls = columns.map((column, index) => renderControl(column, values[index] ?? column.default));
    const remove = button("", () => {
      present.delete(controls);
      countChanged().focus();
      row.remove();
    });
    const row = h(
      "tr",
      {},
      ...controls.map(({ node }) => h("td", {}, node)),
      h("td", {}, showIcon(remove, "Remove this row", CLOSE)),
    );
    present.add(controls);
    countChanged();
    return table.appendChild(row);
  }

  rows.forEach(addRow);
  return { node: h("div", "grid", table, add), read: () => [...present].map(readAll).join("\n") };
}
