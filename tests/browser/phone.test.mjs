// A game that fills a phone: its room, its opening pictures, and what thumbs steer by.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, gameIds } from "./harness.mjs";
import { inMenu, seated, SIDEWAYS, swipe, UPRIGHT } from "./phone-tools.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();

async function play(game) {
  await game.element.locator(":is(.start, .choices) .primary").tap();
  await game.frames(3);
}

/** The board itself, by a label over all its cells; in a game that has no edge, the canvas. */
async function playfieldOf(game) {
  const { size } = await game.state();
  if (!Array.isArray(size)) return game.canvas.boundingBox();
  await game.element.evaluate((element, size) => (element.innerHTML = `<i data-cells="0,0,${size}"></i>`), size);
  await game.frames(2);
  return game.element.locator("[data-cells]").boundingBox();
}

const tick = (game, label) => game.element.getByLabel(label).tap();

for (const id of gameIds()) {
  test(`${id} opens on pictures, and then fills the phone either way up`, async () => {
    for (const phone of [UPRIGHT, SIDEWAYS]) {
      const game = await inMenu(arcade, id, phone);
      const { page } = game;
      const pictures = await game.element.locator(".choices canvas").all();
      assert.ok(pictures.length >= 3);
      for (const picture of pictures) assert.ok((await picture.boundingBox()).width > 130);
      await play(game);
      assert.equal((await game.state()).phase, "playing");
      await page.locator("#booth header").waitFor({ state: "hidden" });
      await page.screenshot();

      const { width, height } = await playfieldOf(game);
      if (phone === UPRIGHT) assert.ok(width * height >= 0.65 * 390 * 844, `${width} x ${height}`);
      else assert.ok(height >= 0.85 * 390, `${height} high`);
      const menu = await game.button("Menu").boundingBox();
      assert.ok(menu.x + menu.width <= phone.viewport.width && menu.y + menu.height <= phone.viewport.height);

      await game.button("Pause").tap();
      await game.frames(2);
      await page.getByRole("link", { name: "Games" }).tap();
      await page.locator("#games").waitFor();
    }
  });
}

test("Snake waits for the first turn, says how to make it, and takes it as the turned board shows it", async () => {
  const game = await inMenu(arcade, "snake");
  await play(game);
  assert.equal((await game.frames(300)).tick, 0);
  assert.match(await game.element.locator(".hints").innerText(), /Swipe/);
  await swipe(game, -60, 0);
  assert.equal((await game.frames(12)).heading, "up");
  await game.page.keyboard.press("ArrowUp");
  assert.equal((await game.frames(10)).heading, "right");
  await game.call("input", "down");
  assert.equal((await game.frames(10)).heading, "down", "a script's directions are the board's");

  await game.runUntil(({ phase }) => phase === "over", { stride: 30 });
  await game.button("Play again").tap();
  assert.deepEqual([(await game.frames(120)).tick, (await game.state()).phase], [0, "playing"]);
});

test("a script's play() waits for nobody, nor does a game whose mode a post has set", async () => {
  const bare = await arcade.open("snake", {}, { manual: true });
  await bare.call("play");
  assert.ok((await bare.frames(10)).tick > 0);
  const sized = await arcade.open("snake", { size: "20x12" }, { manual: true });
  await sized.start();
  assert.equal((await sized.frames(10)).tick, 0);
  const named = await arcade.open("snake", { mode: "wrap" }, { manual: true });
  await named.start();
  assert.ok((await named.frames(10)).tick > 0);
});

test("on Light Cycles' own page Play starts a duel, and a script gets the race as ever", async () => {
  const visit = async () => Game.find(await arcade.visit("cycles.html"), "[fill-page]");
  const person = await visit();
  await person.start();
  assert.equal((await person.state()).round, 1);
  const script = await visit();
  await script.call("step", 5);
  assert.equal((await script.state()).round, undefined);
  assert.equal(await script.element.locator(".choices").count(), 0);
});

test("More leads to the form and back, and the game's menu leads back to the pictures", async () => {
  const game = await inMenu(arcade, "snake");
  await game.button("More").tap();
  await game.button("Close").tap();
  await game.element.getByRole("button", { name: /^Two players/ }).tap();
  assert.ok((await game.state()).rival);
  await game.choose("What to play");
  await game.element.getByRole("button", { name: /^Classic/ }).tap();
  assert.equal((await game.state()).rival, undefined);

  await swipe(game, 60, 0);
  const { tick } = await game.frames(20);
  await game.page.reload();
  const again = await seated(game.page);
  assert.deepEqual([(await again.state()).tick, await again.element.locator(".choices").count()], [tick, 0]);
});

