// No work is lost: links, dailies, full and denied storage, two tabs, a killed tab, and saves that trap.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Game, tag } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const MANUAL = { manual: true };
const CORRIDOR = "##############|#@        $ .#|##############";
const BLOCK = "2o$2o!";
const DAILY_SNAKE = { size: "21x12", mode: "walls portals", foods: 3, seed: 20260131, save: "menu" };

const open = (id, attributes, options) => arcade.open(id, attributes, { ...MANUAL, ...options });
const banner = (game) => game.element.getByRole("alert");
const stored = (game) => game.page.evaluate(() => ({ ...localStorage }));
const whenReady = (game) => game.element.evaluate((element) => element.ready.then(() => element.state));

async function reload(game) {
  await game.page.reload();
  return whenReady(game);
}

/** The same page in another tab of the same browser. */
async function anotherTab(game) {
  const page = await game.page.context().newPage();
  await page.goto(game.page.url());
  return Game.find(page, await game.element.evaluate((element) => element.localName));
}

/** Takes that many steps, then rests for long enough to be saved. */
async function walk(game, steps) {
  for (let step = 0; step < steps; step++) await game.page.keyboard.press("ArrowRight");
  return (await game.advance(3000)).moves;
}

function fillStorage() {
  for (let size = 1 << 22, count = 0; size > 0; count++) {
    try {
      localStorage[`filler ${count}`] = "x".repeat(size);
    } catch {
      size >>= 1;
    }
  }
}

