// One Chromium for a test file, and fresh pages for each of its tests.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import axe from "axe-core";
import { findLightChromium, startArcade } from "./harness.mjs";

/** Every test also fails on an error that a page did not catch. */
export async function useArcade(args) {
  const arcade = await startArcade(args, findLightChromium());
  afterEach(async () => {
    const errors = arcade.browser.contexts().flatMap((context) => context.pages().flatMap((page) => page.errors ?? []));
    await arcade.reset();
    assert.deepEqual(errors, []);
  });
  after(() => arcade.close());
  return arcade;
}

/** What axe-core finds in a part of the page, a line each. */
export async function accessibilityViolations(page, selector = "html") {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((selector) => window.axe.run(selector), selector);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** A folder outside the checkout, which goes when the test ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
