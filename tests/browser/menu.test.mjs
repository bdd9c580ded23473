// The menu page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, gameIds } from "./harness.mjs";
import { seated } from "./phone-tools.mjs";
import { accessibilityViolations, useArcade } from "./suite.mjs";

const arcade = await useArcade();
const daily = (page, name) => page.locator("#daily").getByRole("link", { name });
const scripts = (page) => page.$$eval("head script", (all) => all.map((script) => script.getAttribute("src")));

test("each card is a live preview, whose script loads when it scrolls into view", async () => {
  const page = await arcade.visit("index.html", { viewport: { width: 320, height: 200 } });
  assert.equal(await page.locator("#games a").count(), 5);
  await page.locator(".preview.live").first().waitFor();
  assert.deepEqual((await scripts(page)).sort(), ["life.js", "sokoban.js"]);
  for (const id of gameIds()) {
    await page.locator(`[data-game=${id}]`).scrollIntoViewIfNeeded();
    await page.locator(`.live arcade-${id}`).waitFor();
    const preview = await Game.find(page, `arcade-${id}`);
    await preview.until((state, hash) => state.hash !== hash, (await preview.state()).hash);
  }
  await page.getByRole("button", { name: "Pause previews" }).click();
  assert.ok(await page.$$eval(".preview > *", (all) => all.every((game) => game.state.phase !== "playing")));
});

test("paused previews and the scroll position outlast a reload, also one made inside a game", async () => {
  const page = await arcade.visit("index.html", { viewport: { width: 320, height: 400 }, manual: true });
  const scrolled = () => page.evaluate(() => scrollY);
  await page.getByRole("button", { name: "Pause previews" }).click();
  await page.locator("[data-game=snake]").scrollIntoViewIfNeeded();
  const top = await scrolled();
  assert.ok(top > 100);
  await page.reload();
  assert.equal(await scrolled(), top);
  await page.locator(".live arcade-snake").waitFor();
  assert.equal((await (await Game.find(page, "arcade-snake")).state()).phase, "paused");
  assert.equal(await page.locator("#motion").textContent(), "Play previews");
  await page.locator("[data-game=snake]").click();
  await seated(page);
  await page.reload();
  await page.goBack();
  await page.locator("#lobby").waitFor();
  assert.equal(await scrolled(), top);
});

test("the second half of a double click on a card starts nothing; a later click does", async () => {
  const page = await arcade.visit("index.html", { reducedMotion: "reduce" });
  const card = await page.locator("[data-game=snake]").boundingBox();
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  // The events carry their own times, so a slow machine can't pull the two halves apart.
  const click = async (seconds, clickCount, { x, y } = card) => {
    const event = { x: x + 150, y: y + 20, button: "left", clickCount, timestamp: began + seconds };
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, ...event });
  };
  await click(0, 1);
  const game = await seated(page);
  await click(0.2, 2);
  assert.equal((await game.state()).phase, "ready");
  await click(2, 1, await game.element.locator(".choices .primary").boundingBox());
  assert.equal((await game.state()).phase, "playing");
});