function denyStorage() {
  const get = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

for (const [name, address] of [
  ["the menu", `index.html#life&data=${BLOCK}`],
  ["a game's own page", `life.html#data=${BLOCK}`],
]) {
  test(`work on a link to ${name} survives a reload, and the original is one press away`, async () => {
    const game = await Game.find(await arcade.visit(address, MANUAL), "arcade-life[standalone], [fill-page]");
    await game.canvas.click({ position: { x: 40, y: 40 } });
    assert.equal((await reload(game)).population, "5");
    assert.equal((await reload(game)).population, "5");
    await game.button("Open the original").click();
    assert.equal((await whenReady(game)).population, "4");
    assert.equal(Object.keys(await stored(game)).length > 0, name === "the menu");
  });
}

test("a link that is only looked at stores nothing", async () => {
  const game = await open("life", { data: BLOCK, save: "menu", standalone: "" });
  await game.canvas.hover();
  await game.advance(6000);
  await reload(game);
  assert.deepEqual([await stored(game), await banner(game).count()], [{}, 0]);
});

test("full storage says Not saved, once, offers a link, and saves when there is room again", async () => {
  const game = await open("sokoban", { data: CORRIDOR, save: "post" });
  await game.page.evaluate(fillStorage);
  await game.start();
  await walk(game, 1);
  assert.match(await banner(game).textContent(), /^Not saved. .*storage is full/);
  await game.button("Get a link").click();
  await game.element.getByRole("dialog", { name: "Share" }).waitFor();
  await game.page.keyboard.press("Escape");
  assert.deepEqual([await walk(game, 1), await banner(game).count()], [2, 0]);
  await game.page.evaluate(() => localStorage.clear());
  assert.equal((await reload(game)).moves, 2);
});

test("denied storage says Not saved, and play goes on", async () => {
  const game = await open("sokoban", { data: CORRIDOR, save: "post" }, { init: denyStorage });
  await game.start();
  await walk(game, 1);
  assert.match(await banner(game).textContent(), /^Not saved. .*Allow site data/);
  assert.equal(await walk(game, 1), 2);
});

test("Not saved does not cover a moving snake: it waits for the pause", async () => {
  const game = await open("snake", { mode: "peaceful wrap", save: "post" }, { init: denyStorage });
  await game.start();
  await game.advance(6000, 20);
  assert.equal(await banner(game).count(), 0);
  await game.page.keyboard.press("Escape");
  assert.match(await banner(game).textContent(), /^Not saved/);
});

test("a win that full storage can't keep says Not saved", async () => {
  const game = await open("sokoban", { data: "#####|#@$.#|#####", save: "post" });
  await game.page.evaluate(fillStorage);
  await game.start();
  await game.page.keyboard.press("ArrowRight");
  await game.runUntil((state) => state.phase === "over");
  assert.match(await banner(game).textContent(), /^Not saved. .*storage is full/);
});

for (const [id, attributes, secondsOf] of [
  ["snake", { mode: "peaceful wrap" }, (state) => state.tick / 60],
  ["life", { data: "3o!", interval: 100 }, (state) => Number(state.generation) / 10],
]) {
  test(`${id}: a tab that is killed in mid-game loses less than ten seconds`, async () => {
    const game = await open(id, { ...attributes, save: "post" });
    await game.start();
    for (let second = 0; second < 24; second++) await game.advance(1000, 30);
    const played = secondsOf(await game.state());
    // The first tab stands frozen, and has had no warning: its clock moves only by hand.
    const kept = secondsOf(await (await anotherTab(game)).state());
    assert.ok(played > 20 && played - kept < 10, `${kept} of ${played} seconds`);
  });
}

for (const [choice, moves] of [
  [undefined, 3],
  ["Open the newer", 3],
  ["Keep this one", 1],
]) {
  test(`a newer save from another tab stands until the player chooses: ${choice ?? "no choice"}`, async () => {
    const older = await open("sokoban", { data: CORRIDOR, save: "post" });
    const newer = await anotherTab(older);
    await newer.start();
    await walk(newer, 3);
    await newer.page.close();
    assert.match(await banner(older).textContent(), /another tab has a newer save/);
    await older.start();
    await walk(older, 1);
    if (choice) {
      await older.button(choice).click();
      assert.deepEqual([(await whenReady(older)).moves, await banner(older).count()], [moves, 0]);
    }
    assert.equal((await reload(older)).moves, moves);
  });
}

test("two elements with one save name do not write over each other", async () => {
  const twin = tag("sokoban", { data: CORRIDOR, save: "post", style: "width:400px;float:left" });
  const page = await arcade.post(`<script src="sokoban.js"></script>${twin}${twin}`, MANUAL);
  const first = await Game.find(page, "arcade-sokoban");
  const second = await Game.find(page, "arcade-sokoban + arcade-sokoban");
  await first.start();
  await walk(first, 3);
  await second.start();
  await walk(second, 1);
  assert.match(await banner(second).textContent(), /newer save/);
  assert.equal((await reload(first)).moves, 3);
});

test("the game that loses to another tab's is among the earlier games", async () => {
  const older = await open("snake", { mode: "wrap", save: "post" });
  await older.start();
  const own = await older.frames(31);
  await older.page.keyboard.press("Escape");
  await older.advance(3000);
  const newer = await anotherTab(older);
  await newer.button("Resume").click();
  await newer.frames(31);
  await newer.page.reload();
  await older.button("Open the newer").click();
  assert.equal((await whenReady(older)).tick, 60);
  await older.choose("Back to my last game");
  assert.equal((await older.until((state) => state.tick === 30)).hash, own.hash);
});

async function pasteInto(game, text) {
  await game.page.context().grantPermissions(["clipboard-write"]);
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await game.element.click({ position: { x: 9, y: 9 } });
  await game.page.keyboard.press("ControlOrMeta+v");
}

/** The number of items in the library, by its own screen. */
async function libraryCount(game) {
  await game.button("Menu").click();
  await game.element.getByRole("dialog").getByRole("button", { name: /^My / }).click();
  const count = await game.button("Manage").count();
  await game.page.keyboard.press("Escape");
  return count;
}

const MAZE = "########\n#......#\n#......#\n#......#\n#......#\n########";

for (const [name, attributes, afterReload] of [
  ["with save outlasts the page", { save: "post" }, 1],
  ["on a game's own page outlasts a reload", { "fill-page": "" }, 1],
  ["without save lasts as long as the page", {}, 0],
]) {
  test(`the library ${name}`, async () => {
    const game = await open("snake", attributes);
    await pasteInto(game, MAZE);
    assert.equal(await libraryCount(game), 1);
    await reload(game);
    assert.equal(await libraryCount(game), afterReload);
    assert.equal(Object.keys(await stored(game)).length > 0, "save" in attributes);
  });
}

test("what full storage refuses is told of, and stays in the library until the page closes", async () => {
  const game = await open("snake", { save: "post" });
  await game.page.evaluate(fillStorage);
  await pasteInto(game, MAZE);
  assert.match(await banner(game).textContent(), /^Not saved.*storage is full/);
  assert.equal(await libraryCount(game), 1);
});

test("a pasted link opens its game, and one that is cut off leaves the game alone", async () => {
  const played = await open("snake", { mode: "wrap" });
  await played.start();
  const { hash } = await played.frames(31);
  const link = `${arcade.site.url}#snake&shared=${await played.call("share")}`;
  const game = await open("snake");
  const before = await game.state();
  await pasteInto(game, link.slice(0, -4));
  await game.element
    .getByText(/cut off/)
    .first()
    .waitFor();
  assert.equal((await game.state()).hash, before.hash);
  await pasteInto(game, link);
  await game.button("Watch").click();
  assert.equal((await game.frames(60)).hash, hash);
});

/** While `localStorage.trap` names an export, that export traps in the page's first instance, and so does all after. */
function trapInFirstInstance() {
  const { instantiate } = WebAssembly;
  window.instanceCount = 0;
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    const trapping = ++window.instanceCount === 1 && localStorage.trap;
    let isBroken = false;
    const guard = (name, work) => {
      return (...values) => {
        isBroken ||= name === trapping;
        if (isBroken) throw new WebAssembly.RuntimeError("unreachable");
        return work(...values);
      };
    };
    const guarded = Object.entries(exports).map(([name, each]) => [name, each.call ? guard(name, each) : each]);
    return Object.create(WebAssembly.Instance.prototype, { exports: { value: Object.fromEntries(guarded) } });
  };
}

