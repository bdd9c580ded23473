// Every kept recording gives one hash natively, in Chromium and in Firefox; and Firefox plays each game.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, gameIds } from "./harness.mjs";
import { browserEndings, nativeEndings } from "./recordings.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("firefox-esr", "firefox") });
after(() => firefox.close());

for (const id of gameIds()) {
  test(`${id}: recordings end in Chromium and Firefox as they do natively`, async () => {
    const native = nativeEndings(id);
    assert.deepEqual(await (await arcade.visit(`${id}.html`)).evaluate(browserEndings, { id, native }), native);
    const page = await firefox.newPage();
    await page.goto(`${arcade.site.url}${id}.html`);
    assert.deepEqual(await page.evaluate(browserEndings, { id, native }), native);
    await page.close();
  });

  test(`${id}: Firefox plays it with mouse and keys`, async () => {
    const page = await firefox.newPage();
    await page.goto(`${arcade.site.url}${id}.html`);
    const game = await page.$(`arcade-${id}`);
    const picture = () =>
      game.evaluate((game) => game.ready.then(() => game.shadowRoot.querySelector("canvas").toDataURL()));
    const [before, hash] = [await picture(), await game.evaluate((game) => game.state.hash)];
    await (
      await game.evaluateHandle((game) => game.shadowRoot.querySelector(":is(.start, .choices) .primary"))
    ).click();
    await page.keyboard.press("ArrowRight");
    const hasMoved = (game, hash, before) =>
      game.state.hash !== hash && game.shadowRoot.querySelector("canvas").toDataURL() !== before;
    await page.waitForFunction(hasMoved, { polling: 100 }, game, hash, before);
    await page.keyboard.press("Escape");
    assert.equal(await game.evaluate((game) => game.state.phase), "paused");
    await page.close();
  });
}
