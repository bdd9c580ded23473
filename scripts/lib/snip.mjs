// Takes the wording of panics out of a wasm file. A panic is only ever a trap here, since nothing prints it, but on
// stable Rust its formatting code and source locations stay in, and cost a tenth of a game's size budget.

/** Functions that only a panic reaches. Game code may therefore not format with `{:?}`. */
const PANIC_ONLY =
  /panicking|panic_|_fail(ed)?\b|capacity_overflow|handle_alloc_error|raw_vec::handle_error|fmt::Debug>::fmt|fmt::builders|unicode::printable/;
const [CUSTOM, CODE, DATA] = [0, 10, 11];
const FUNCTION_NAMES = 1;

class Reader {
  /**
   * @param {Buffer} bytes
   * @param {number} at
   */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** Unsigned LEB128. */
  number() {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Bytes with their count before them, as a view that can be written to. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * @template T
   * @param {() => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }

  /** @returns {[id: number, body: Reader][]} */
  sections() {
    const found = [];
    while (this.at < this.bytes.length) found.push([this.number(), new Reader(this.block())]);
    return found;
  }
}

/**
 * Edits in place, without moving anything; wasm-opt then drops what has become unreachable.
 * @param {Buffer} wasm with its name section
 */
export function snipPanics(wasm) {
  const sections = new Reader(wasm, 8).sections();
  const section = (/** @type {number} */ wanted) => sections.find(([id]) => id === wanted)[1];
  const [, names] = sections.find(([id, body]) => id === CUSTOM && String(body.block()) === "name");
  const [, functionNames] = names.sections().find(([id]) => id === FUNCTION_NAMES);
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
  const bodies = section(CODE).list(() => section(CODE).block());
  for (const [index, name] of functionNames.list(() => [functionNames.number(), String(functionNames.block())])) {
    // Zeros read as no locals and then `unreachable`; the last byte is the body's `end`.
    if (PANIC_ONLY.test(name)) bodies[index - imported.length]?.subarray(0, -1).fill(0);
  }
  const data = section(DATA);
  const segments = data.list(() => {
    const [, , address] = [data.number(), data.number(), data.number(), data.number()];
    return { address, bytes: data.block() };
  });
  blankLocations(segments);
}

/**
 * A location is four words: the address and length of a path that ends in `.rs` and a zero, a line and a column.
 * @param {{ address: number, bytes: Buffer }[]} segments
 */
function blankLocations(segments) {
  const view = (/** @type {number} */ address, /** @type {number} */ length) => {
    const segment = segments.findLast((each) => each.address <= address);
    return segment?.bytes.subarray(address - segment.address).subarray(0, length);
  };
  const dead = [];
  for (const { address, bytes } of segments) {
    for (let at = -address & 3; at + 16 <= bytes.length; at += 4) {
      const length = bytes.readUInt32LE(at + 4);
      const path = length < 500 && view(bytes.readUInt32LE(at), length + 1);
      if (path && path.length === length + 1 && /^[^\0]+\.rs\0$/.test(path.toString()))
        dead.push(path, bytes.subarray(at, at + 16));
    }
  }
  for (const bytes of dead) bytes.fill(0);
}