for (const name of ["open", "work"]) {
  test(`a save that traps in ${name} is kept and told of, and a fresh instance plays and saves`, async () => {
    const game = await open("snake", { mode: "wrap", save: "post" }, { init: trapInFirstInstance });
    await game.start();
    await game.frames(61);
    await game.page.evaluate((name) => (localStorage.trap = name), name);
    assert.equal((await reload(game)).tick, 0);
    const before = await stored(game);
    assert.equal(await game.page.evaluate(() => window.instanceCount), 2);
    assert.match(await banner(game).textContent(), /saved game could not be opened/);
    await game.start();
    await game.frames(31);
    assert.equal((await reload(game)).tick, 30);
    const after = await stored(game);
    assert.deepEqual({ ...after, ...before }, after);
  });
}

test("a daily reopens as the day's game, and keeps another that was begun from it", async () => {
  const game = await open("snake", DAILY_SNAKE);
  await game.start();
  const { hash } = await game.frames(21);
  await game.choose("Options");
  await game.element.getByLabel("Berries").fill("7");
  await game.button("Apply").click();
  await game.until((state) => state.food.length === 7);
  assert.equal((await reload(game)).hash, hash);
  await game.button("Open that game").click();
  assert.equal((await whenReady(game)).food.length, 7);
  assert.equal((await reload(game)).hash, hash);
});

test("Sokoban's daily keeps its moves, and is the same level after a visit to the next", async () => {
  const game = await open("sokoban", { set: "medium", seed: 20260131, save: "menu" });
  await game.start();
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) await game.page.keyboard.press(key);
  const daily = await game.state();
  assert.ok(daily.moves > 0);
  await game.page.keyboard.press("n");
  await eventually(async () => (await game.frames(5)).hash !== daily.hash);
  assert.equal((await reload(game)).hash, daily.hash);
});

/** Opens a random square of that many cells a side, and gives its population. */
function loadSoup(game, side) {
  return game.element.evaluate(async (life, side) => {
    let seed = 1;
    const cell = () => {
      seed = (seed * 48271) % 2147483647;
      return seed % 2 ? "O" : ".";
    };
    const row = () => Array.from({ length: side }, cell).join("");
    await life.load(Array.from({ length: side }, row).join("\n"));
    return life.state.population;
  }, side);
}

test("a large pattern is saved over several tasks, with no help from a closing page", async () => {
  const game = await open("life", { save: "post" });
  const population = await loadSoup(game, 1024);
  const isSaved = async () => Object.keys(await stored(game)).some((key) => key.includes(":save:"));
  const isSavedInOneTask = await game.page.evaluate(async () => {
    await window.clock.advance(5100, 10);
    return Object.keys(localStorage).some((key) => key.includes(":save:"));
  });
  assert.equal(isSavedInOneTask, false);
  await eventually(isSaved);
  assert.equal((await (await anotherTab(game)).state()).population, population);
});

test("a pattern that is too large to save says so, and survives being removed and put back", async () => {
  const game = await open("life", { save: "post" });
  const population = await loadSoup(game, 3000);
  assert.ok(Number(population) > 4_000_000);
  await eventually(async () => (await game.advance(1000)) && banner(game).count());
  assert.match(await banner(game).textContent(), /^Not saved.*too large/);
  const life = await game.element.elementHandle();
  await life.evaluate((element) => element.remove());
  await life.evaluate((element) => document.body.appendChild(element).ready);
  assert.equal((await game.state()).population, population);
});
