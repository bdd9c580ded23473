// Light Cycles as the menu opens it: the pictures, the ladder, and the arena on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness.mjs";
import { seated } from "./phone-tools.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
const COUNTDOWN_TICKS = 120;
/** By quarter turns from north. */
const STEPS = [
  { key: "ArrowUp", x: 0, y: -1 },
  { key: "ArrowRight", x: 1, y: 0 },
  { key: "ArrowDown", x: 0, y: 1 },
  { key: "ArrowLeft", x: -1, y: 0 },
];

const fromMenu = async (options, link = "#cycles") =>
  seated(await arcade.visit(`index.html${link}`, { manual: true, ...options }));
const card = (game, name) => game.element.getByRole("button", { name }).filter({ visible: true }).first();
const shows = (game, text) => game.element.getByText(text).filter({ visible: true }).first().waitFor();

/** By keys: straight on while that is free, and then to a free side. */
async function rideToTheEnd(game) {
  for (let state = await game.state(); state.phase !== "over"; state = await game.frames(8)) {
    const { at, direction, distance } = state.cycles[0];
    const isFree = ({ x, y }) => state.board[at[1] + y]?.[at[0] + x] === ".";
    const ways = [0, 1, 3].map((quarters) => STEPS[(direction / 2 + quarters) % 4]);
    const way = distance === 0 ? STEPS[3] : ways.find(isFree);
    if (way && way !== ways[0]) await game.page.keyboard.press(way.key);
  }
  await game.frames(90);
}

/** The size of the arena within its lit rim, in CSS pixels. */
async function arenaOnScreen(game) {
  const { width, height, at } = await game.pixels();
  const lit = (length, pixel) => {
    const isRim = Array.from({ length }, (_, along) => pixel(along)[2] > 200);
    return isRim.lastIndexOf(true) - isRim.indexOf(true);
  };
  const scale = (await game.canvas.boundingBox()).width / width;
  return { width: scale * lit(width, (x) => at(x, height / 2)), height: scale * lit(height, (y) => at(width / 2, y)) };
}

test("Play starts the first rung, a win leads to the second, and the progress outlasts a reload", async () => {
  let game = await fromMenu({}, "#cycles&rung=1&wide=on&seed=1");
  await game.start();
  await rideToTheEnd(game);
  await shows(game, "You win the match");
  await game.button("Next rider").click();
  await game.frames(10);
  await shows(game, /^Ruler$/i);

  await game.page.goto(`${arcade.site.url}index.html`);
  await game.page.getByText("1 of 10 rungs").waitFor();
  await game.page.getByRole("link", { name: /Light Cycles/ }).click();
  game = await seated(game.page);
  await card(game, /Duel Ruler/).waitFor();
  await card(game, /Ladder/).click();
  assert.equal(await card(game, /3\. Ivy/).isDisabled(), true);
  await card(game, /1\. Moth/).click();
  assert.equal((await game.frames(10)).phase, "playing");
});

test("the last rung's ending leads to a duel of one's own", async () => {
  const game = await fromMenu({}, "#cycles&rung=10&size=20x12");
  // In Oracle's seat, a rider that makes for the nearest edge.
  await game.element.evaluate((element) => (element.rival = () => "down"));
  await game.start();
  await game.runUntil((state) => state.phase === "over", { stride: 60 });
  await game.frames(90);
  await shows(game, "You are top of the ladder");
  await game.button("Make a duel").click();
  await game.button("Ride").waitFor();
});

test("upright, the duel fills the phone, is dark in the light theme, and a swipe to the left goes left", async () => {
  const game = await fromMenu({ ...UPRIGHT, colorScheme: "light" });
  await card(game, /Duel Moth/).tap();
  await game.runUntil((state) => state.tick >= COUNTDOWN_TICKS + 10);
  const { width, height } = await arenaOnScreen(game);
  assert.ok(width * height >= 0.65 * 390 * 844, `${width} x ${height}`);
  assert.ok(Math.max(...(await game.pixels()).at(1, 1)) < 30);
  await game.touch([
    { x: 300, y: 400 },
    { x: 100, y: 400 },
  ]);
  // The arena's north is on the left.
  assert.equal((await game.frames(12)).cycles[0].direction, 0);
});

test("a race is one tap away, and fills the phone either way up", async () => {
  for (const phone of [UPRIGHT, SIDEWAYS]) {
    const game = await fromMenu(phone);
    await card(game, /Watch a race/).tap();
    assert.equal((await game.frames(30)).cycles.length, 8);
    const { width, height } = await arenaOnScreen(game);
    assert.ok(phone === UPRIGHT ? width * height >= 0.65 * 390 * 844 : height >= 0.85 * 390, `${width} x ${height}`);
    await game.page.close();
  }
});

test("two players start from their picture, and the form adds pickups and speed beside walls", async () => {
  const game = await fromMenu();
  await card(game, /Two players/).click();
  await game.frames(5);
  await game.page.keyboard.press("KeyW");
  assert.equal((await game.frames(5)).cycles[1].direction, 0);
  await game.button("Duel").click();
  await game.element.getByLabel("Pickups").check();
  await game.element.getByLabel("Faster beside walls").check();
  await game.button("Ride").click();
  await game.start();
  assert.deepEqual((await game.runUntil((state) => state.pickup, { most: 200 })).size, [40, 24]);
});

test("Options turns the neon off in the middle of a duel", async () => {
  const game = await fromMenu({ colorScheme: "light" });
  await card(game, /Duel Moth/).click();
  const { hash } = await game.frames(30);
  await game.choose("Options");
  await game.element.getByLabel("Neon look").uncheck();
  await game.button("Apply").click();
  assert.equal((await game.state()).hash, hash);
  assert.ok(Math.min(...(await game.pixels()).at(1, 1)) > 200);
});
