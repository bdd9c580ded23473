// Snake in Chromium, with real keys, mouse and touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseFile, downloadFrom, PHONE } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const isOver = (state) => state.phase === "over";
const shows = (game, text) => game.element.getByText(text, { exact: true }).waitFor();
const MAZE = "#......#\n........\n........\n#......#\n";

/** The canvas, with the board's corner and the side of a cell. */
async function board(game, side = 20) {
  const pixels = await game.pixels();
  const rim = Math.max(2, Math.floor(Math.min(pixels.width, pixels.height) / 100));
  const cell = Math.floor((Math.min(pixels.width, pixels.height) - 4 * rim) / side);
  const [left, top] = [pixels.width, pixels.height].map((length) => (length - side * cell) >> 1);
  return { ...pixels, cell, left, top, inCell: (x, y) => pixels.at(left + x * cell, top + y * cell) };
}

/** A game that has been started by a click, and whose frames run only when the test says. */
async function held(attributes, options) {
  const game = await arcade.open("snake", attributes, { manual: true, ...options });
  await (options?.hasTouch ? game.button("Play").first().tap() : game.start());
  return game;
}

/** `step` leaves the game paused, and a steering key resumes it. */
async function pressAndStep(game, keys, ticks) {
  for (const key of keys) await game.page.keyboard.press(key);
  await game.call("step", ticks);
  return game.state();
}

test("keys steer it to a berry, and then into the wall", async () => {
  const game = await held({ seed: 7 });
  const [x, y] = (await game.state()).food[0];
  assert.notEqual(y, 10);
  await pressAndStep(game, [y < 10 ? "ArrowUp" : "ArrowDown"], 8 * Math.abs(y - 10));
  const fed = await pressAndStep(game, [x < 10 ? "KeyA" : "KeyD"], 8 * Math.abs(x - 10));
  assert.deepEqual([fed.head, fed.score, fed.length], [[x, y], 1, 4]);
  const dead = await pressAndStep(game, [], 200);
  assert.deepEqual([dead.phase, dead.won], ["over", false]);
  await shows(game, "The snake hit a wall.");
  await game.button("Play again").click();
  assert.equal((await game.state()).length, 3);
});

test("heading right, Up then Left within one step is a U-turn", async () => {
  const state = await pressAndStep(await held({ seed: 7 }), ["ArrowUp", "ArrowLeft"], 16);
  assert.deepEqual([state.head, state.phase], [[9, 9], "paused"]);
});

test("two players share a keyboard", async () => {
  const game = await held({ seed: 7, players: "two" });
  assert.deepEqual((await pressAndStep(game, ["ArrowDown", "KeyS"], 8)).rival.head, [9, 15]);
  assert.equal((await pressAndStep(game, [], 100)).won, true);
  await shows(game, "Green wins");
});

test("eating the last free cell wins, with one berry or several", async () => {
  for (const foods of [1, 10]) {
    const game = await held({ size: "4x4", foods, players: "autopilot", speed: "blur" });
    const { won, length, score } = await game.runUntil(isOver);
    assert.deepEqual([won, length, score], [true, 16, 13]);
    await shows(game, "The board is full!");
  }
});

test("in the original skin the head is red, the body green, the tail blue, and the berry black or light", async () => {
  for (const theme of ["light", "dark"]) {
    const game = await arcade.open("snake", { seed: 7, theme, skin: "original" });
    const { inCell } = await board(game);
    const strongest = (x) => inCell(x, 10.5).indexOf(Math.max(...inCell(x, 10.5)));
    assert.deepEqual([10.85, 9.8, 8.5].map(strongest), [0, 1, 2]);
    const [x, y] = (await game.state()).food[0];
    assert.ok(inCell(x + 0.6, y + 0.6).every((level) => (theme === "dark" ? level > 200 : level < 60)));
  }
});

test("at odd pixel ratios every cell is the same size, with sharp edges", async () => {
  for (const deviceScaleFactor of [1.1, 1.25, 2.625]) {
    const { at, cell, left, top } = await board(
      await arcade.open("snake", { seed: 7, skin: "original" }, { deviceScaleFactor }),
    );
    const shades = [0, cell].map((x) => at(left + x, top));
    assert.notDeepEqual(shades[0], shades[1]);
    for (let x = 0; x < 20 * cell; x++) assert.deepEqual(at(left + x, top), shades[Math.floor(x / cell) % 2]);
  }
});

