// Forms from declared settings. They only collect text: the game checks it and words any refusal.

import { button, fill, h, iconButton, set } from "./dom.js";
import { CLOSE } from "./icons.js";

/** @import { Entry, Fields, Setting } from "../types" */
/** @import { Typed } from "./drafts.js" */
/** @typedef {{ name: string, node: HTMLElement, read(): string, typed?: Typed }} Field */

/**
 * @param {string} label
 * @param {boolean} checked
 */
export function checkbox(label, checked) {
  const input = h("input", { type: "checkbox", checked });
  return { input, node: h("label", "check", input, label) };
}

/**
 * @param {string} name
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @returns {Typed}
 */
function typedIn(name, input) {
  set(input, { spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
  return { name, read: () => input.value, write: (text) => (input.value = text) };
}

/**
 * @param {Setting} setting
 * @param {string} value
 * @returns {Field}
 */
function renderField({ name, kind, label }, value) {
  const caption = h("span", "caption", label);
  /** @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} input */
  const labelled = (input) => {
    set(input, { class: "entry", "aria-label": label });
    return { name, node: h("label", kind.type, caption, input), read: () => input.value };
  };
  /** @param {HTMLInputElement | HTMLTextAreaElement} input */
  const typeable = (input) => ({ ...labelled(input), typed: typedIn(name, input) });

  switch (kind.type) {
    case "toggle": {
      const { input, node } = checkbox(label, value === "on");
      return { name, node, read: () => (input.checked ? "on" : "off") };
    }
    case "flags": {
      if (!HAS_FLAGS) return typeable(h("input", { value }));
      const boxes = kind.choices.map(({ name: flag, label: text }) => ({
        flag,
        ...checkbox(text, value.split(" ").includes(flag)),
      }));
      const group = h("div", { class: "flags", role: "group", "aria-label": label }, ...boxes.map(({ node }) => node));
      const ticked = () => boxes.filter(({ input }) => input.checked).map(({ flag }) => flag);
      return { name, node: h("div", "whole-row", caption, group), read: () => ticked().join(" ") };
    }
    case "choice": {
      const options = kind.choices.map((choice) =>
        h("option", { value: choice.name, selected: choice.name === value }, choice.label),
      );
      return labelled(h("select", {}, ...options));
    }
    case "colour":
      return labelled(h("input", { type: "color", value }));
    case "int":
      return typeable(h("input", { type: "number", min: kind.min, max: kind.max, value }));
    case "size":
      return typeable(h("input", { placeholder: "W x H", value }));
    case "text":
      return typeable(h("input", { value }));
    case "lines":
      // Rows of a board must not wrap.
      return typeable(h("textarea", { rows: 8, wrap: "off" }, value));
  }
}

/**
 * @param {Field[]} fields
 * @returns {Fields}
 */
const readAll = (fields) => fields.map(({ name, read }) => [name, read()]);

/** @param {Entry[]} entries */
export function renderForm(entries) {
  const fields = entries.map(({ setting, value }) => renderField(setting, value));
  return {
    node: h("div", "form", ...fields.map(({ node }) => node)),
    read: () => readAll(fields),
    typed: fields.flatMap(({ typed }) => typed ?? []),
  };
}

/**
 * A form of rows that the player can add to and remove from.
 * @param {Setting[]} columns
 * @param {Fields[]} initial
 * @param {number} most rows
 */
export function renderGrid(columns, initial, most) {
  /** @type {Map<HTMLElement, Field[]>} */
  const rows = new Map();
  const add = button("Add a row", () => addRow([]).querySelector("input")?.focus());
  const node = h("div", "grid");

  function countChanged() {
    add.disabled = rows.size >= most;
    [...rows.keys()].forEach((row, index) => set(row, { "aria-label": `Row ${index + 1}` }));
  }

  /** @param {Fields} values */
  function addRow(values) {
    const fields = columns.map((column) => renderField(column, new Map(values).get(column.name) ?? column.default));
    const remove = iconButton("Remove this row", CLOSE, () => {
      rows.delete(row);
      countChanged();
      add.focus({ preventScroll: true });
      row.remove();
    });
    const row = h("div", { class: "row", role: "group" }, ...fields.map((field) => field.node), remove);
    rows.set(row, fields);
    add.before(row);
    countChanged();
    return row;
  }

  /** @param {Fields[]} values */
  function setRows(values) {
    rows.clear();
    fill(node, add);
    values.forEach(addRow);
    countChanged();
  }

  setRows(initial);
  const read = () => [...rows.values()].map(readAll);
  /** @type {Typed} */
  const typed = { name: "rows", read: () => JSON.stringify(read()), write: (text) => setRows(JSON.parse(text)) };
  return { node, read, typed: [typed] };
}
