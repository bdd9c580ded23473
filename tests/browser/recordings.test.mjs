// Every kept recording gives one hash natively, in Chromium and in Firefox; and Firefox plays each game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, gameIds, ROOT, TARGET } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("firefox-esr", "firefox") });
after(() => firefox.close());

const folder = join(ROOT, "tests/recordings");
const recordings = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).shared);

async function endStates([id, ends]) {
  const states = [];
  for (const [shared, ticks] of ends) {
    const game = document.createElement(`arcade-${id}`);
    game.setAttribute("shared", shared);
    await document.body.appendChild(game).step(ticks);
    states.push([game.state.tick, game.state.hash]);
    game.remove();
  }
  return states;
}

for (const id of gameIds()) {
  test(`${id}: recordings end with the same hash everywhere`, async () => {
    const texts = recordings.filter((shared) => shared.startsWith(id));
    const replay = (input) => execFileSync(join(TARGET, "debug/pocket-arcade"), ["replay", "-", "--json"], { input });
    const native = texts.map((shared) => JSON.parse(replay(shared))).map(({ tick, hash }) => [tick, hash]);
    const job = [id, texts.map((shared, index) => [shared, native[index][0]])];
    assert.ok(texts.length);
    assert.deepEqual(await (await arcade.visit(`${id}.html`)).evaluate(endStates, job), native);
    const page = await firefox.newPage();
    await page.goto(`${arcade.site.url}${id}.html`);
    assert.deepEqual(await page.evaluate(endStates, job), native);
    await page.close();
  });

  test(`${id}: Firefox plays it with mouse and keys`, async () => {
    const page = await firefox.newPage();
    await page.goto(`${arcade.site.url}${id}.html`);
    const game = await page.$(`arcade-${id}`);
    const picture = () =>
      game.evaluate((game) => game.ready.then(() => game.shadowRoot.querySelector("canvas").toDataURL()));
    const [before, hash] = [await picture(), await game.evaluate((game) => game.state.hash)];
    await (await game.evaluateHandle((game) => game.shadowRoot.querySelector(".start .primary"))).click();
    await page.keyboard.press("ArrowRight");
    const hasMoved = (game, hash, before) =>
      game.state.hash !== hash && game.shadowRoot.querySelector("canvas").toDataURL() !== before;
    await page.waitForFunction(hasMoved, { polling: 100 }, game, hash, before);
    await page.keyboard.press("Escape");
    assert.equal(await game.evaluate((game) => game.state.phase), "paused");
    await page.close();
  });
}
