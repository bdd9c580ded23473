// WebKit, the engine of Safari: each game starts, takes a real click and real keys, and replays the recordings.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { DIST, eventually, gameIds, tag } from "./harness.mjs";
import { manualClock } from "./probes.mjs";
import { browserEndings, nativeEndings } from "./recordings.mjs";
import { PATIENCE, startWebKit } from "./webkit.mjs";

// The clock is ours, so that no load on the machine can end a game early.
const scripts = [`(${manualClock})()`, ...gameIds().map((id) => readFileSync(join(DIST, `${id}.js`), "utf8"))];
const head = scripts.map((script) => `<script>${script}</script>`).join("");
const webkit = await startWebKit(`${head}<main style="width:640px"></main>`);
after(webkit.close);
afterEach(async () => assert.deepEqual(await webkit.evaluate(() => window.errors.splice(0)), []));

/** In the page: puts up a game. */
function show(markup) {
  document.querySelector("main").innerHTML = markup;
  window.game = document.querySelector("main > *");
  return window.game.ready;
}

/** In the page: the state, and what is on screen. */
function look() {
  const { game } = window;
  const canvas = game.shadowRoot.querySelector(".field canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer);
  return {
    ...game.state,
    height: canvas.getBoundingClientRect().height,
    colours: new Set(pixels).size,
    picture: pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0),
  };
}

/** In the page: the middle of the start card's button. */
function startButton() {
  const { x, y, width, height } = window.game.shadowRoot.querySelector(".start .primary").getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

const reachesPhase = (phase) =>
  eventually(() => webkit.evaluate((phase) => window.game.state.phase === phase, phase), PATIENCE);

for (const id of gameIds()) {
  test(`${id}: WebKit draws it, starts it by a click, and plays and pauses it by keys`, async () => {
    await webkit.evaluate(show, tag(id, { seed: 1 }));
    const before = await webkit.evaluate(look);
    assert.ok(before.height > 200 && before.colours > 2, JSON.stringify(before));

    await webkit.click(await webkit.evaluate(startButton));
    await reachesPhase("playing");
    await webkit.press("Right");
    await eventually(async () => {
      await webkit.evaluate(() => window.clock.advance(1000 / 60));
      const { hash, picture } = await webkit.evaluate(look);
      return hash !== before.hash && picture !== before.picture;
    }, PATIENCE);
    await webkit.press("Escape");
    await reachesPhase("paused");
  });

  test(`${id}: recordings end in WebKit as they do natively`, async () => {
    const native = nativeEndings(id);
    assert.deepEqual(await webkit.evaluate(browserEndings, { id, native }), native);
  });
}
