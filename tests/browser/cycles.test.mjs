// Light Cycles in Chromium, with real keys, mouse and touches. Frames run only when a test says so.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseFile, downloadFrom, Game, PHONE } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const each = (state, field) => state.cycles.map((cycle) => cycle[field]);
const starts = async (game) => each(await game.state(), "at").map(String);
const isOver = (state) => state.phase === "over";
const open = (attributes = {}, options = {}) => arcade.open("cycles", attributes, { manual: true, ...options });
const dialog = (game) => game.element.getByRole("dialog");
const shows = (game, text) => game.element.getByText(text).filter({ visible: true }).first().waitFor();

const COUNTDOWN_TICKS = 120;
const SMALL = { size: "20x15", data: "red,E,0,0,1,0" };
const NARROW = { ...PHONE, viewport: { width: 320, height: 600 } };

/** The canvas pixel at a cell's centre, in an arena of that size. */
async function pixelOf(game, [columns, rows], [x, y]) {
  const { width, height } = await game.pixels();
  const rim = 2 * (await game.page.evaluate(() => devicePixelRatio)) + 1;
  const cell = Math.floor(Math.min((width - 2 * rim) / columns, (height - 2 * rim) / rows));
  return [width / 2 + (x + 0.5 - columns / 2) * cell, height / 2 + (y + 0.5 - rows / 2) * cell];
}

/** Where a cell of the small arena is on the page. */
const spotOf = async (game, cell) => game.spot(...(await pixelOf(game, [20, 15], cell)));

async function drag(game, from, to) {
  const [start, end] = [await spotOf(game, from), await spotOf(game, to)];
  await game.page.mouse.move(start.x, start.y);
  await game.page.mouse.down();
  await game.page.mouse.move(end.x, end.y, { steps: 3 });
  await game.page.mouse.up();
}

async function openText(game, text) {
  await game.choose("Open a roster");
  await dialog(game).getByRole("textbox").fill(text);
  await game.button("Open").click();
}

async function pick(game, gallery, card) {
  await game.choose(gallery);
  await dialog(game).getByRole("button", { name: card }).click();
}

async function menuItems(game) {
  await game.button("Menu").click();
  const items = await dialog(game).getByRole("button").allInnerTexts();
  await game.page.keyboard.press("Escape");
  return items.join("\n");
}

async function reload(game) {
  await game.page.reload();
  return Game.find(game.page, "arcade-cycles");
}

/** A duel that is running, at the end of its countdown. */
async function duel(attributes, options) {
  const game = await open({ mode: "duel", seed: 1, ...attributes }, options);
  await game.start();
  await game.runUntil((state) => state.tick >= COUNTDOWN_TICKS);
  return game;
}

test("a race runs to its end, leaves its trails and reports each crash in plain colours", async () => {
  const game = await open({ size: "14x1", data: "tomato,2,0,0,0,0|dodgerblue,6,13,0,2,0" });
  await game.start();
  assert.deepEqual(each(await game.runUntil(isOver), "distance"), [3, 9]);
  await shows(game, "Red (1) crashed after 3 cells");
  await game.frames(60);
  await shows(game, "Blue (2) wins");
  const [red, , blue] = (await game.pixels()).at(...(await pixelOf(game, [14, 1], [12, 0])));
  assert.ok(blue > 200 && red < 80, `${red} ${blue}`);
});

test("Space pauses and resumes a race, and + hurries it", async () => {
  const game = await open();
  await game.start();
  for (const phase of ["paused", "playing"]) {
    await game.page.keyboard.press("Space");
    assert.equal((await game.state()).phase, phase);
  }
  await game.page.keyboard.press("+");
  assert.ok((await game.frames(11)).tick >= 36);
});

test("every roster case gives its result", async () => {
  const cases = JSON.parse(readFileSync(new URL("../cases/cycles.json", import.meta.url), "utf8"));
  for (const size of new Set(cases.map((one) => one.size))) {
    const game = await open({ size });
    for (const { text, distances, error_names } of cases.filter((one) => one.size === size)) {
      await openText(game, text);
      if (error_names) {
        await dialog(game).getByText(error_names).waitFor();
        await game.page.keyboard.press("Escape");
      } else {
        await game.call("step", 1000);
        assert.deepEqual(each(await game.state(), "distance"), distances);
      }
    }
  }
});

