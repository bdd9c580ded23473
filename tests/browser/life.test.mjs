// Life in Chromium, with real keys, mouse and fingers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Game, PHONE, tag } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const GLIDER = "bo$2bo$3o!";
const EMPTY = "x = 0, y = 0|!";
/** The camera centres a bounded world and a margin of one cell, with the largest whole cells that fit. */
const BOX = { world: "box", size: "24x20", data: EMPTY, theme: "dark" };

/** A cell's middle in canvas pixels, in the view that `BOX` opens with. */
async function pixelOf(game, x, y) {
  const [width, height] = await game.canvas.evaluate((canvas) => [canvas.width, canvas.height]);
  const size = Math.floor(Math.min(width / 26, height / 22));
  return [(width >> 1) + Math.floor((x + 0.5) * size), (height >> 1) + Math.floor((y + 0.5) * size)];
}

const spotOf = async (game, x, y) => game.spot(...(await pixelOf(game, x, y)));

async function drag(game, cells, options) {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await spotOf(game, ...cell);
    await game.page.mouse.move(x, y);
    if (index === 0) await game.page.mouse.down(options);
  }
  await game.page.mouse.up(options);
}

/** Past the start screen, paused, and with the keys. */
async function openEditor(attributes = BOX, options = {}) {
  const game = await arcade.open("life", attributes, options);
  await game.start();
  await game.call("pause");
  return game;
}

const widthOf = ({ view }) => view[2] - view[0];

test("every shared case gives its result in wasm, with the same hash on either engine", async () => {
  const cases = JSON.parse(readFileSync(new URL("../cases/life.json", import.meta.url), "utf8"));
  const games = [await arcade.open("life"), await arcade.open("life", { engine: "hashlife" })];
  for (const { name, text, generations, population, bounds, error_names: cause } of cases) {
    const hashes = new Set();
    for (const game of games) {
      if (cause) {
        const before = await game.state();
        await assert.rejects(game.call("load", text), (error) => error.message.includes(cause), name);
        assert.deepEqual(await game.state(), before, name);
        continue;
      }
      await game.call("load", text);
      await game.call("step", generations);
      const state = await game.state();
      assert.deepEqual([state.population, state.bounds], [population, bounds ?? state.bounds], name);
      hashes.add(state.hash);
    }
    assert.ok(hashes.size <= 1, name);
  }
});

test("a click toggles a cell once, and S runs and pauses", async () => {
  const game = await openEditor({ ...BOX, interval: 400 });
  const { x, y } = await spotOf(game, 0, 0);
  await game.page.mouse.click(x, y, { delay: 250 });
  assert.deepEqual((await game.state()).bounds, [0, 0, 0, 0]);
  await drag(game, [[-1, 0]]);
  await drag(game, [[1, 0]]);
  const red = async (x, y) => (await game.pixels()).at(...(await pixelOf(game, x, y)))[0];
  assert.ok((await red(1, 0)) > 240 && (await red(0, 1)) < 20);
  const first = Number((await game.state()).generation);
  await game.page.keyboard.press("s");
  await game.until((state, first) => state.phase === "playing" && state.generation > first, first);
  await game.page.keyboard.press("s");
  if (((await game.state()).generation - first) % 2 === 0) await game.page.keyboard.press("n");
  assert.deepEqual((await game.until((state) => state.phase === "paused")).bounds, [0, -1, 0, 1]);
  await game.call("step", 0);
  assert.ok((await red(0, 1)) > 240 && (await red(1, 0)) < 20);
});

test("a fast drag leaves no gaps, and the right button erases with no context menu", async () => {
  const game = await openEditor();
  await game.page.evaluate(() => addEventListener("contextmenu", (event) => (window.refused = event.defaultPrevented)));
  await drag(game, [
    [-10, 3],
    [9, 3],
  ]);
  assert.equal((await game.state()).population, "20");
  await drag(
    game,
    [
      [-11, 3],
      [-1, 3],
    ],
    { button: "right" },
  );
  assert.equal((await game.state()).population, "10");
  assert.equal(await game.page.evaluate(() => window.refused), true);
  await game.page.keyboard.press("Control+z");
  assert.equal((await game.state()).population, "20");
});

test("corner cells are hit under a transform and padding", async () => {
  const style = "transform:scale(.5);padding:37px;width:700px";
  const game = await Game.find(
    await arcade.post(`<script src="life.js"></script>${tag("life", { ...BOX, style })}`),
    "arcade-life",
  );
  await game.call("step", 0);
  for (const corner of [
    [-12, -10],
    [11, -10],
    [-12, 9],
    [11, 9],
  ])
    await drag(game, [corner]);
  const { population, bounds } = await game.state();
  assert.deepEqual([population, bounds], ["4", [-12, -10, 11, 9]]);
});

