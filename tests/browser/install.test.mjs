// The site as an app: its manifest, use offline, and a new release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, eventually, Game, gameIds, serve, tag } from "./harness.mjs";
import { seated } from "./phone-tools.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const PATH = "/some/deep path/";
const cacheNames = (page) => page.evaluate(() => caches.keys());
const built = (name) => readFileSync(join(DIST, name), "utf8");

async function visitOnce(t) {
  const site = await serve(DIST, PATH);
  t.after(site.close);
  const page = await arcade.visit(site.url, { reducedMotion: "reduce", viewport: { width: 360, height: 300 } });
  await eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller));
  await page.setViewportSize({ width: 900, height: 720 });
  return { site, page };
}

test("after one visit, under any path, every game and the essay open with the server gone", async (t) => {
  const { site, page } = await visitOnce(t);
  site.close();
  await page.goto(`${site.url}?from=home-screen`);
  for (const id of gameIds()) {
    await page.locator(`[data-game=${id}]`).click();
    await seated(page);
    await page.goBack();
  }
  await page.getByRole("link", { name: "How to See the Future" }).click();
  await Game.find(page, "arcade-life");
});

test("a new release shows at the next visit and replaces the kept one, and the game in progress goes on", async (t) => {
  const { site, page } = await visitOnce(t);
  await page.evaluate(() => caches.open("a neighbour's"));
  const [old] = await cacheNames(page);
  await page.locator("[data-game=sokoban]").click();
  await (await seated(page)).start();
  for (const way of ["Right", "Up", "Left", "Down"]) await page.keyboard.press(`Arrow${way}`);
  const { moves } = await (await seated(page)).state();
  assert.ok(moves > 0);

  site.files.set(`${PATH}index.html`, built("index.html").replace("Embed this</button>", "Newer</button>"));
  site.files.set(`${PATH}sw.js`, built("sw.js").replace(old.split(" ").at(-1), "newer"));
  for (const isOnline of [true, false]) {
    if (!isOnline) site.close();
    await page.reload();
    await page.getByRole("button", { name: "Newer" }).waitFor();
    assert.equal((await (await seated(page)).state()).moves, moves);
    await eventually(async () => !(await cacheNames(page)).includes(old));
  }
  assert.deepEqual(await cacheNames(page), ["a neighbour's", old.replace(/\w+$/, "newer")]);
});

test("no embed registers anything on its host: an element, a game's page, or the menu in a frame", async () => {
  const frames = `<iframe src="snake.html"></iframe><iframe src="index.html#snake"></iframe>`;
  const page = await arcade.post(`<script src="snake.js"></script>${tag("snake")}${frames}`);
  for (const frame of page.frames()) await Game.find(frame, "arcade-snake");
  const left = await page.evaluate(() => Promise.all([navigator.serviceWorker.getRegistrations(), caches.keys()]));
  assert.deepEqual(left, [[], []]);
});

test("the manifest's icons and the link previews' picture are there, at the sizes that they claim", async (t) => {
  const { page } = await visitOnce(t);
  const sizeOf = (address) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      return image.decode().then(() => `${image.width}x${image.height}`);
    }, address);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const bitmaps = JSON.parse(data).icons.filter(({ sizes }) => sizes !== "any");
  assert.deepEqual(
    await Promise.all(bitmaps.map(({ src }) => sizeOf(src))),
    bitmaps.map(({ sizes }) => sizes),
  );
  for (const name of ["index.html", "essay/index.html"]) {
    await page.goto(new URL(name, page.url()).href);
    assert.equal(await sizeOf(await page.locator("[property='og:image']").getAttribute("content")), "1200x630");
  }
});

test("Install shows when the browser offers it, and takes the offer up", async () => {
  const page = await arcade.visit("index.html", { reducedMotion: "reduce" });
  const install = page.getByRole("button", { name: "Install" });
  assert.ok(await install.isHidden());
  await page.evaluate(() => {
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.isPrompted = true) }));
  });
  await install.click();
  assert.deepEqual([await page.evaluate(() => window.isPrompted), await install.isHidden()], [true, true]);
});
