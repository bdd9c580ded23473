/** A square of Life at 50% as RLE, the same on every run. */
export function soup(side, rule) {
  let xorshift = 2463534242;
  function cell() {
    xorshift ^= xorshift << 13;
    xorshift ^= xorshift >>> 17;
    xorshift ^= xorshift << 5;
    return xorshift & 512 ? "o" : "b";
  }
  const row = () => Array.from({ length: side }, cell).join("");
  const rows = Array.from({ length: side }, () => row().replace(/(.)\1+/g, (run) => run.length + run[0]));
  return `x = ${side}, y = ${side}, rule = ${rule}\n${rows.join("$").replace(/.{60}\d*\D/g, "$&\n")}!\n`;
}
