// Takes the wording of panics out of a wasm file. A panic is only ever a trap here, since nothing prints it, but on
// stable Rust its formatting code, Unicode tables and source locations stay in, and cost a tenth of a size budget.

import { readItems } from "./wasm-file.mjs";

/** @import { Item } from "./wasm-file.mjs" */

/** The standard library's functions that never return, by their mangled names. */
const PANICS =
  /^_(R|ZN)(?!.*pocket_arcade).*(\dpanicking|\dpanic_|_fail(ed)?(\d|$)|capacity_overflow|handle_alloc_error|raw_vec\d+handle_error)/;
/** Only a panic may format with `{:?}`: in game code, that would trap. */
const DEBUG_FORMATTING = /3fmt5Debug3fmt|fmt\.\.Debug\$GT\$3fmt/;

/**
 * A source location is four words, of which the first points to a path.
 * @param {Item} item
 */
const isLocation = ({ isCode, bytes, uses }) =>
  !isCode && bytes.length === 16 && uses.length === 1 && /^[^\0]+\.rs\0$/.test(uses[0].bytes.toString());

/**
 * Blanks all that the exports reach only by way of a panic. Nothing moves; wasm-opt then drops what is blank.
 * @param {Buffer} wasm linked with `--emit-relocs`; edited in place
 */
export function snipPanics(wasm) {
  const items = readItems(wasm);
  const isForPanics = (/** @type {Item} */ item) =>
    item.isCode ? PANICS.test(item.name) || DEBUG_FORMATTING.test(item.name) : isLocation(item);
  const live = new Set(items.filter((item) => item.isExported));
  for (const item of live) for (const used of item.uses) if (!isForPanics(used)) live.add(used);

  // Symbols can overlap, so what is live is written back afterwards.
  const kept = [...live].map(({ bytes }) => [bytes, Buffer.from(bytes)]);
  // In a function, zeros read as no locals and then `unreachable`; its last byte is the `end`.
  for (const { isCode, bytes } of items) (isCode ? bytes.subarray(0, -1) : bytes).fill(0);
  for (const [bytes, copy] of kept) bytes.set(copy);
}
