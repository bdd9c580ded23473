/** Headers that isolate a page, which gives it a clock that is finer than 0.1 ms. */
export const FINE_CLOCK = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