test("each of two players has a zone, where a tap or a swipe steers only their own snake", async () => {
  const game = await inMenu(arcade, "snake&players=two&size=21x12&mode=wrap");
  await play(game);
  const zoneOf = (name) => game.element.locator(".zones div", { hasText: name }).boundingBox();
  const [first, second] = [await zoneOf("Player 1"), await zoneOf("Player 2")];
  assert.ok(first.y > second.y, "the first is at the foot of an upright phone");
  const headings = async () => [(await game.frames(12)).heading, (await game.state()).rival.heading];
  const [, rivals] = await headings();

  await game.page.touchscreen.tap(first.x + 30, first.y + first.height / 2);
  assert.deepEqual(await headings(), ["up", rivals]);
  await game.page.touchscreen.tap(second.x + second.width - 30, second.y + second.height / 2);
  assert.deepEqual(await headings(), ["up", "down"]);
  const middle = { x: second.x + 100, y: second.y + 200 };
  await game.touch([middle, { ...middle, y: middle.y - 60 }]);
  assert.deepEqual(await headings(), ["up", "right"]);
});

test("the on-screen pad steers, lies beside the board, and is remembered", async () => {
  const game = await inMenu(arcade, "snake");
  await play(game);
  assert.ok(await game.button("Left").isHidden());
  await game.button("Menu").tap();
  await tick(game, "On-screen pad");
  await game.button("Close").tap();
  await game.button("Left").tap();
  assert.equal((await game.frames(12)).heading, "up");
  const [board, up] = [await game.canvas.boundingBox(), await game.button("Up").boundingBox()];
  assert.ok(board.y + board.height <= up.y);
  await game.page.reload();
  assert.ok(await (await seated(game.page)).button("Left").isVisible());
});

test("a crash vibrates the phone until that is turned off, and never in a post", async () => {
  const init = () => (navigator.vibrate = (length) => (window.buzzes = [...(window.buzzes ?? []), length]));
  async function buzzesOfACrash(game) {
    await swipe(game, 0, -60);
    await game.runUntil(({ phase }) => phase === "over", { stride: 30 });
    return game.page.evaluate(() => window.buzzes?.splice(0).length ?? 0);
  }
  const game = await inMenu(arcade, "snake", { ...UPRIGHT, init });
  await play(game);
  assert.ok((await buzzesOfACrash(game)) > 0);
  await game.button("Menu").tap();
  await tick(game, "Vibration");
  await game.element.getByRole("dialog").getByRole("button", { name: "Restart" }).tap();
  assert.equal(await buzzesOfACrash(game), 0);

  const embed = await arcade.open("snake", {}, { ...UPRIGHT, init, manual: true });
  await play(embed);
  assert.equal(await buzzesOfACrash(embed), 0);
});

test("a stroke that pauses Life does not move the board under the finger", async () => {
  const game = await inMenu(arcade, "life");
  await play(game);
  await game.page.locator("#booth header").waitFor({ state: "hidden" });
  const before = await game.canvas.boundingBox();
  await swipe(game, 60, 0);
  await game.frames(5);
  assert.deepEqual(await game.canvas.boundingBox(), before);
});

test("a finger that was steering when the game ended presses nothing as it lifts", async () => {
  const game = await inMenu(arcade, "shooter&field=tall&mode=practice&stage=5&boss=2&difficulty=hard&seed=1");
  await play(game);
  await game.call("step", 20_000);
  const { x, y } = await game.button("Share").boundingBox();
  await game.button("Play again").tap();
  const finger = await game.finger({ x: x + 20, y: y + 20 });
  await game.call("step", 20_000);
  await game.button("Share").waitFor();
  await finger.lift();
  assert.deepEqual([(await game.frames(5)).phase, await game.element.getByRole("dialog").count()], ["over", 0]);
});

test("turning the phone pauses a game that is steered", async () => {
  const game = await inMenu(arcade, "shooter");
  await play(game);
  assert.equal((await game.state()).phase, "playing");
  await game.page.setViewportSize(SIDEWAYS.viewport);
  await game.until((state) => state.phase === "paused");
});