test("head-on at odd and even gaps and diagonally, swapped seats give mirrored results", async () => {
  const game = await open({ size: "9x9", seed: 5 });
  for (const seats of [
    ["E,0,4", "W,8,4"],
    ["E,0,4", "W,7,4"],
    ["SE,0,0", "NW,8,8"],
    ["SE,0,0", "NW,7,7"],
  ]) {
    const results = [];
    for (const [red, blue] of [seats, seats.toReversed()]) {
      await openText(game, `red,${red},1,0\nblue,${blue},1,0`);
      await game.call("step", 1000);
      results.push(each(await game.state(), "distance"));
    }
    assert.deepEqual(results[0], results[1].toReversed());
  }
});

test("the table adds a cycle, names a mistake, and has one sit out, which then can't win", async () => {
  const game = await open({ size: "1x1", data: "red,E,0,0,1,0" });
  await game.choose("Edit the roster");
  await game.button("Add a row").click();
  await game.button("Apply").click();
  await shows(game, "Row 2: the cycle in row 1 already starts at 0, 0");
  await dialog(game).getByRole("checkbox").first().uncheck();
  await game.button("Apply").click();
  assert.deepEqual(each(await game.state(), "alive"), [false, true]);
  await game.start();
  await game.frames(60);
  await shows(game, "Red (2) wins");
});

test("placed cycles survive a change of arena, a duel and a reload, and the built-in is one step away", async () => {
  let game = await open({ ...SMALL, save: "test" });
  await game.choose("Place cycles");
  await drag(game, [10, 7], [10, 12]);
  await drag(game, [3, 3], [3, 3]);
  await game.page.keyboard.press("z");
  const placed = ["0,0", "10,7"];

  await pick(game, "Choose an arena", "Cross");
  assert.deepEqual(await starts(game), placed);
  game = await reload(game);
  assert.deepEqual(await starts(game), placed);
  assert.equal((await game.state()).cycles[1].direction, 4);

  await game.choose("Duel");
  await game.button("Ride").click();
  game = await reload(game);
  assert.deepEqual((await game.state()).wins, [0, 0]);
  await pick(game, "Races", "My race");
  assert.deepEqual(await starts(game), placed);

  await game.choose("Built-in races");
  assert.equal((await starts(game)).length, 8);
  await game.choose("My rosters");
  await dialog(game).getByRole("row", { name: "My race" }).getByRole("button", { name: "Open" }).click();
  assert.deepEqual(await starts(game), placed);
});

test("a finger places, aims and changes a cycle on a narrow phone", async () => {
  const game = await open(SMALL, NARROW);
  await game.choose("Place cycles");
  await game.touch([await spotOf(game, [10, 7]), await spotOf(game, [3, 7])]);
  await game.button("Turn").tap();
  await game.button("Done").tap();
  const { at, direction } = (await game.state()).cycles[1];
  assert.deepEqual([at, direction], [[10, 7], 7]);
  await game.start();
  assert.ok((await game.frames(10)).cycles[1].distance > 0);
});

test("a saved roster keeps its size, and an older one enlarges the arena", async () => {
  const wide = await open({ size: "300x200" });
  await wide.choose("Save the roster");
  const file = await downloadFrom(wide.button("Download"));

  const game = await open();
  const openFile = async (file) => {
    await game.choose("Open a roster");
    await chooseFile(game.button("Choose a file"), file);
    await dialog(game).waitFor({ state: "hidden" });
  };
  await openFile(file);
  assert.deepEqual(await starts(game), await starts(wide));
  await openFile({ name: "old.csv", text: ",colour,direction,x,y,speed,caprice\r\n,,E,250,180,1,1\r\n" });
  await shows(game, "The arena is enlarged to 260x200");
  assert.deepEqual(await starts(game), ["250,180"]);
});

test("a thousand races end in a chart", async () => {
  const game = await open({ size: "14x1", data: "red,2,0,0,0,0|blue,6,13,0,2,0" });
  await game.choose("Run 1,000 races");
  await shows(game, "100.0%");
});

