// The first minute of Life on a phone: the opening pictures and the toolbar.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, PHONE } from "./harness.mjs";
import { inPanel, shows, useTool } from "./life-tools.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 }, manual: true };

const visit = async () => Game.find(await arcade.visit("life.html", UPRIGHT), "arcade-life");
const tapCard = (game, name) => game.element.getByRole("button", { name: new RegExp(`^${name}`) }).tap();

async function board(game) {
  const { phase, population } = await game.state();
  return [phase, population];
}

test("a drawing on the empty board is kept when the gun takes its place", async () => {
  const game = await visit();
  await tapCard(game, "Empty board");
  assert.deepEqual(await board(game), ["paused", "0"]);
  await game.pixels();
  const { view } = await game.state();
  assert.ok(view[2] - view[0] < 20, "the cells are large enough for a finger");
  await game.canvas.tap();
  assert.deepEqual(await board(game), ["paused", "1"]);
  await game.choose("What to play");
  await tapCard(game, "Glider gun");
  assert.deepEqual(await board(game), ["playing", "36"]);
  await shows(game, "is in My patterns");
});

test("the pictures lead to the tour and to the patterns", async () => {
  let game = await visit();
  await tapCard(game, "Tour.+New to Life");
  await inPanel(game, "Watch").tap();
  assert.deepEqual(await board(game), ["playing", "3"]);
  game = await visit();
  await tapCard(game, "Patterns.+Spaceships");
  await tapCard(game, "Acorn");
  assert.equal((await game.state()).population, "7");
});

test("Play runs the gun under one row of tools, and More has the rest", async () => {
  const game = await visit();
  await game.element.locator(".choices .primary").tap();
  assert.deepEqual(await board(game), ["playing", "36"]);
  await game.advance(500);
  const tops = [];
  for (const name of ["Step back", "Step", "Undo", "Draw", "More"])
    tops.push((await game.button(name).boundingBox()).y);
  assert.equal(new Set(tops).size, 1);
  assert.ok((await game.canvas.boundingBox()).height > 844 * 0.65);
  const before = (await game.state()).view;
  await useTool(game, "Zoom out");
  assert.ok((await game.state()).view[2] > before[2]);
});
