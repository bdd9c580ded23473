// What the recorder and the tests agree on: which part of a state outlives a release.

/**
 * Leaves out `hash`, which compares only within a release; Life's `view` and `engine`, which depend on the screen and
 * on tuning; the tick of a game that has no replay; and any phase but the end.
 */
export function lasting(state) {
  const kept = { ...state };
  for (const field of ["hash", "view", "engine"]) delete kept[field];
  if ("generation" in state || "board" in state) delete kept.tick;
  if (state.phase !== "over") delete kept.phase;
  return kept;
}

/** `actual` with only the fields that `expected` has, at any depth, since a later release may add some. */
export function narrowed(actual, expected) {
  if (Array.isArray(actual)) return actual.map((item, index) => narrowed(item, expected?.[index]));
  if (!actual || !expected || typeof actual !== "object" || typeof expected !== "object") return actual;
  return Object.fromEntries(Object.keys(expected).map((field) => [field, narrowed(actual[field], expected[field])]));
}