test("the gallery starts a built-in race, and the form a duel that lists each player's boost", async () => {
  const game = await open();
  await game.button("Races").click();
  await dialog(game).getByRole("button", { name: "Swarm" }).click();
  assert.equal((await game.runUntil((state) => state.tick > 0)).cycles.length, 64);
  await game.page.keyboard.press("1");
  await game.element.getByLabel("Rider 2").selectOption("person");
  await game.element.getByLabel("Rider 3").selectOption("hard");
  await dialog(game).getByLabel("Boost").check();
  await game.button("Ride").click();
  assert.deepEqual((await game.state()).wins, [0, 0, 0]);
  await game.element.locator(".start").getByText("Player 2 boost").waitFor();
  await game.start();
  await game.runUntil((state) => state.tick >= COUNTDOWN_TICKS);
  await game.hold("KeyQ", 36);
  const [first, second] = each(await game.state(), "distance");
  assert.ok(second > first + 3, `${second} against ${first}`);
});

test("neither a duel nor a replay offers to place cycles", async () => {
  const race = await open(SMALL);
  assert.match(await menuItems(race), /Place cycles/);
  await race.call("step", 30);
  for (const game of [await open({ mode: "duel" }), await open({ shared: await race.call("share") })]) {
    await game.start();
    await game.page.keyboard.press("e");
    assert.equal((await game.state()).phase, "playing");
    assert.doesNotMatch(await menuItems(game), /Place cycles|Edit the roster/);
  }
});

test("two people share a keyboard, and the link replays their match", async () => {
  const game = await duel({ rider2: "person", wins: 1 });
  await game.page.keyboard.press("ArrowDown");
  await game.page.keyboard.press("KeyS");
  const end = await game.runUntil(isOver, { stride: 30 });
  assert.deepEqual(each(end, "direction"), [4, 4]);
  assert.deepEqual(end.wins, [1, 0]);
  const replay = await open({ shared: await game.call("share") });
  await replay.call("step", 10_000);
  assert.equal((await replay.state()).hash, end.hash);
});

test("Take over hands a computer's seat to the player", async () => {
  const played = await open({ mode: "duel", rider1: "medium", rider2: "easy" });
  await played.call("step", 100);
  const game = await open({ shared: await played.call("share") });
  await game.call("step", 60);
  await game.button("Take over").click();
  await game.page.keyboard.press("ArrowLeft");
  // No computer would ride straight into the wall behind it.
  const [rider] = (await game.runUntil((state) => !state.cycles[0].alive, { most: 200 })).cycles;
  assert.deepEqual(rider.at, [0, 11]);
});

test("a swipe steers on a phone, which has a boost button only when boost is on", async () => {
  for (const boost of ["off", "on"]) {
    const game = await duel({ speed: "slow", boost }, PHONE);
    await game.touch([await game.spot(100, 100), await game.spot(100, 300)]);
    assert.equal((await game.frames(12)).cycles[0].direction, 4);
    assert.equal(await game.button("Boost").isVisible(), boost === "on");
    await game.page.close();
  }
});

test("two people on one phone each swipe on their side, and have a boost button", async () => {
  const game = await duel({ rider2: "person", speed: "slow", boost: "on" }, PHONE);
  const swipe = async (x, from, to) => [await game.spot(x, from), await game.spot(x, to)];
  await game.touch(await swipe(100, 100, 250), await swipe(550, 250, 100));
  assert.deepEqual(each(await game.frames(12), "direction"), [4, 0]);
  const { x, y, width, height } = await game.button("Boost 2").boundingBox();
  const finger = await game.finger({ x: x + width / 2, y: y + height / 2 });
  const [first, second] = each(await game.frames(40), "distance");
  await finger.lift();
  assert.ok(second > first + 2, `${second} against ${first}`);
});

test("every table and form fits a phone 320 px wide", async () => {
  const game = await open({ size: "40x30" }, NARROW);
  for (const [item, title] of [
    ["Edit the roster", "Roster"],
    ["Duel", "Duel"],
    ["Races", "Races"],
    ["Choose an arena", "Arenas"],
    ["Run 1,000 races", "1,000 races"],
    ["Options", "Options"],
  ]) {
    await game.choose(item);
    await game.element.getByRole("dialog", { name: title }).waitFor();
    const overhanging = await dialog(game).evaluate((sheet) => {
      const edges = sheet.getBoundingClientRect();
      const overhangs = (box) => box.width > 0 && (box.left < edges.left - 1 || box.right > edges.right + 1);
      return [...sheet.querySelectorAll("*")]
        .filter((part) => overhangs(part.getBoundingClientRect()))
        .map((part) => part.outerHTML.slice(0, 80));
    });
    assert.deepEqual(overhanging, [], item);
    await dialog(game).getByRole("button", { name: "Close" }).tap();
  }
});
