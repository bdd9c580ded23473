// Snake as the menu opens it: its pictures, challenges, skins and turned board, by real taps and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "./harness.mjs";
import { seated } from "./phone-tools.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const UPRIGHT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };
const visit = async (options) => seated(await arcade.visit("index.html#snake", { manual: true, ...options }));
const card = (game, name) => game.element.getByRole("button", { name }).last();
const shows = (game, text) => game.element.getByText(text).first().waitFor();

/** Clicks through some pictures. Time passes between them, as the menu ignores a double click. */
async function pick(game, ...names) {
  for (const name of names) {
    await game.advance(700);
    await card(game, name).click();
  }
  await game.advance(200);
}

/** Along the near row of the first challenge, and back by the far one. */
async function winTheFirst(game) {
  for (const [key, steps] of [
    ["ArrowRight", 8],
    ["ArrowUp", 3],
    ["ArrowLeft", 8],
  ]) {
    await game.page.keyboard.press(key);
    await game.call("step", 13 * steps);
  }
  await game.advance(2000);
}

/** The width and height, in CSS pixels, of what is green. */
async function lawn(game) {
  const { width, height, at } = await game.pixels();
  const isGreen = ([red, green, blue]) => green > red + 15 && green > blue + 15;
  const count = (length, pixel) => Array.from({ length }, (_, index) => pixel(index)).filter(isGreen).length;
  return [count(width, (x) => at(x, height * 0.3)), count(height, (y) => at(width * 0.3, y))];
}

test("on a phone the board fills the screen either way up, and waits for a swipe that goes where it points", async () => {
  for (const [phone, heading] of [
    [UPRIGHT, "down"],
    [SIDEWAYS, "up"],
  ]) {
    const game = await visit(phone);
    await pick(game, /^Classic/);
    assert.equal((await game.advance(3000)).tick, 0);
    const [width, height] = await lawn(game);
    assert.ok(phone === UPRIGHT ? width * height >= 0.65 * 390 * 844 : height >= 0.85 * 390, `${width} x ${height}`);
    // Upright, the snake heads up the screen and the swipe goes right; sideways, the other way about.
    const from = { x: 200, y: 250 };
    await game.touch([from, phone === UPRIGHT ? { ...from, x: 300 } : { ...from, y: 150 }]);
    assert.equal((await game.advance(300)).heading, heading);
  }
});

test("a challenge is won, tried again and followed by the next, and its medal outlasts a reload", async () => {
  const game = await visit();
  await pick(game, /^Challenges/, /^1\. First bites/);
  await shows(game, "0/6");
  await winTheFirst(game);
  await shows(game, "Gold medal!");
  await game.button("Try again").click();
  await winTheFirst(game);
  await game.button("Next").click();
  assert.deepEqual((await game.advance(500)).size, [14, 8]);
  await shows(game, "Keep eating");
  await game.page.keyboard.press("ArrowUp");
  await game.advance(3000);
  await shows(game, "Bronze needs a score of 5.");

  await game.page.reload();
  await pick(await seated(game.page), /^Challenges.*1 of 24 won, 1 gold/);
  await card(game, /^1\. First bites.*Gold/).waitFor();
});

test("a locked skin says what it needs, and a chosen one is still worn after a reload", async () => {
  const game = await arcade.open("snake", { seed: 7 });
  const garden = (await game.pixels()).data;
  await game.choose("Skins");
  await card(game, /^Dunes/).click();
  await shows(game, "Win 3 challenges to unlock Dunes");
  await card(game, /^Original/).click();
  const original = (await game.pixels()).data;
  assert.ok(!original.equals(garden));
  await game.page.reload();
  assert.ok((await (await Game.find(game.page, "arcade-snake")).pixels()).data.equals(original));
  await game.choose("Skins");
  await card(game, /^Garden/).click();
  assert.ok((await game.pixels()).data.equals(garden));
});

test("a maze is picked by its picture, and Classic leads back", async () => {
  const game = await visit();
  await pick(game, /^Modes/, /^Mazes/, /^Three courts/);
  assert.equal((await game.state()).walls.length, 24);
  await game.choose("What to play");
  await pick(game, /^Classic/);
  const { walls, size } = await game.state();
  assert.deepEqual([walls, size], [[], [21, 12]]);
});

test("the best score is in view in the next game", async () => {
  const game = await arcade.open("snake", { seed: 7, size: "4x4", foods: 10 }, { manual: true });
  await game.start();
  await game.page.keyboard.press("ArrowUp");
  const { score } = await game.advance(3000);
  assert.ok(score > 0);
  await game.button("Play again").click();
  await game.call("pause");
  await game.advance(200);
  assert.match(await game.element.locator(".stats").innerText(), new RegExp(`Score\\s*0.*Best\\s*${score}`, "is"));
});
