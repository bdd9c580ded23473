// Life beyond B3/S23, by real clicks, taps and keys: states, hexagons, stamps, the explorer, scripts and the tour.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness.mjs";
import {
  BOX,
  GLIDER,
  drag,
  inPanel,
  openEditor,
  openFile,
  pixelOf,
  press,
  reload,
  shows,
  spotOf,
  useTool,
} from "./life-tools.mjs";
import { watchInstances } from "./probes.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const card = (game, name) => game.element.getByRole("dialog").getByRole("button", { name: new RegExp(`^${name}`) });

async function typeRule(game, text) {
  await inPanel(game, "Type a rule").click();
  const field = game.element.getByLabel("Rule, or its name");
  await field.fill(text);
  await field.press("Enter");
}

const widthOf = ({ view }) => view[2] - view[0] + 1;

test("a state is chosen from its picture and drawn in its colour, and a reload keeps it", async () => {
  let game = await openEditor(arcade, { ...BOX, rule: "LifeHistory", save: "marks" });
  await drag(game, [0, 0]);
  await useTool(game, "State 1");
  await card(game, "State 4").click();
  await drag(game, [2, 0], [4, 0]);
  const { states, population, hash } = await game.state();
  assert.deepEqual([states, population], [7, "1"]);
  const { at } = await game.pixels();
  const [[, green], [red, notGreen]] = [at(...(await pixelOf(game, 0, 0))), at(...(await pixelOf(game, 3, 0)))];
  assert.ok(green > 200 && red > 240 && notGreen < 100);
  game = await reload(game);
  assert.equal((await game.state()).hash, hash);
});

test("a click on a hexagon changes the one that is drawn there", async () => {
  const game = await openEditor(arcade, { rule: "B2/S34H", data: "o!", theme: "dark" });
  const { width, height } = await game.pixels();
  for (const place of [
    [40, 40],
    [width - 90, height - 70],
  ]) {
    const { x, y } = await game.spot(...place);
    await game.page.mouse.click(x, y);
    const { at } = await game.pixels();
    const near = [-5, 0, 5].flatMap((right) => [-5, 0, 5].map((down) => at(place[0] + right, place[1] + down)[0]));
    assert.ok(near.some((red) => red > 240));
  }
  assert.equal((await game.state()).population, "3");
});

test("the control row names the cell under the mouse, and the toolbar zooms", async () => {
  const game = await openEditor(arcade, BOX);
  const { x, y } = await spotOf(game, -7, 3);
  await game.page.mouse.move(x, y);
  await game.frames(10);
  await shows(game, "-7, 3");
  const start = await game.state();
  await useTool(game, "Zoom in");
  assert.ok(widthOf(await game.state()) < widthOf(start));
  await useTool(game, "Zoom out");
  await useTool(game, "Zoom out");
  assert.ok(widthOf(await game.state()) > widthOf(start));
});

test("on a phone, a pattern is stamped, turned and dragged without replacing the board", async () => {
  const game = await openEditor(arcade, { ...BOX, data: "#CXRLE Pos=-11,-9|2o$2o!" }, PHONE);
  await game.button("Patterns").tap();
  await inPanel(game, "Stamp on my board").tap();
  await inPanel(game, "Oscillators").tap();
  await card(game, "Blinker").tap();
  await game.button("Rotate").tap();
  await game.touch([await spotOf(game, 0, 0), await spotOf(game, 6, 5)]);
  await game.button("Deselect").tap();
  const { population, bounds } = await game.state();
  assert.deepEqual([population, bounds], ["7", [-11, -9, 6, 6]]);
});

test("What is this? names the gun that the game opens on, and counts what a pattern leaves", async () => {
  const game = await openEditor(arcade, {}, { manual: false });
  await game.choose("What is this?");
  await shows(game, "Gun, period 30");
  await shows(game, "Each period adds 1 glider");
  await press(game, "Escape");
  await openFile(game, "r.rle", "b2o$2o$bo!");
  await game.choose("What is this?");
  await shows(game, "Settles at generation 1,103");
  await shows(game, "8 blocks, 6 gliders");
  await card(game, "1 boat").click();
  assert.equal((await game.state()).phase, "paused");
  await game.button("Rotate").waitFor();
});

test("the explorer switches counts and shapes, takes a typed rule, and Undo takes its rule back", async () => {
  const game = await openEditor(arcade, { data: GLIDER });
  await game.choose("Rules");
  await inPanel(game, "Change the present rule").click();
  await inPanel(game, "6").first().click();
  await card(game, "6a").click();
  await shows(game, "B36-a/S23");
  await typeRule(game, "star wars");
  await shows(game, "fades until state 3");
  await inPanel(game, "7").last().click();
  await inPanel(game, "Use this rule").click();
  const { rule, population } = await game.state();
  assert.deepEqual([rule, population], ["3457/2/4", "5"]);
  assert.equal((await press(game, "z")).rule, "B3/S23");
});

test("the explorer uses the rule that it shows, whatever was typed before", async () => {
  const game = await openEditor(arcade, { data: GLIDER });
  const use = async () => {
    await inPanel(game, "Use this rule").click();
    return (await game.state()).rule;
  };
  await game.choose("Rules");
  await card(game, "HighLife").click();
  await typeRule(game, "B34/S34");
  await inPanel(game, "7").first().click();
  assert.equal(await use(), "B347/S34");
  await game.choose("Rules");
  await card(game, "Seeds").click();
  assert.equal(await use(), "B2/S");
});

test("on a phone, no picture or count of the explorer is alone in its row", async () => {
  const game = await openEditor(arcade, { data: GLIDER }, PHONE);
  await game.choose("Rules");
  await card(game, "tlife").tap();
  const tops = await game.element
    .locator(".sheet .body button")
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().top));
  const rows = [...new Set(tops)].map((row) => tops.filter((top) => top === row).length);
  assert.deepEqual(rows, [2, 2, 5, 4, 5, 4]);
});

