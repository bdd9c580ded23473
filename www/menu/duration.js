const TICKS_A_SECOND = 60;

/**
 * A length of play as minutes and seconds, "1:05".
 * @param {number} ticks
 */
export function duration(ticks) {
  const seconds = Math.ceil(ticks / TICKS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
