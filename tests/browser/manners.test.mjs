// How an embed behaves as a guest on someone's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Game, gameIds, PHONE, tag } from "./harness.mjs";
import { countSounds, setHidden } from "./probes.mjs";
import { accessibilityViolations, useArcade } from "./suite.mjs";

const arcade = await useArcade();
const MANUAL = { manual: true };
const TALL = '<div style="height:3000px"></div>';

async function longPost(id, attributes, options) {
  const body = `<script src="${id}.js"></script><textarea aria-label="Comment"></textarea>${tag(id, attributes)}${TALL}`;
  return Game.find(await arcade.post(body, options), `arcade-${id}`);
}

/** After a few seconds, in which animations may end, the page waits for no frame and no timer. */
async function assertRests(game) {
  await game.advance(4000, 30);
  assert.deepEqual(await game.page.evaluate(() => window.clock.pending()), { frames: 0, timers: 0 });
}

for (const id of gameIds()) {
  test(`${id}: shifts nothing, grabs nothing, asks for nothing more, and rests when idle or paused`, async () => {
    const measure = `<script>window.early = document.querySelector("arcade-${id}").offsetHeight</script>`;
    const page = await arcade.post(`<script src="${id}.js"></script>${tag(id)}${measure}<p>After</p>`, MANUAL);
    const game = await Game.find(page, `arcade-${id}`);
    const requests = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.deepEqual(
      requests.filter((url) => !url.endsWith("favicon.ico")),
      [`${arcade.site.url}${id}.js`],
    );
    assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
    await assertRests(game);
    await game.start();
    await page.keyboard.press("Escape");
    await assertRests(game);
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

test("typing on the page is left alone", async () => {
  const game = await longPost("snake", { mode: "wrap" }, MANUAL);
  await game.start();
  await game.page.getByLabel("Comment").click();
  await game.page.keyboard.type("was dp r?");
  assert.equal(await game.page.getByLabel("Comment").inputValue(), "was dp r?");
  assert.equal((await game.state()).phase, "paused");
});

for (const [name, leave, comeBack] of [
  ["a hidden tab", (page) => page.evaluate(setHidden, true), (page) => page.evaluate(setHidden, false)],
  ["scrolling away", (page) => page.evaluate(() => scrollTo(0, 2000)), (page) => page.evaluate(() => scrollTo(0, 0))],
]) {
  test(`${name} pauses a game, with no frames meanwhile and no catching up`, async () => {
    const game = await longPost("snake", { mode: "wrap" }, MANUAL);
    await game.start();
    await game.frames(10);
    await leave(game.page);
    const { tick } = await game.until((state) => state.phase === "paused");
    await assertRests(game);
    await comeBack(game.page);
    await assertRests(game);
    assert.equal((await game.state()).tick, tick);
  });

  test(`${name} holds autoplay until the game is back`, async () => {
    const game = await longPost("snake", { autoplay: "" }, MANUAL);
    await game.runUntil((state) => state.tick > 5);
    await leave(game.page);
    await game.until((state) => state.phase === "paused");
    await assertRests(game);
    const { tick } = await game.state();
    await comeBack(game.page);
    await game.until((state) => state.phase === "playing");
    assert.equal((await game.frames(61)).tick, tick + 60);
  });
}

test("a click takes over from autoplay, and reduced motion keeps it from starting", async () => {
  const game = await arcade.open("snake", { autoplay: "", size: "8x8", speed: "fast" }, MANUAL);
  await game.runUntil((state) => state.score > 1);
  await game.canvas.click({ position: { x: 9, y: 9 } });
  assert.equal((await game.runUntil((state) => state.phase === "over")).won, false);

  const calm = await arcade.open("snake", { autoplay: "" }, { reducedMotion: "reduce", ...MANUAL });
  await assertRests(calm);
  assert.equal((await calm.state()).tick, 0);
});

for (const off of ["false", "off", "False"]) {
  test(`on/off attributes read "${off}" as off`, async () => {
    const plain = await arcade.open("snake", { size: "8x6" }, MANUAL);
    const attributes = { autoplay: off, sound: off, standalone: off, "fill-page": off, size: "8x6" };
    const game = await arcade.open("snake", attributes, MANUAL);
    await assertRests(game);
    await game.page.keyboard.press("ArrowUp");
    const { phase, head } = await game.state();
    assert.deepEqual({ phase, head }, { phase: "ready", head: [4, 3] });
    assert.equal(await game.button("Turn sound on").count(), 1);
    assert.deepEqual(await game.element.boundingBox(), await plain.element.boundingBox());
  });
}

test("changing autoplay to false hands the game to the player", async () => {
  const game = await arcade.open("snake", { autoplay: "true", size: "8x8", speed: "fast" }, MANUAL);
  await game.runUntil((state) => state.score > 1);
  await game.element.evaluate((element) => element.setAttribute("autoplay", "false"));
  assert.equal((await game.runUntil((state) => state.phase === "over")).won, false);
});

test("an embed starts muted; there is silence before a gesture and sound after; the choice is remembered", async () => {
  const game = await arcade.open("snake", { size: "6x6" }, { init: countSounds, ...MANUAL });
  const sounds = () => game.page.evaluate(() => window.sounds);
  await game.setOff();
  await game.runUntil((state) => state.phase === "over");
  assert.deepEqual(await sounds(), { contexts: 0, notes: 0 });
  await game.button("Turn sound on").click();

  await game.page.reload();
  await game.element.evaluate((snake) => snake.ready.then(() => snake.play()));
  await game.runUntil((state) => state.phase === "over");
  assert.deepEqual(await sounds(), { contexts: 0, notes: 0 });
  await game.button("Play again").click();
  await eventually(() => game.page.evaluate(() => window.sounds.contexts === 1));
  await eventually(async () => {
    await game.page.keyboard.press("Escape");
    await game.page.keyboard.press("Enter");
    return (await sounds()).notes > 0;
  });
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
    return game.element.locator(".bar button:visible").evaluateAll((buttons) => buttons.map((each) => each.innerText));
  };
  assert.deepEqual(await shown("none"), []);
  assert.deepEqual(await shown("minimal"), ["Play", "Restart"]);
  assert.deepEqual(await shown("full"), ["Play", "Restart", "Sound", "Full screen", "Menu"]);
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

test("without a control row, a finger can still start Life after drawing", async () => {
  const game = await arcade.open("life", { controls: "none" }, { ...PHONE, manual: true });
  await game.canvas.tap({ position: { x: 30, y: 30 } });
  assert.equal((await game.state()).phase, "paused");
  await game.button("Play").tap();
  assert.equal((await game.state()).phase, "playing");
});

for (const controls of ["minimal", "none"]) {
  test(`with controls=${controls}, a finger can undo a hopeless push`, async () => {
    const game = await arcade.open("sokoban", { controls, data: "#####|#---#|#@$-#|#-.-#|#####" }, PHONE);
    await game.element.locator(".start .primary").tap();
    await game.page.keyboard.press("ArrowRight");
    await game.until(({ hopeless }) => hopeless);
    const place = game.element.locator(controls === "none" ? ".toast" : ".bar");
    await place.getByRole("button", { name: "Undo" }).tap();
    await game.until(({ moves }) => moves === 0);
  });
}
