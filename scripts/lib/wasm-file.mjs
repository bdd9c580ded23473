// Reads the parts of a linked wasm file that snip.mjs needs: functions, data, and which of them refers to which.
// The symbols and relocations are those of the WebAssembly tool conventions, which `--emit-relocs` keeps.

const [CUSTOM, CODE, DATA] = [0, 10, 11];
const SYMBOL_TABLE = 8;
const [FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL] = [0, 1, 3];
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
const TYPE_RELOCATION = 6;
const RELOCATIONS_WITH_ADDEND = [3, 4, 5, 8, 9, 11];

/**
 * A function's body or a constant.
 * @typedef {object} Item
 * @property {string} name
 * @property {boolean} isCode
 * @property {boolean} isExported
 * @property {Buffer} bytes a view into the file
 * @property {Item[]} uses
 */

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} LEB128, read as unsigned */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Bytes with their count before them. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * @template T
   * @param {(reader: Reader) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }

  /** @returns {Map<number | string, Reader>} by id, or by name for a file's custom sections */
  sections() {
    const found = new Map();
    while (this.at < this.bytes.length) {
      const [id, body] = [this.number(), new Reader(this.block())];
      found.set(id === CUSTOM ? String(body.block()) : id, body);
    }
    return found;
  }
}

/**
 * @param {Buffer} wasm
 * @returns {Item[]}
 */
export function readItems(wasm) {
  const sections = new Reader(wasm.subarray(8)).sections();
  const module = new WebAssembly.Module(wasm);
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
  const exported = new Set(WebAssembly.Module.exports(module).map(({ name }) => name));
  const bodies = sections.get(CODE).list((code) => code.block());
  // Before each segment's bytes stand its flags and `i32.const ADDRESS end`.
  const segments = sections
    .get(DATA)
    .list((data) => [data.number(), data.number(), data.number(), data.number(), data.block()][4]);

  const linking = sections.get("linking");
  linking.number();
  const symbols = linking
    .sections()
    .get(SYMBOL_TABLE)
    .list((table) => {
      const [kind, flags] = [table.number(), table.number()];
      const isDefined = !(flags & UNDEFINED);
      const index = kind === DATA_SYMBOL ? 0 : table.number();
      const isNamed = kind === DATA_SYMBOL || (kind !== SECTION_SYMBOL && (isDefined || flags & EXPLICIT_NAME));
      const name = isNamed ? String(table.block()) : "";
      let bytes = kind === FUNCTION_SYMBOL && isDefined ? bodies[index - imported] : undefined;
      if (kind === DATA_SYMBOL && isDefined) {
        const [segment, offset, size] = [table.number(), table.number(), table.number()];
        bytes = segments[segment]?.subarray(offset, offset + size);
      }
      return bytes && { name, isCode: kind === FUNCTION_SYMBOL, isExported: exported.has(name), bytes, uses: [] };
    });

  const items = symbols.filter(Boolean);
  for (const [name, id] of [
    ["reloc.CODE", CODE],
    ["reloc.DATA", DATA],
  ]) {
    sections.get(name).number();
    sections.get(name).list((relocations) => {
      const [type, offset, symbol] = [relocations.number(), relocations.number(), relocations.number()];
      if (RELOCATIONS_WITH_ADDEND.includes(type)) relocations.number();
      if (type === TYPE_RELOCATION || !symbols[symbol]) return;
      const place = sections.get(id).bytes.byteOffset + offset;
      const users = items.filter(({ bytes }) => bytes.byteOffset <= place && place < bytes.byteOffset + bytes.length);
      if (!users.length) throw Error(`No symbol holds the relocation at ${place}`);
      for (const user of users) user.uses.push(symbols[symbol]);
    });
  }
  return items;
}

/**
 * The file without its symbols and relocations, which later tools would carry along.
 * @param {Buffer} wasm
 */
export function withoutRelocations(wasm) {
  const kept = [wasm.subarray(0, 8)];
  for (const file = new Reader(wasm.subarray(8)); file.at < file.bytes.length;) {
    const [start, id, body] = [file.at, file.number(), new Reader(file.block())];
    if (id !== CUSTOM || !/^(linking$|reloc\.)/.test(String(body.block())))
      kept.push(file.bytes.subarray(start, file.at));
  }
  return Buffer.concat(kept);
}
