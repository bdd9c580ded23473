// Where a game's script begins.

// First, so that the style sheets do not part the code, which then compresses better.
import "./styles.js";

import { define } from "./element.js";
import { watchFences } from "./fences.js";
import { defineNotice, isBrowserTooOld } from "./floor.js";

// A server that imports the script has no page to define anything in.
if (globalThis.CSS) {
  if (isBrowserTooOld()) {
    defineNotice(manifest);
  } else {
    define(manifest);
    watchFences(manifest);
  }
}
