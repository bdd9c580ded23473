// The essay: its figures work, and show what its words say that they do.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, eventually, Game, gameIds, PHONE } from "./harness.mjs";
import { accessibilityViolations, useArcade } from "./suite.mjs";

const arcade = await useArcade();
const GAMES = String(gameIds().map((id) => `arcade-${id}`));
const failOnErrors = () => addEventListener("arcade-error", ({ detail }) => reportError(Error(detail)));
const visit = (options) => arcade.visit("essay/index.html", { manual: true, init: failOnErrors, ...options });
const readout = (page, id) => page.locator(`#${id} .readout b`).allTextContents();

async function scrollTo(page, selector) {
  await page
    .locator(selector)
    .first()
    .evaluate((element) => element.scrollIntoView({ block: "center" }));
  return Game.find(page, selector);
}

test("the menu leads to the essay and back, also from a file", async () => {
  const page = await arcade.visit(pathToFileURL(join(DIST, "index.html")).href, { reducedMotion: "reduce" });
  await page.getByRole("link", { name: "How to See the Future" }).click();
  assert.equal((await (await Game.find(page, "header arcade-life")).state()).step, "90");
  await page.getByRole("navigation").getByRole("link").click();
  await page.locator("#games a").first().waitFor();
});

test("every figure opens, fits a phone, and is accessible, light and dark", async () => {
  for (const options of [PHONE, { colorScheme: "dark" }]) {
    const page = await visit({ ...options, manual: false, reducedMotion: "reduce" });
    await page.$$eval(GAMES, (all) => Promise.all(all.map((game) => game.ready)));
    for (const summary of await page.getByText("Source", { exact: true }).all()) await summary.click();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(await accessibilityViolations(page), []);
  }
});

test("it fits the screen before its scripts have come", async () => {
  for (const options of [PHONE, { viewport: { width: 1280, height: 800 } }]) {
    const page = await visit({ ...options, javaScriptEnabled: false });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
  }
});

/** What a figure's script and styles add to it. */
const SEEN = [
  [".readout b", (all) => all.map((each) => each.textContent)],
  ["arcade-snake", (all) => all.map((each) => typeof each.pilot)],
  [
    "[data-cells]",
    (all) =>
      all.map((each) => getComputedStyle(each)).map((style) => [style.borderStyle, style.backgroundImage, style.fill]),
  ],
];

test("the source under each figure gives that figure when it is pasted into a page", async () => {
  const page = await visit({ reducedMotion: "reduce" });
  const hashes = (games) => Promise.all(games.map((game) => game.ready.then(() => game.state.hash)));
  const figures = await page.locator("figure").all();
  assert.equal(figures.length, 12);
  for (const figure of figures) {
    await figure.getByText("Source").click();
    const pasted = await arcade.post(await figure.locator("details pre").first().innerText(), {
      reducedMotion: "reduce",
      viewport: { width: 320, height: 2000 },
    });
    assert.deepEqual(await pasted.$$eval(GAMES, hashes), await figure.locator(GAMES).evaluateAll(hashes));
    for (const [selector, read] of SEEN) {
      const seenIn = (part) => part.locator(selector).evaluateAll(read).then(JSON.stringify);
      await eventually(async () => (await seenIn(pasted)) === (await seenIn(figure)));
    }
    await pasted.close();
  }
});

test("the theme button takes the figures with it", async () => {
  const page = await visit({ manual: false });
  const game = await scrollTo(page, "#rule arcade-life");
  for (const name of ["Theme: auto", "Theme: light"]) await page.getByRole("button", { name }).click();
  await eventually(async () => (await game.pixels()).at(9, 9)[0] < 40);
});

test("the glider arrives in its ring, and the pentomino leaves 116 cells", async () => {
  const page = await visit();
  const glider = await scrollTo(page, "#bet arcade-life");
  const { bounds } = await glider.runUntil((state) => state.step === "1000000");
  assert.deepEqual([bounds, await readout(page, "bet")], [[250_000, 250_000, 250_002, 250_002], ["1,000,000"]]);
  const pentomino = await scrollTo(page, "#pentomino arcade-life");
  await pentomino.element.getByRole("slider").press("End");
  await eventually(async () => String(await readout(page, "pentomino")) === "116");
});

test("the puzzle's solution solves it", async () => {
  const puzzle = await scrollTo(await visit(), "#puzzle arcade-sokoban");
  await puzzle.button("Show solution").click();
  assert.equal((await puzzle.runUntil((state) => state.solved, { stride: 60 })).moves, 35);
});

test("the greedy snake crashes, and the patient one fills the board", async () => {
  const page = await visit();
  for (const [which, won] of [
    ["first", false],
    ["last", true],
  ]) {
    const snake = await scrollTo(page, `#race arcade-snake:${which}-child`);
    await snake.call("step", 10_000);
    const state = await snake.state();
    assert.deepEqual([state.phase, state.won], ["over", won]);
  }
});

test("each rule that the reader ticks takes the snake further", async () => {
  const page = await visit();
  const snake = await scrollTo(page, "#workshop arcade-snake");
  const scores = [];
  for (const rule of [undefined, "Never step on anything", "Keep a way to the tail"]) {
    if (rule) await page.getByLabel(rule).check();
    await snake.call("step", 6000);
    scores.push(Number(await readout(page, "workshop")));
  }
  assert.ok(scores[0] < scores[1] && scores[1] < scores[2], String(scores));
});

test("the riders' rooms never grow, come apart, and foretell the winner", async () => {
  const page = await visit();
  const duel = await scrollTo(page, "#duel arcade-cycles");
  const rooms = [];
  for (let tick = 300; tick < 784; tick += 20) {
    await duel.call("seek", tick);
    rooms.push((await readout(page, "duel")).map(Number));
  }
  assert.ok(rooms.slice(1).every(([blue, orange], at) => blue <= rooms[at][0] && orange <= rooms[at][1]));
  const [blue, orange] = rooms.find(([blue, orange]) => blue !== orange);
  assert.ok(rooms[0][0] === rooms[0][1] && blue > orange, JSON.stringify(rooms));
  await duel.call("seek", 784);
  assert.deepEqual((await duel.state()).wins, [1, 0]);
});