test("taps on Undo and Redo reach no other button, though they change the toolbar", async () => {
  const game = await openEditor(arcade, BOX, PHONE);
  const tap = async (name) => {
    if (!(await game.button(name).isVisible())) await game.button("More").tap();
    await game.button(name).tap();
    return (await game.frames(2)).population;
  };
  await game.button("Patterns").tap();
  await inPanel(game, "Stamp on my board").tap();
  await card(game, "Lightweight").tap();
  assert.deepEqual([await tap("Undo"), await tap("Redo")], ["0", "9"]);
  await game.choose("Tour");
  await inPanel(game, "Watch").tap();
  await game.frames(70);
  assert.deepEqual([await tap("Undo"), await tap("Undo")], ["3", "9"]);
  assert.deepEqual([await tap("Redo"), await tap("End tour")], ["3", "9"]);
});

test("the first screen offers the tour", async () => {
  const game = await arcade.open("life");
  await game.button("Tour").click();
  await inPanel(game, "Watch").click();
  await shows(game, "The ends die, and");
});

test("the explorer's picture of a seed that dies out is not blank", async () => {
  const game = await openEditor(arcade, { data: GLIDER, theme: "dark" });
  await game.choose("Rules");
  await inPanel(game, "Change the present rule").click();
  const canvas = await card(game, "A seed").locator("canvas").elementHandle();
  await game.frames(2);
  const hasInk = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((value, index) => index % 4 === 0 && value > 200);
  };
  for (let tries = 0; !(await canvas.evaluate(hasInk)); tries++) assert.ok(tries < 100);
});

test("a forum post opens at its zoom, starts by itself and stops where its script says", async () => {
  const post = `x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!\n#C [[ THEME Book ZOOM 20 GPS 30 AUTOSTART STOP 12 ]]`;
  const opened = await openEditor(arcade, {});
  await openFile(opened, "post.rle", post);
  await opened.until((state) => state.states === 7);
  const embedded = await arcade.open("life", { data: post }, { manual: true });
  for (const game of [opened, embedded]) {
    const { phase, generation, view } = await game.frames(60);
    assert.deepEqual([phase, generation], ["paused", "12"]);
    assert.ok(Math.abs(widthOf({ view }) - (await game.pixels()).width / 20) <= 2);
  }
  const calm = await arcade.open("life", { data: post }, { manual: true, reducedMotion: "reduce" });
  assert.equal((await calm.frames(60)).generation, "0");
});

test("the tour leads a newcomer through five patterns to an empty board", async () => {
  const game = await openEditor(arcade, {}, PHONE);
  await game.choose("Tour");
  for (const population of ["3", "48", "5", "5", "36"]) {
    await inPanel(game, "Watch").tap();
    const state = await game.state();
    assert.deepEqual([state.phase, state.population], ["playing", population]);
    await game.button("Next stop").tap();
  }
  await inPanel(game, "Empty board").tap();
  const { phase, population } = await game.state();
  assert.deepEqual([phase, population], ["paused", "0"]);
});

test("300,000 cells scattered over 10^15 are refused in slices, and the game stays", async () => {
  const game = await arcade.open("life");
  const { message, turns } = await game.element.evaluate(async (element) => {
    const place = (index, prime) => (index * prime * 7919 * 104729) % 1e15;
    const lines = Array.from({ length: 300_000 }, (_, index) => `${place(index, 977)} ${place(index, 1783)}`);
    let turns = 0;
    const timer = setInterval(() => turns++);
    const message = await element.load(`#Life 1.06\n${lines.join("\n")}`).catch((error) => error.message);
    clearInterval(timer);
    return { message, turns };
  });
  assert.match(message, /too far apart/);
  assert.ok(turns > 3, "the page went on meanwhile");
  assert.equal((await game.state()).population, "36");
});

test("a page's long pattern opens at its step, or its refusal is shown", async () => {
  const rows = "100b3o9$\n".repeat(150_000);
  arcade.site.files.set("/long.rle", rows);
  arcade.site.files.set("/broken.rle", `${rows}q`);
  for (const attributes of [{}, { figure: "" }]) {
    const game = await arcade.open("life", { src: "long.rle", at: 1, ...attributes });
    const { generation, population } = await game.state();
    assert.deepEqual([generation, population], ["1", "450000"]);
  }
  const page = await arcade.post(`<script src="life.js"></script><arcade-life src="broken.rle"></arcade-life>`);
  await page.getByText("line 150001").waitFor();
});

test("a rule of many states stops at the memory cap", async () => {
  const game = await arcade.open("life", { rule: "Fireworks", data: "2o$obo!", memory: 4 }, { init: watchInstances });
  await assert.rejects(game.call("step", 100_000), /4 MB/);
  const megabytes = await game.page.evaluate(() => window.instances[0].memory.buffer.byteLength / 2 ** 20);
  assert.ok(megabytes < 5 + 2 * 4, `${megabytes} MB`);
});

test("a pattern that grows for ever stops within the memory cap, with two states or many", async () => {
  for (const rule of ["B2/S", "12/2/200"]) {
    const game = await arcade.open("life", { rule, data: "2o$obo!", memory: 8 }, { init: watchInstances });
    const megabytes = () => game.page.evaluate(() => window.instances[0].memory.buffer.byteLength / 2 ** 20);
    await game.pixels();
    const before = await megabytes();
    await assert.rejects(game.call("step", 1e6), /limit of 8 MB/);
    const taken = (await megabytes()) - before;
    assert.ok(taken > 4 && taken <= 8, `${rule} took ${taken} MB`);
  }
});
