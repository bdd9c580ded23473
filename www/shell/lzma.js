// Decodes a raw LZMA stream with lc = 3, lp = 0 and pb = 0. Browsers only inflate, which leaves a wasm a sixth larger,
// and a library that decodes every kind of stream would cost half of what this saves.

/** Where each model's probabilities begin. */
const [IS_MATCH, IS_REPEAT, IS_FIRST, IS_SECOND, IS_THIRD, IS_LONG] = [0, 12, 24, 36, 48, 60];
const [SLOT, NEAR, ALIGN, LENGTH, REPEAT_LENGTH, LITERAL] = [100, 400, 600, 700, 1000, 1300];

/**
 * @param {string} input a character a byte
 * @param {number} size of the output
 */
export function unpack(input, size) {
  const output = new Uint8Array(size);
  const odds = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  const distances = [1, 1, 1, 1];
  // The coder's range and code. They pass 2^31, and in plain variables each new value would be boxed.
  const coder = new Uint32Array([1, 0]);
  let read = 1;

  const refill = () => {
    if (coder[0] >>> 24) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | input.charCodeAt(read++);
  };

  /** @param {number} context negative for a bit with even odds */
  const bit = (context) => {
    const bound = context < 0 ? coder[0] >>> 1 : (coder[0] >>> 11) * odds[context];
    const isOne = coder[1] >= bound;
    if (isOne) coder[1] -= bound;
    coder[0] = isOne && context >= 0 ? coder[0] - bound : bound;
    if (context >= 0) odds[context] += isOne ? -(odds[context] >> 5) : (2048 - odds[context]) >> 5;
    refill();
    return isOne ? 1 : 0;
  };

  const tree = (/** @type {number} */ base, /** @type {number} */ bits, isReversed = false) => {
    let reversed = 0;
    let node = 1;
    for (let place = 0; place < bits; place++) {
      node = node * 2 + bit(base < 0 ? base : base + node);
      reversed |= (node & 1) << place;
    }
    return isReversed ? reversed : node - (1 << bits);
  };

  /** @param {number} base */
  const length = (base) =>
    !bit(base) ? 2 + tree(base + 2, 3) : !bit(base + 1) ? 10 + tree(base + 10, 3) : 18 + tree(base + 18, 8);

  /** @param {number} count the match's length */
  const distance = (count) => {
    const slot = tree(SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << bits;
    return least + (slot < 14 ? tree(NEAR + least - slot, bits, true) : tree(-1, bits - 4) * 16 + tree(ALIGN, 4, true));
  };

  while (read < 5) coder[1] = (coder[1] << 8) | input.charCodeAt(read++);
  coder[0] = -1;
  for (let at = 0, state = 0; at < size;) {
    const wasLiteral = state < 7;
    if (!bit(IS_MATCH + state)) {
      const base = LITERAL + 0x300 * (at && output[at - 1] >> 5);
      // After a match, the byte that would have come next is a context for as long as its bits agree.
      let guess = wasLiteral ? 0 : 256 + output[at - distances[0]];
      let node = 1;
      for (let place = 7; place >= 0; place--) {
        node = node * 2 + bit(base + node + (guess && 256 << ((guess >> place) & 1)));
        if (node !== guess >> place) guess = 0;
      }
      output[at++] = node;
      state -= state < 4 ? state : state < 10 ? 3 : 6;
      continue;
    }
    let count = 1;
    if (bit(IS_REPEAT + state)) {
      const which = bit(IS_FIRST + state) && (bit(IS_SECOND + state) ? 2 + bit(IS_THIRD + state) : 1);
      if (which) distances.unshift(distances.splice(which, 1)[0]);
      if (which || bit(IS_LONG + state)) count = length(REPEAT_LENGTH);
      state = !wasLiteral ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(LENGTH);
      distances.pop();
      distances.unshift(distance(count) + 1);
      state = wasLiteral ? 7 : 10;
    }
    for (const back = distances[0]; count--; at++) output[at] = output[at - back];
  }
  return output;
}
