// How an embed behaves as a guest on someone's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, gameIds, PHONE, sleep, tag } from "./harness.mjs";
import { countFrames, countSounds, setHidden } from "./probes.mjs";
import { accessibilityViolations, useArcade } from "./suite.mjs";

const arcade = await useArcade();
const TALL = '<div style="height:3000px"></div>';

async function longPost(id, attributes, options) {
  const body = `<script src="${id}.js"></script><textarea aria-label="Comment"></textarea>${tag(id, attributes)}${TALL}`;
  return Game.find(await arcade.post(body, options), `arcade-${id}`);
}

const scrolled = (page) => page.waitForFunction(() => scrollY > 0);

/** Waits for a quarter of a second without a frame or an upload; a game that never rests times out. */
async function assertRests(page) {
  for (let tries = 0; tries < 20; tries++) {
    await page.evaluate(() => Object.assign(window.counts, { frames: 0, uploads: 0 }));
    await sleep(250);
    if (await page.evaluate(() => !window.counts.frames && !window.counts.uploads)) return;
  }
  assert.fail("frames keep coming");
}

for (const id of gameIds()) {
  test(`${id}: shifts nothing, grabs nothing, asks for nothing more, and rests when idle or paused`, async () => {
    const measure = `<script>window.early = document.querySelector("arcade-${id}").offsetHeight</script>`;
    const page = await arcade.post(`<script src="${id}.js"></script>${tag(id)}${measure}<p>After</p>`, {
      init: countFrames,
    });
    const game = await Game.find(page, `arcade-${id}`);
    const requests = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.deepEqual(
      requests.filter((url) => !url.endsWith("favicon.ico")),
      [`${arcade.site.url}${id}.js`],
    );
    assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
    await assertRests(page);
    await game.start();
    await page.keyboard.press("Escape");
    await assertRests(page);
    assert.ok(await game.element.evaluate((element) => element.offsetHeight === window.early && window.early > 300));
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  });

  test(`${id}: fits 320 px, and has no accessibility violation on any of the shell's screens`, async () => {
    for (const colorScheme of ["light", "dark"]) {
      const game = await arcade.open(
        id,
        {},
        { viewport: { width: colorScheme === "light" ? 320 : 900, height: 700 }, colorScheme },
      );
      const check = async (screen) => {
        assert.deepEqual(await accessibilityViolations(game.page, `arcade-${id}`), [], `${screen}, ${colorScheme}`);
        assert.ok(await game.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
      };
      await check("start");
      for (const item of ["Options", "Help and keys", "Share"]) {
        await game.choose(item);
        await check(item);
        await game.page.keyboard.press("Escape");
      }
    }
  });
}

test("fallback content shows without JavaScript, and only then", async () => {
  const body = '<script src="snake.js"></script><arcade-snake><p>A game of Snake</p></arcade-snake>';
  assert.ok(await (await arcade.post(body, { javaScriptEnabled: false })).getByText("A game of Snake").isVisible());
  assert.ok(await (await arcade.post(body)).getByText("A game of Snake").isHidden());
});

test("keys belong to the page until the game has the focus, and again after Tab", async () => {
  const game = await longPost("snake", { mode: "wrap" });
  const { page } = game;
  await page.keyboard.press("ArrowDown");
  await scrolled(page);
  await page.getByLabel("Comment").pressSequentially("was dp r?");
  assert.equal(await page.getByLabel("Comment").inputValue(), "was dp r?");
  assert.equal((await game.state()).phase, "ready");

  await page.keyboard.press("Tab");
  await sleep(300);
  const top = await page.evaluate(() => scrollY);
  for (const key of ["ArrowDown", "Space", "Space"]) await page.keyboard.press(key);
  await game.until((state) => state.head[1] > 10);
  assert.equal(await page.evaluate(() => scrollY), top);
  await page.keyboard.press("Shift+Tab");
  assert.equal(await page.evaluate(() => document.activeElement.localName), "textarea");
  assert.equal((await game.state()).phase, "paused");
});

test("Tab and the browser's shortcuts are left alone", async () => {
  for (const id of gameIds()) {
    const game = await arcade.open(id);
    await game.start();
    const taken = await game.element.locator(".field").evaluate((field) => {
      const presses = [
        ["Tab"],
        ["F5"],
        ["r", "ctrlKey"],
        ["l", "ctrlKey"],
        ["l", "metaKey"],
        ["w", "ctrlKey"],
        ["ArrowLeft", "altKey"],
      ];
      return presses.filter(([key, modifier]) => {
        const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
        return !field.dispatchEvent(
          new KeyboardEvent("keydown", { key, code, [modifier]: true, bubbles: true, cancelable: true }),
        );
      });
    });
    assert.deepEqual(taken, [], id);
  }
});

test("the wheel scrolls past a game that is not in use, and zooms one that is", async () => {
  const game = await longPost("life");
  await game.canvas.hover();
  await game.page.mouse.wheel(0, 60);
  await scrolled(game.page);
  await game.start();
  await game.page.keyboard.press("Escape");
  const [top, before] = [await game.page.evaluate(() => scrollY), await game.pixels()];
  await game.canvas.hover();
  await game.page.mouse.wheel(0, 200);
  await sleep(400);
  assert.equal(await game.page.evaluate(() => scrollY), top);
  assert.ok(!(await game.pixels()).data.equals(before.data));
});

test("a swipe scrolls past an idle game, and steers a running one while the page stays", async () => {
  const game = await longPost("snake", { mode: "wrap", speed: "slow" }, PHONE);
  const swipeUp = () =>
    game.touch([
      { x: 180, y: 200 },
      { x: 180, y: 110 },
    ]);
  await game.button("Play").first().tap();
  await swipeUp();
  await game.until((state) => state.head[1] < 10);
  // A tap straight after a swipe only stops its fling.
  await sleep(800);
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  await game.button("Pause").tap();
  await game.until((state) => state.phase === "paused");
  // The compositor learns what may scroll a frame or two later.
  await sleep(500);
  await swipeUp();
  await scrolled(game.page);
  assert.equal((await game.state()).phase, "paused");
});

for (const [name, leave, comeBack] of [
  ["a hidden tab", (page) => page.evaluate(setHidden, true), (page) => page.evaluate(setHidden, false)],
  ["scrolling away", (page) => page.evaluate(() => scrollTo(0, 2000)), (page) => page.evaluate(() => scrollTo(0, 0))],
]) {
  test(`${name} pauses a game, with no frames meanwhile and no catching up`, async () => {
    const game = await longPost("snake", { mode: "wrap" }, { init: countFrames });
    await game.start();
    await leave(game.page);
    const { tick } = await game.until((state) => state.phase === "paused");
    await assertRests(game.page);
    await comeBack(game.page);
    await assertRests(game.page);
    assert.equal((await game.state()).tick, tick);
  });

  test(`${name} holds autoplay until the game is back`, async () => {
    const game = await longPost("snake", { autoplay: "" }, { init: countFrames });
    await game.until((state) => state.tick > 5);
    await leave(game.page);
    await assertRests(game.page);
    const { tick } = await game.state();
    await comeBack(game.page);
    await game.until((state, tick) => state.tick > tick, tick);
  });
}

test("a click takes over from autoplay, and reduced motion keeps it from starting", async () => {
  const game = await arcade.open("snake", { autoplay: "", size: "8x8", speed: "fast" });
  await game.until((state) => state.score > 1);
  await game.canvas.click({ position: { x: 9, y: 9 } });
  assert.equal((await game.until((state) => state.phase === "over")).won, false);

  const calm = await arcade.open("snake", { autoplay: "" }, { reducedMotion: "reduce", init: countFrames });
  await assertRests(calm.page);
  assert.equal((await calm.state()).tick, 0);
});

test("an embed starts muted; there is silence before a gesture and sound after; the choice is remembered", async () => {
  const game = await arcade.open("snake", { size: "6x6" }, { init: countSounds });
  const sounds = () => game.page.evaluate(() => window.sounds);
  await game.start();
  await game.until((state) => state.phase === "over");
  assert.deepEqual(await sounds(), { contexts: 0, notes: 0 });
  await game.button("Turn sound on").click();

  await game.page.reload();
  await game.call("play");
  await game.until((state) => state.phase === "over");
  assert.deepEqual(await sounds(), { contexts: 0, notes: 0 });
  await game.button("Play again").click();
  await game.page.waitForFunction(() => window.sounds.notes > 0);
  assert.ok(await game.button("Mute").isVisible());
});

test("a theme's CSS changes nothing in the box, and ours nothing outside", async () => {
  const theme = `<style>html{font:italic 40px/3 serif;letter-spacing:4px;text-transform:uppercase;text-align:right;color:red}
    *{box-sizing:content-box}canvas{width:100%!important}button{all:unset}div,p{padding:9px}</style>`;
  const body = `<script src="snake.js"></script><div style="all:revert;width:600px" dir="rtl">${tag("snake", { seed: 1 })}</div><button>Like</button>`;
  const [plain, themed] = await Promise.all(
    [body, theme + body].map(async (each) => Game.find(await arcade.post(each), "arcade-snake")),
  );
  assert.ok((await plain.element.screenshot()).equals(await themed.element.screenshot()));
  const outside = () => [document.styleSheets.length, document.adoptedStyleSheets.length, "wasm_bindgen" in window];
  assert.deepEqual(await plain.page.evaluate(outside), [0, 0, false]);
});

test("custom properties colour the canvas, and it follows when the page changes them", async () => {
  const game = await arcade.open("snake", { style: "--arcade-surface: hsl(0 100% 50%)" });
  assert.deepEqual((await game.pixels()).at(1, 1), [255, 0, 0]);
  await game.element.evaluate((snake) => snake.style.setProperty("--arcade-surface", "#123456"));
  await game.canvas.evaluate(async (canvas) => {
    while (canvas.getContext("2d").getImageData(1, 1, 1, 1).data[0] === 255) await new Promise(requestAnimationFrame);
  });
  assert.deepEqual((await game.pixels()).at(1, 1), [0x12, 0x34, 0x56]);
});

for (const deviceScaleFactor of [1.1, 1.25, 2.625]) {
  test(`at a pixel ratio of ${deviceScaleFactor} a canvas pixel is a whole number of device pixels`, async () => {
    const game = await arcade.open("snake", {}, { deviceScaleFactor });
    const zooms = await game.canvas.evaluate((canvas) => {
      const { width, height } = canvas.getBoundingClientRect();
      return [(width * devicePixelRatio) / canvas.width, (height * devicePixelRatio) / canvas.height];
    });
    for (const zoom of zooms) assert.ok(Math.abs(zoom - Math.round(zoom)) < 1e-4, String(zoom));
  });
}

test("the controls attribute trims the row, and the full screen button fills the screen", async () => {
  const game = await arcade.open("snake");
  const shown = async (controls) => {
    await game.element.evaluate((snake, controls) => snake.setAttribute("controls", controls), controls);
    return game.element.locator(".bar button:visible").evaluateAll((buttons) => buttons.map((button) => button.title));
  };
  assert.deepEqual(await shown("none"), []);
  assert.deepEqual(await shown("minimal"), ["Play", "Restart"]);
  assert.deepEqual(await shown("full"), ["Play", "Restart", "Turn sound on", "Full screen", "Menu"]);
  await game.button("Full screen").click();
  await game.page.waitForFunction(
    () => document.fullscreenElement?.shadowRoot.querySelector("canvas").width === innerWidth,
  );
});

test("the live status tells of each change of phase", async () => {
  const game = await arcade.open("snake");
  await game.start();
  await game.page.keyboard.press("Escape");
  assert.match(await game.element.getByRole("status").textContent(), /^Paused, Score 0/);
});