test("a click turns the snake to that side", async () => {
  const game = await held({ seed: 7 });
  const { x, y } = await game.spot(100, 20);
  await game.page.mouse.click(x, y);
  assert.deepEqual((await pressAndStep(game, [], 8)).head, [10, 9]);
});

test("a swipe turns it, and the page stays", async () => {
  const game = await held({ seed: 7 }, PHONE);
  await game.page.evaluate(() => (document.body.style.height = "3000px"));
  await game.touch([await game.spot(300, 500), await game.spot(300, 200)]);
  assert.deepEqual((await pressAndStep(game, [], 8)).head, [10, 9]);
  assert.equal(await game.page.evaluate(() => scrollY), 0);
});

test("the autopilot shows its plan unless told not to, and says when it has no guarantee", async () => {
  const pictures = [];
  for (const plan of ["on", "off"]) {
    const game = await arcade.open("snake", { seed: 7, size: "9x9", players: "autopilot", plan });
    await game.call("step", 1);
    await shows(game, "no guarantee");
    pictures.push((await game.pixels()).data);
  }
  assert.ok(!pictures[0].equals(pictures[1]));
});

test("the menu starts the autopilot", async () => {
  const game = await arcade.open("snake", { seed: 7 });
  await game.choose("What to play");
  for (const name of [/^Modes/, /^Autopilot/]) await game.element.getByRole("button", { name }).click();
  await shows(game, "will fill the board");
});

test("modes that are ticked under Options apply, and are still ticked the second time and after a reload", async () => {
  const game = await arcade.open("snake", { save: "modes" }, { manual: true });
  const box = (name) => game.element.getByRole("checkbox", { name });
  await game.choose("Options");
  await box("Wrap-around").click();
  await box("Peaceful").click();
  await game.element.getByLabel("Berries").fill("0");
  await game.button("Apply").click();
  await game.element.getByText("Berries must be a whole number from 1 to 10").first().waitFor();
  await game.element.getByLabel("Berries").fill("2");
  await game.button("Apply").click();
  await game.start();
  const { head, food } = await pressAndStep(game, [], 8 * 12);
  assert.deepEqual([head, food.length], [[2, 10], 2]);
  await game.page.reload();
  await game.choose("Options");
  assert.deepEqual(await Promise.all(["Wrap-around", "Poison"].map((name) => box(name).isChecked())), [true, false]);
});

test("R in a game can be undone", async () => {
  const game = await held({ seed: 7 });
  const before = await pressAndStep(game, ["ArrowUp"], 40);
  await game.page.keyboard.press("r");
  assert.equal((await game.state()).tick, 0);
  await game.button("Undo").click();
  assert.deepEqual(await game.state(), before);
});

test("Take over in a replay of the autopilot gives the player the snake", async () => {
  const watched = await arcade.open("snake", { seed: 7, players: "autopilot" }, { manual: true });
  await watched.call("step", 800);
  const game = await arcade.open("snake", { shared: await watched.call("share") }, { manual: true });
  await game.button("Take over").click();
  assert.deepEqual((await pressAndStep(game, ["ArrowDown"], 40)).head, [10, 15]);
});

test("a maze of one's own can be opened, edited, left, found again after a reload, exported and removed", async () => {
  const game = await arcade.open("snake", { save: "mazes" }, { manual: true });
  const headIs = (place) => game.until(({ head }) => String(head) === String(place));
  const text = game.element.getByRole("textbox");
  await game.choose("Open a maze");
  await chooseFile(game.button("Choose a file"), { name: "Corners.txt", text: MAZE });
  await headIs([4, 2]);

  await game.choose("Open a maze");
  assert.equal(await text.inputValue(), MAZE);
  await text.fill(MAZE.replace("........", "..?....."));
  await game.button('Save over "Corners"').click();
  await game.element.getByText("line 2: column 3").first().waitFor();
  await text.fill(`${MAZE}........\n........\n`);
  await game.button('Save over "Corners"').click();
  await headIs([4, 3]);

  await game.choose("Built-in board");
  await headIs([10, 10]);
  await game.page.reload();
  await game.choose("My mazes");
  await game.button("Open").click();
  await headIs([4, 3]);

  await game.choose("My mazes");
  await game.button("Manage").click();
  await game.button("Export").click();
  assert.equal((await downloadFrom(game.button("Download"))).name, "Corners.txt");
  await game.button("Close").click();
  await game.choose("My mazes");
  await game.button("Manage").click();
  await game.button("Remove").click();
  await game.button("Remove").click();
  await game.element.getByText("is kept here").waitFor();
  assert.equal(await game.button("Manage").count(), 0);
});