test("it works by keyboard alone, and Back returns to the card", async () => {
  const page = await arcade.visit("index.html");
  for (const key of ["Tab", "Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  const game = await seated(page);
  assert.equal(await page.title(), "Snake · Pocket Arcade");
  for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
  const { tick } = await game.until((state) => state.tick > 3);
  await page.goBack();
  await page.waitForFunction(() => document.activeElement.dataset.game === "snake");
  await page.goForward();
  const resumed = await (await seated(page)).state();
  assert.ok(resumed.tick >= tick);
});

for (const [width, colorScheme] of [
  [320, "light"],
  [768, "dark"],
  [1920, "light"],
  [1280, "dark"],
]) {
  test(`at ${width} px, ${colorScheme}: nothing overflows and axe finds nothing`, async () => {
    const page = await arcade.visit("index.html", {
      viewport: { width, height: 800 },
      colorScheme,
      reducedMotion: "reduce",
    });
    const check = async () => {
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.deepEqual(await accessibilityViolations(page), []);
    };
    await page.locator(".preview.live").first().waitFor();
    await check();
    await page.getByRole("link", { name: /Light Cycles/ }).click();
    await seated(page);
    await check();
    await page.getByRole("button", { name: "Embed this" }).click();
    await Game.find(page, "dialog arcade-cycles");
    await check();
  });
}

test("a game's own page has no accessibility violation", async () => {
  const page = await arcade.visit("snake.html");
  await Game.find(page, "arcade-snake");
  assert.deepEqual(await accessibilityViolations(page), []);
});

test("the theme button overrides the system's theme, for the games too, and is remembered", async () => {
  const page = await arcade.visit("index.html", { colorScheme: "light", reducedMotion: "reduce" });
  for (let clicks = 0; clicks < 2; clicks++) await page.getByRole("button", { name: /^Theme/ }).click();
  await page.reload();
  await page.getByRole("link", { name: /^Snake \w/ }).click();
  assert.ok((await (await seated(page)).pixels()).at(1, 1)[0] < 60);
});

test("the daily challenge is the same all over the world, and changes at midnight UTC", async () => {
  const hashes = async (time, timezoneId) => {
    const page = await arcade.visit("icon.svg", { timezoneId, reducedMotion: "reduce" });
    await page.clock.setFixedTime(time);
    await page.goto(`${arcade.site.url}index.html`);
    const found = {};
    for (const link of await page.locator("#daily a").all()) {
      const title = await link.textContent();
      await link.click();
      const game = await seated(page);
      await game.call("step", 1);
      found[title] = (await game.state()).hash;
      await page.goBack();
    }
    return found;
  };
  const today = await hashes("2030-05-06T00:01Z", "America/Los_Angeles");
  assert.deepEqual(Object.keys(today), ["Sokoban", "Snake", "Shooter"]);
  assert.deepEqual(await hashes("2030-05-06T23:59Z", "Asia/Tokyo"), today);
  const tomorrow = await hashes("2030-05-07T00:01Z", "UTC");
  for (const title of Object.keys(today)) assert.notEqual(tomorrow[title], today[title], title);
});

test("a menu left open past midnight UTC offers the new day's game", async () => {
  const page = await arcade.visit("icon.svg", { reducedMotion: "reduce" });
  await page.clock.install({ time: "2030-05-06T23:50Z" });
  await page.goto(`${arcade.site.url}index.html`);
  await page.clock.fastForward("15:00");
  assert.equal(await page.locator("#today").textContent(), "7 May 2030");
  // As after a sleep, in which no timer runs.
  await page.clock.setSystemTime("2030-05-08T08:00Z");
  await daily(page, "Snake").click();
  assert.equal(await (await seated(page)).element.getAttribute("seed"), "20300508");
});

test("Daily gives the day's game again after its options were changed", async () => {
  const page = await arcade.visit("index.html", { manual: true });
  await daily(page, "Snake").click();
  let game = await seated(page);
  const { hash } = await game.state();
  await game.button("Options").click();
  await game.element.getByLabel("Berries").fill("7");
  await game.button("Apply").click();
  assert.notEqual((await game.state()).hash, hash);
  await page.getByRole("link", { name: "Games" }).click();
  await daily(page, "Snake").click();
  game = await seated(page);
  assert.equal((await game.state()).hash, hash);
});

test('"Embed this" gives Life as it stands, after a run, a new rule and a stroke', async () => {
  const page = await arcade.visit("index.html#life", { manual: true });
  const game = await seated(page);
  await game.start();
  await game.runUntil((state) => Number(state.generation) > 20);
  await game.button("Pause").click();
  await game.choose("Options");
  await game.element.getByRole("textbox", { name: /^Rule/ }).fill("B36/S23");
  await game.button("Apply").click();
  await game.canvas.click({ position: { x: 30, y: 300 } });
  const { population, rule } = await game.state();
  await page.getByRole("button", { name: "Embed this" }).click();
  const shown = await (await Game.find(page, "dialog arcade-life")).state();
  assert.deepEqual([shown.population, shown.rule], [population, rule]);
  assert.equal(rule, "B36/S23");
});

test('"Embed this" gives a replay as a replay', async () => {
  const played = await arcade.open("snake", { seed: 3, autoplay: "" }, { manual: true });
  await played.call("step", 300);
  const page = await arcade.visit(`index.html#snake&shared=${await played.call("share")}`, { manual: true });
  await page.getByRole("button", { name: "Embed this" }).click();
  const snippet = await page.getByLabel("Paste this into your post").inputValue();
  const pasted = await Game.find(await arcade.post(snippet, { manual: true }), "arcade-snake");
  await pasted.button("Watch").click();
  await pasted.call("step", 300);
  assert.equal((await pasted.state()).hash, (await played.state()).hash);
});

test("Share in a pasted snippet gives a link that opens, and a pasted frame may copy it", async () => {
  const page = await arcade.visit("index.html#snake&seed=5");
  const snippet = page.getByLabel("Paste this into your post");
  await page.getByRole("button", { name: "Embed this" }).click();
  const pasted = await Game.find(await arcade.post(await snippet.inputValue()), "arcade-snake");
  await pasted.choose("Share");
  const linked = await arcade.visit(await pasted.element.getByLabel("Link").inputValue());
  assert.equal((await (await Game.find(linked, "arcade-snake")).state()).hash, (await pasted.state()).hash);
  await page.getByRole("radio", { name: "Iframe" }).click();
  assert.match(await snippet.inputValue(), /allow="[^"]*clipboard-write/);
});

for (const id of gameIds()) {
  test(`"Embed this" and the Share link work for ${id}`, async () => {
    const page = await arcade.visit(`index.html#${id}&seed=5`);
    const game = await seated(page);
    await game.call("step", 0);
    const { hash } = await game.state();
    await game.choose("Share");
    const link = await game.element.getByLabel("Link").inputValue();
    assert.ok(link.startsWith(`${arcade.site.url}index.html#${id}&shared=${id}-`));
    assert.equal((await (await seated(await arcade.visit(link))).state()).hash, hash);
    await page.getByRole("button", { name: "Embed this" }).click();
    assert.equal((await (await Game.find(page, `dialog arcade-${id}`)).state()).hash, hash);
  });
}
