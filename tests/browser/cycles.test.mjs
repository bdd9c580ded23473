// Light Cycles in Chromium, with real keys, mouse and touches.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const each = (state, field) => state.cycles.map((cycle) => cycle[field]);
const isOver = (state) => state.phase === "over";

/** The canvas pixel at a cell's centre, in an arena of that size. */
async function pixelOf(game, [columns, rows], [x, y]) {
  const { width, height } = await game.pixels();
  const cell = Math.floor(Math.min((width - 6) / columns, (height - 6) / rows));
  return [width / 2 + (x + 0.5 - columns / 2) * cell, height / 2 + (y + 0.5 - rows / 2) * cell];
}

/** A duel at the end of its countdown, paused, with the focus. */
async function duel(attributes, options) {
  const game = await arcade.open("cycles", { mode: "duel", seed: 1, ...attributes }, options);
  await game.start();
  await game.call("pause");
  await game.call("step", 120 - (await game.state()).tick);
  return game;
}

test("a race runs to its end, leaves its trails and reports each crash", async () => {
  const game = await arcade.open("cycles", { size: "14x1", data: "red,2,0,0,0,0|blue,6,13,0,2,0" });
  await game.start();
  assert.deepEqual(each(await game.until(isOver), "distance"), [3, 9]);
  await game.element.getByText("Red (1) crashed after 3 cells").first().waitFor();
  await game.element.getByText("Blue (2) wins").first().waitFor();
  await game.call("step", 0);
  const [red, , blue] = (await game.pixels()).at(...(await pixelOf(game, [14, 1], [12, 0])));
  assert.ok(blue > 200 && red < 80, `${red} ${blue}`);
});

test("every roster case gives its result", async () => {
  for (const { text, size, distances, error_names } of JSON.parse(
    readFileSync(new URL("../cases/cycles.json", import.meta.url)),
  )) {
    const game = await arcade.open("cycles", { size });
    if (error_names) await assert.rejects(game.call("load", text), RegExp(error_names));
    else {
      await game.call("load", text);
      await game.call("step", 1000);
      assert.deepEqual(each(await game.state(), "distance"), distances);
    }
    await game.page.close();
  }
});

test("head-on at odd and even gaps and diagonally, swapped seats give mirrored results", async () => {
  const game = await arcade.open("cycles", { size: "9x9", seed: 5 });
  for (const seats of [
    ["E,0,4", "W,8,4"],
    ["E,0,4", "W,7,4"],
    ["SE,0,0", "NW,8,8"],
    ["SE,0,0", "NW,7,7"],
  ]) {
    const results = [];
    for (const [red, blue] of [seats, seats.toReversed()]) {
      await game.call("load", `red,${red},1,0|blue,${blue},1,0`);
      await game.call("step", 1000);
      results.push(each(await game.state(), "distance"));
    }
    assert.deepEqual(results[0], results[1].toReversed());
  }
});

test("the roster form edits and adds cycles, and names a mistake", async () => {
  const game = await arcade.open("cycles", { data: "red,E,0,0,1,0" });
  await game.choose("Edit the roster");
  await game.button("Add a row").click();
  await game.button("Apply").click();
  await game.element.getByText("another cycle already starts at 0, 0").waitFor();
  await game.element.getByRole("spinbutton").nth(2).fill("42");
  await game.button("Apply").click();
  assert.deepEqual(each(await game.state(), "at"), [
    [0, 0],
    [42, 0],
  ]);
});

test("the mouse places and aims a cycle, and the race includes it", async () => {
  const game = await arcade.open("cycles", { size: "20x15", data: "red,E,0,0,1,0" });
  await game.choose("Place cycles");
  await game.button("Done").waitFor();
  const spot = async (cell) => Object.values(await game.spot(...(await pixelOf(game, [20, 15], cell))));
  await game.page.mouse.move(...(await spot([10, 7])));
  await game.page.mouse.down();
  await game.page.mouse.move(...(await spot([10, 12])), { steps: 3 });
  await game.page.mouse.up();
  await game.button("Done").click();
  const { at, direction } = (await game.state()).cycles[1];
  assert.deepEqual([at, direction], [[10, 7], 4]);
});

test("a thousand races end in a chart", async () => {
  const game = await arcade.open("cycles", { size: "14x1", data: "red,2,0,0,0,0|blue,6,13,0,2,0" });
  await game.choose("Run 1,000 races");
  await game.element.getByText("100.0%").waitFor();
});

test("the gallery starts a built-in race, and the form a duel", async () => {
  const game = await arcade.open("cycles");
  await game.button("Choose a race").click();
  await game.element.getByRole("button", { name: "Swarm" }).click();
  assert.equal((await game.until((state) => state.tick > 0)).cycles.length, 64);
  await game.button("Ride a duel").click();
  await game.element.getByLabel("Rider 3").selectOption("hard");
  await game.button("Ride").click();
  assert.deepEqual((await game.state()).wins, [0, 0, 0]);
});

test("two people share a keyboard, and the link replays their match", async () => {
  const game = await duel({ rider2: "person", wins: 1 });
  await game.call("play");
  await game.page.keyboard.press("ArrowDown");
  await game.page.keyboard.press("KeyS");
  const end = await game.until(isOver);
  assert.deepEqual(
    [each(end, "direction"), end.wins],
    [
      [4, 4],
      [1, 0],
    ],
  );
  const replay = await arcade.open("cycles", { shared: await game.call("share") });
  await replay.call("step", 10_000);
  assert.equal((await replay.state()).hash, end.hash);
});

test("a swipe steers on a phone, which has a boost button only when boost is on", async () => {
  for (const boost of ["off", "on"]) {
    const game = await duel({ speed: "slow", boost }, PHONE);
    await game.call("play");
    await game.touch([await game.spot(100, 100), await game.spot(100, 300)]);
    await game.until((state) => state.cycles[0].direction === 4);
    assert.equal(await game.button("Boost").isVisible(), boost === "on");
    await game.page.close();
  }
});
