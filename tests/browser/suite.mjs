// One Chromium for a test file, and fresh pages for each of its tests.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { startArcade } from "./harness.mjs";

/** Every test also fails on an error that a page did not catch. */
export async function useArcade(args) {
  const arcade = await startArcade(args);
  afterEach(async () => {
    const errors = arcade.browser.contexts().flatMap((context) => context.pages().flatMap((page) => page.errors ?? []));
    await arcade.reset();
    assert.deepEqual(errors, []);
  });
  after(() => arcade.close());
  return arcade;
}