test("cells are all one size at awkward pixel ratios", async () => {
  for (const deviceScaleFactor of [1.1, 1.25, 2.625]) {
    const game = await arcade.open("life", { data: `${"ob".repeat(20)}o!`, theme: "dark" }, { deviceScaleFactor });
    const { width, height, at } = await game.pixels();
    const row = Array.from({ length: width }, (_, x) => (at(x, height / 2 - 1)[0] > 128 ? "#" : " ")).join("");
    const runs = row.trim().match(/#+| +/g);
    assert.deepEqual([runs.length, new Set(runs).size], [41, 2], `ratio ${deviceScaleFactor}`);
  }
});

test("draw a cell, choose the glider, step: five cells", async () => {
  const game = await openEditor();
  await drag(game, [[5, 5]]);
  await game.button("Patterns").click();
  await game.element.getByRole("button", { name: /^Glider/ }).click();
  await game.page.keyboard.press("n");
  const { population, generation } = await game.state();
  assert.deepEqual([population, generation], ["5", "1"]);
});

test("select, copy, paste, move and rotate by mouse and keys", async () => {
  const game = await openEditor(BOX, { permissions: ["clipboard-read", "clipboard-write"] });
  await drag(game, [
    [-8, 0],
    [-6, 0],
  ]);
  await game.button("Select").click();
  await drag(game, [
    [-9, -1],
    [-5, 1],
  ]);
  await game.page.keyboard.press("Control+c");
  const { x, y } = await spotOf(game, 3, 0);
  await game.page.mouse.move(x, y);
  await game.page.keyboard.press("Control+v");
  assert.deepEqual((await game.until((state) => state.population === "6")).bounds, [-8, 0, 4, 0]);
  await drag(game, [
    [3, 0],
    [6, 4],
  ]);
  await game.button("Rotate").click();
  assert.deepEqual((await game.state()).bounds, [-8, 0, 6, 5]);
  await game.button("What is this?").click();
  await game.element.getByText("Oscillator, period 2").first().waitFor();
});

test("the wheel and keys zoom and pan, and F fits", async () => {
  const game = await openEditor();
  const start = await game.state();
  const { x, y } = await spotOf(game, 0, 0);
  await game.page.mouse.move(x, y);
  await game.page.mouse.wheel(0, 200);
  await game.until((state, width) => state.view[2] - state.view[0] > width * 1.5, widthOf(start));
  await game.page.keyboard.press("f");
  await game.page.keyboard.press("ArrowRight");
  assert.ok((await game.state()).view[0] > start.view[0]);
  await game.page.keyboard.press("+");
  assert.ok(widthOf(await game.state()) < widthOf(start));
  await game.page.keyboard.press("f");
  assert.deepEqual((await game.state()).view, start.view);
});

test("one finger paints, and a pinch zooms without painting", async () => {
  const game = await openEditor(BOX, PHONE);
  await game.touch([await spotOf(game, -5, 2), await spotOf(game, 4, 2)]);
  const painted = await game.state();
  assert.deepEqual([painted.population, painted.bounds], ["10", [-5, 2, 4, 2]]);
  await game.touch(
    [await spotOf(game, -3, -3), await spotOf(game, -8, -3)],
    [await spotOf(game, 2, -3), await spotOf(game, 7, -3)],
  );
  const pinched = await game.state();
  assert.equal(pinched.hash, painted.hash);
  assert.ok(widthOf(pinched) < widthOf(painted) / 2);
});

test("patterns open from src, gzipped, from a pre, and by drop", async () => {
  arcade.site.files.set("/glider.rle.gz", gzipSync(GLIDER));
  const game = await arcade.open("life", { src: "glider.rle.gz" });
  assert.equal((await game.state()).population, "5");
  const dataTransfer = await game.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["#Life 1.06\n7 -3\n"], "one.txt"));
    return transfer;
  });
  await game.canvas.dispatchEvent("drop", { dataTransfer });
  assert.deepEqual((await game.until((state) => state.population === "1")).bounds, [7, -3, 7, -3]);
  const page = await arcade.post(
    `<script src="life.js"></script><arcade-life><pre>\n  OO\n\n  OO\n</pre></arcade-life>`,
  );
  assert.deepEqual((await (await Game.find(page, "arcade-life")).state()).bounds, [0, 0, 1, 2]);
});

test("go to generation reaches past 2^53 exactly, and steps back", async () => {
  const game = await openEditor({});
  await game.page.keyboard.press("g");
  await game.element.getByRole("textbox").fill(String(30n << 60n));
  await game.page.keyboard.press("Enter");
  const far = await game.until((state, generation) => state.generation === generation, String(30n << 60n));
  assert.equal(far.population, String(36n + (5n << 60n)));
  await game.page.keyboard.press("b");
  await game.until((state, generation) => state.generation === generation, String((30n << 60n) - 1n));
});

test("a long step shows progress and can be cancelled, and drawing outlives the growth of memory", async () => {
  const game = await arcade.open("life", {
    rule: "B3678/S34678",
    world: "torus",
    size: "2048x2048",
    data: EMPTY,
    density: 50,
  });
  await game.call("input", "random");
  await game.element.evaluate((element) => void element.step(2n ** 70n).catch(() => {}));
  await game.button("Cancel").click();
  await game.call("step", 0);
  const { generation, population } = await game.state();
  assert.ok(generation > 0 && generation < 2 ** 30 && population > 0);
  const { width, height, at } = await game.pixels();
  assert.ok(new Set(Array.from({ length: width }, (_, x) => String(at(x, height / 2)))).size > 2);
});

test("a share opens the same pattern, rule and view", async () => {
  const game = await openEditor({ rule: "B36/S23", data: "2b3o$bo2bo$o3bo$o2bo$3o!" });
  await game.call("step", 96);
  for (const key of ["-", "-", "ArrowLeft"]) await game.page.keyboard.press(key);
  const mine = await game.state();
  const theirs = await (await arcade.open("life", { shared: await game.call("share") })).state();
  assert.deepEqual([theirs.hash, theirs.rule], [mine.hash, "B36/S23"]);
  assert.ok(theirs.view.every((edge, index) => Math.abs(edge - mine.view[index]) <= 2));
});

test("the drawing is still there after a reload", async () => {
  const game = await openEditor({ ...BOX, save: "post" });
  await drag(game, [
    [0, 0],
    [6, 3],
  ]);
  const { hash } = await game.state();
  await game.page.reload();
  const again = await (await Game.find(game.page, "arcade-life")).state();
  assert.deepEqual([again.hash, again.population], [hash, "7"]);
});
