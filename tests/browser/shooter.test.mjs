// The shooter in Chromium, with real keys, mouse and touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, PHONE } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const QUIET = "stage|wait 3600";

async function playing(attributes, options) {
  const game = await arcade.open("shooter", { seed: 1, ...attributes }, options);
  await game.start();
  return game;
}

/** Holds real keys for an exact number of ticks. */
async function hold(game, keys, ticks) {
  await game.call("play");
  for (const key of keys) await game.page.keyboard.down(key);
  const state = await game.call("step", ticks).then(() => game.state());
  for (const key of keys) await game.page.keyboard.up(key);
  return state;
}

test("Space shoots an enemy down, and its red eye gives way to fire and then to space", async () => {
  const game = await arcade.open("shooter", { data: "stage|spawn it y 80 speed 0|wait 3600|enemy it" });
  await game.call("step", 1);
  const eye = async () => (await game.pixels()).at(320, 82);
  assert.ok((await eye())[0] > 220);
  await game.element.click();
  await game.page.keyboard.down("Space");
  const state = await game.until((state) => state.score > 0);
  await game.page.keyboard.up("Space");
  assert.deepEqual([state.enemies, state.score, state.scene], [0, 100, "play"]);
  await game.call("step", 90);
  assert.ok((await eye())[0] < 130);
});

test("the title's scenery comes into focus by itself, also after a change of stage", async () => {
  const game = await arcade.open("shooter", { mode: "practice" });
  const edges = () => {
    const canvas = document.querySelector("arcade-shooter").shadowRoot.querySelector(".field canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 250, 100, 100);
    // Blurred, a channel changes by at most 32 from one pixel to the next.
    return data.filter((value, at) => at % 400 > 3 && Math.abs(value - data[at - 4]) > 33).length > 50;
  };
  await game.page.waitForFunction(edges);
  await game.element.evaluate((element) => (element.setAttribute("stage", 3), element.ready));
  await game.page.waitForFunction(edges);
  assert.deepEqual(await game.state().then(({ scene, stage }) => [scene, stage]), ["title", 3]);
});

test("arrows fly the ship and its picture, and Shift slows it", async () => {
  const game = await playing({ data: QUIET });
  const { ship } = await hold(game, ["ArrowLeft", "ArrowDown"], 200);
  assert.deepEqual(ship, [10, 470]);
  const fast = await hold(game, ["ArrowRight"], 40);
  const slow = await hold(game, ["Shift", "ArrowRight"], 40);
  assert.ok(fast.ship[0] >= 170 && slow.ship[0] - fast.ship[0] < 140, `${fast.ship} ${slow.ship}`);
  assert.deepEqual((await game.pixels()).at(...slow.ship), [255, 255, 255], "the hit box shows");
});

test("in classic mode the knife is a key away, and three touches end the game", async () => {
  const game = await playing({ mode: "classic" });
  await game.page.keyboard.press("c");
  await game.until((state) => state.weapon === "knife");
  await game.call("step", 100_000);
  const { phase, lives, scene } = await game.state();
  assert.deepEqual([phase, lives, scene], ["over", 0, "ending"]);
  await game.element.getByText("Game over").first().waitFor();
});

test("a restart in mid-bomb, played on, replays on a fresh page to the same hash", async () => {
  const game = await playing({});
  await game.call("step", 60);
  await game.call("play");
  await game.page.keyboard.press("x");
  await game.until((state) => state.bombs === 2);
  await game.call("restart");
  await game.start();
  await hold(game, ["Space", "ArrowLeft"], 30);
  const played = await hold(game, ["Space"], 500);
  assert.ok(played.score > 0 && played.bombs === 3);
  const page = await arcade.visit(`shooter.html#shared=${await game.call("share")}`);
  const replay = await Game.find(page, "arcade-shooter");
  await replay.call("step", 10_000);
  assert.equal((await replay.state()).hash, played.hash);
});

test("a mouse drag flies the ship by as much, and fires", async () => {
  const game = await playing({ data: QUIET });
  const [from, to] = [await game.spot(500, 300), await game.spot(400, 400)];
  await game.page.mouse.move(from.x, from.y);
  await game.page.mouse.down();
  await game.page.mouse.move(to.x, to.y, { steps: 4 });
  await game.until(({ ship, shots }) => shots > 0 && Math.hypot(ship[0] - 220, ship[1] - 340) < 3);
});

test("on a phone a finger flies the ship, the page stays, and a button bombs", async () => {
  const game = await arcade.open("shooter", { data: QUIET }, PHONE);
  await game.page.evaluate(() => (document.body.style.height = "3000px"));
  await game.element.locator(".start .primary").tap();
  await game.touch([await game.spot(200, 400), await game.spot(200, 200)]);
  await game.until((state) => state.ship[1] < 240);
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  await game.button("Bomb").tap();
  await game.until((state) => state.bombs === 2);
});

test("practice offers only what has been reached, and starts it", async () => {
  const game = await arcade.open("shooter");
  await game.choose("Practise a stage or boss");
  assert.ok(await game.element.getByRole("button", { name: /Albatross/ }).isDisabled());
  await game.element.getByRole("button", { name: /Coral Coast/ }).click();
  await game.until((state) => state.tick > 0);
});

test("a blogger's pattern plays, and a mistake in one names its line", async () => {
  const game = await arcade.open("shooter", { data: "fire ring 24|wait 600" });
  await game.call("step", 60);
  assert.equal((await game.state()).bullets, 24);
  await assert.rejects(game.call("load", "fire\nwiat 3"), /line 2/i);
});
