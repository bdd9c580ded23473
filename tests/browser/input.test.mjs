// Whose keys, wheel and touches they are: the page's, the game's or a panel's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Game, gameIds, PHONE, tag } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const MANUAL = { manual: true };
const BLOCK = "2o$2o!";

/** Listens as a slide show does, and keeps what it heard in `window.heard`. */
function slideShow() {
  window.heard = [];
  const keys = ["keydown", "keypress", "keyup"];
  const presses = ["pointerdown", "pointerup", "mousedown", "click", "touchstart", "touchmove", "touchend"];
  for (const type of [...keys, ...presses, "wheel"]) document.addEventListener(type, () => window.heard.push(type));
}

const takeHeard = (page) => page.evaluate(() => window.heard.splice(0));
const scrollTop = (page) => page.evaluate(() => scrollY);
const scrollsPast = (page, top = 0) => eventually(async () => (await scrollTop(page)) > top);
const focusedOnPage = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.localName);
const phaseOf = async (game) => (await game.state()).phase;
const press = async (game, ...keys) => {
  for (const key of keys) await game.page.keyboard.press(key);
};

/** A game between two buttons, on a page that scrolls. */
async function inPost(id, attributes = {}, options = {}) {
  const around = `<button id="before">Before</button>${tag(id, attributes)}<button id="after">After</button>`;
  const body = `<script src="${id}.js"></script>${around}<div style="height:3000px"></div>`;
  return Game.find(await arcade.post(body, { ...MANUAL, init: slideShow, ...options }), `arcade-${id}`);
}

async function onItsOwnPage(id, fragment = "", options = {}) {
  return Game.find(await arcade.visit(`${id}.html#${fragment}`, { ...MANUAL, ...options }), `arcade-${id}`);
}

/** A place on the playfield, by fractions of its sides. */
async function place(game, across, down) {
  const { x, y, width, height } = await game.canvas.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

const stroke = async (game, from, to) => [await place(game, ...from), await place(game, ...to)];
const swipeUp = async (game) => game.touch(await stroke(game, [0.5, 0.5], [0.5, 0.15]));

async function tap(game, across, down) {
  const { x, y } = await place(game, across, down);
  await game.page.touchscreen.tap(x, y);
}

async function wheelOver(game, pixels) {
  const { x, y } = await place(game, 0.5, 0.3);
  await game.page.mouse.move(x, y);
  await game.page.mouse.wheel(0, pixels);
}

/** Waits until the browser has painted, since only then does it know anew what a finger may scroll. */
const painted = (game) => game.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });

test("keys are the page's until a press inside, and again after a press outside", async () => {
  const game = await inPost("snake", { mode: "wrap" });
  await press(game, "ArrowRight");
  assert.deepEqual([await takeHeard(game.page), await phaseOf(game)], [["keydown", "keyup"], "ready"]);
  await game.start();
  await press(game, "ArrowDown", "n", "Space", "Space");
  assert.ok((await game.frames(30)).head[1] > 10);
  assert.deepEqual([await takeHeard(game.page), await scrollTop(game.page)], [[], 0]);

  // A slide show keeps a press from moving the focus.
  await game.page.evaluate(() => document.addEventListener("mousedown", (event) => event.preventDefault()));
  await game.page.locator("#before").click();
  await takeHeard(game.page);
  await press(game, "ArrowRight");
  assert.deepEqual([await takeHeard(game.page), await phaseOf(game)], [["keydown", "keyup"], "paused"]);
});

test("a game that is wheeled out of sight gives Space back, and plays again on a click", async () => {
  const game = await inPost("snake", { mode: "wrap" });
  await game.start();
  await wheelOver(game, 1200);
  await game.until((state) => state.phase === "paused");
  await eventually(async () => (await scrollTop(game.page)) === 1200);
  // As when the player comes back from another window.
  await game.element.locator(".field").dispatchEvent("focusin");
  // Space scrolls smoothly, and would carry the page off again after the way back.
  await game.page.evaluate(() => addEventListener("scrollend", () => (window.restsAt = scrollY)));
  await press(game, "Enter", "Space");
  await eventually(() => game.page.evaluate(() => window.restsAt > 1200));
  assert.equal(await phaseOf(game), "paused");
  await game.page.evaluate(() => scrollTo(0, 0));
  await game.button("Resume").click();
  await press(game, "ArrowUp");
  assert.ok((await game.frames(30)).head[1] < 10);
});

test("an open menu that is scrolled out of sight gives Space back too", async () => {
  const game = await inPost("snake");
  await game.button("Menu").click();
  await game.page.evaluate(() => scrollTo(0, 1200));
  await eventually(async () => (await focusedOnPage(game.page)) === "body");
  await press(game, "Space");
  await scrollsPast(game.page, 1200);
  assert.equal(await game.element.getByRole("dialog").count(), 1);
});

test("the wheel zooms Life from a press until Esc on the paused game, and Enter takes it again", async () => {
  const game = await inPost("life");
  await wheelOver(game, 20);
  await eventually(async () => (await scrollTop(game.page)) === 20);
  await game.start();
  await press(game, "Escape");
  const { view } = await game.state();
  await takeHeard(game.page);
  await wheelOver(game, 200);
  await eventually(async () => String((await game.frames(30)).view) !== String(view));
  assert.deepEqual([await scrollTop(game.page), await takeHeard(game.page)], [20, []]);

  await press(game, "Escape");
  await wheelOver(game, 20);
  await scrollsPast(game.page, 20);
  await press(game, "Enter");
  assert.equal(await phaseOf(game), "playing");
});

test("after Esc on a paused Life, a swipe scrolls and edits nothing", async () => {
  const game = await inPost("life", { data: BLOCK }, PHONE);
  await game.start();
  await press(game, "Escape", "Escape");
  await painted(game);
  await swipeUp(game);
  await scrollsPast(game.page);
  assert.equal((await game.state()).population, "4");
});

test("a swipe steers a running game unheard by the page, and scrolls past a paused one", async () => {
  const game = await inPost("snake", { mode: "wrap" }, PHONE);
  await tap(game, 0.5, 0.2);
  await game.until((state) => state.phase === "playing");
  await painted(game);
  await takeHeard(game.page);
  await swipeUp(game);
  assert.ok((await game.frames(30)).head[1] < 10);
  assert.deepEqual([await takeHeard(game.page), await scrollTop(game.page)], [[], 0]);
  await press(game, "Escape");
  await painted(game);
  await swipeUp(game);
  await scrollsPast(game.page);
  assert.ok((await takeHeard(game.page)).includes("touchmove"));
  assert.equal(await phaseOf(game), "paused");
});

test("nothing that is done in a panel reaches the page, and G goes to Life's field", async () => {
  const game = await inPost("life", { data: BLOCK });
  await game.start();
  await press(game, "Escape", "g");
  await game.element.getByRole("dialog").hover();
  await game.page.mouse.wheel(0, 1);
  await press(game, "ControlOrMeta+a");
  await takeHeard(game.page);
  await press(game, "4", "2", "ArrowLeft", "Enter");
  await game.until((state) => state.generation === "42");
  await press(game, "?", "ArrowRight", "n", "Escape");
  assert.deepEqual(await takeHeard(game.page), []);
  assert.equal((await game.state()).generation, "42");
});

test("the browser keeps its shortcuts, and the page those that the game has no use for", async () => {
  const game = await inPost("sokoban");
  await game.start();
  await game.page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => window.keys.push(event), { capture: true });
  });
  await press(game, "F2", "Control+k", "Control+l", "Meta+r", "Alt+ArrowUp");
  assert.deepEqual(
    await game.page.evaluate(() => window.keys.flatMap((key) => (key.defaultPrevented ? key.key : []))),
    [],
  );
  await takeHeard(game.page);
  await press(game, "Control+k");
  assert.equal((await takeHeard(game.page)).filter((type) => type === "keydown").length, 2);
});

for (const id of gameIds()) {
  test(`${id}: Tab leaves in one press either way and pauses, yet passes through every button`, async () => {
    const game = await inPost(id);
    for (const [key, neighbour] of [
      ["Tab", "after"],
      ["Shift+Tab", "before"],
    ]) {
      await game.button("Play").first().click();
      await press(game, key);
      assert.deepEqual([await focusedOnPage(game.page), await phaseOf(game)], [neighbour, "paused"]);
    }
    const unreached = await game.element.getByRole("button").evaluateAll((buttons) => {
      window.unreached = new Set(buttons.filter((button) => !button.disabled && button.tabIndex >= 0));
      for (const button of buttons) button.addEventListener("focus", () => window.unreached.delete(button));
      return window.unreached.size;
    });
    assert.ok(unreached >= 3);
    for (let presses = 0; presses < 40 && (await focusedOnPage(game.page)) !== "after"; presses++)
      await press(game, "Tab");
    assert.deepEqual(await game.page.evaluate(() => [...window.unreached].map((button) => button.outerHTML)), []);
    assert.deepEqual([await focusedOnPage(game.page), await phaseOf(game)], ["after", "paused"]);
  });
}

test("Shift+Tab does not start the shooter", async () => {
  const game = await inPost("shooter");
  await game.page.locator("#before").click();
  await press(game, "Tab", "Shift+Tab");
  assert.deepEqual([await focusedOnPage(game.page), await phaseOf(game)], ["before", "ready"]);
});

test("leaving full screen pauses, since the browser keeps that Esc to itself", async () => {
  const game = await inPost("shooter");
  await game.start();
  await game.button("Full screen").click();
  await eventually(() => game.page.evaluate(() => !!document.fullscreenElement));
  assert.equal(await phaseOf(game), "playing");
  await game.page.evaluate(() => document.exitFullscreen());
  await game.until((state) => state.phase === "paused");
});

test("Space pauses a race, and a replay after a click on its seek bar", async () => {
  const race = await inPost("cycles", { mode: "race" });
  await race.start();
  await press(race, "Space");
  assert.equal(await phaseOf(race), "paused");

  const played = await inPost("shooter", { seed: 1 });
  await played.start();
  await played.hold("ArrowLeft", 60);
  const replay = await inPost("shooter", { shared: await played.call("share") });
  await replay.element.getByRole("slider").click();
  await replay.until((state) => state.tick > 10);
  for (const phase of ["playing", "paused"]) {
    await press(replay, "Space");
    assert.equal(await phaseOf(replay), phase);
  }
});

test("an arrow goes on after an ending, but not one that came too late for the game", async () => {
  const game = await inPost("snake", { size: "6x6" });
  await game.setOff();
  await game.runUntil((state) => state.phase === "over", { stride: 1 });
  await press(game, "ArrowUp");
  assert.equal((await game.frames(30)).phase, "over");
  await press(game, "ArrowUp");
  assert.equal(await phaseOf(game), "playing");
});

test("on its own page a game has the keys from the start, and keeps them after Esc", async () => {
  const game = await onItsOwnPage("snake", "mode=wrap");
  await press(game, "ArrowUp");
  assert.ok((await game.frames(30)).head[1] < 10);
  await press(game, "Escape", "Escape", "ArrowLeft");
  assert.equal(await phaseOf(game), "playing");
});

test("the second half of a double click starts nothing, and a click of its own does", async () => {
  const game = await onItsOwnPage("snake", "seed=1");
  const { x, y } = await place(game, 0.5, 0.3);
  await game.page.mouse.move(x, y);
  await game.page.mouse.down({ clickCount: 2 });
  await game.page.mouse.up({ clickCount: 2 });
  assert.equal(await phaseOf(game), "ready");
  await game.page.mouse.click(x, y);
  assert.equal(await phaseOf(game), "playing");
});

test("on its own page, swipe and drag work under the start card", async () => {
  const snake = await onItsOwnPage("snake", "mode=wrap", PHONE);
  await swipeUp(snake);
  assert.ok((await snake.frames(30)).head[1] < 10);

  const shooter = await onItsOwnPage("shooter", "seed=1", PHONE);
  const { ship } = await shooter.state();
  const [from, to] = await stroke(shooter, [0.7, 0.4], [0.3, 0.4]);
  const finger = await shooter.finger(from);
  await finger.move(to);
  await eventually(async () => (await shooter.frames(10)).ship[0] < ship[0]);
  await finger.lift();
});

test("on its own page, Life zooms and draws under the start card with the clock still", async () => {
  const widthOf = ({ view }) => Number(view[2]) - Number(view[0]);
  const desktop = await onItsOwnPage("life", `data=${BLOCK}`);
  const wide = widthOf(await desktop.state());
  await wheelOver(desktop, 400);
  await eventually(async () => widthOf(await desktop.frames(30)) > wide);
  const { x, y } = await place(desktop, 0.2, 0.2);
  await desktop.page.mouse.click(x, y);
  assert.equal((await desktop.frames(30)).population, "5");

  const phone = await onItsOwnPage("life", `data=${BLOCK}`, PHONE);
  const narrow = widthOf(await phone.state());
  await phone.touch(await stroke(phone, [0.1, 0.3], [0.4, 0.3]), await stroke(phone, [0.9, 0.3], [0.6, 0.3]));
  const state = await phone.frames(30);
  assert.deepEqual([widthOf(state) > narrow, state.population, state.generation], [true, "4", "0"]);
});

test("the first tap on a Life cell in a post draws, and leaves the clock still", async () => {
  const game = await inPost("life", { data: BLOCK }, PHONE);
  await tap(game, 0.15, 0.15);
  await game.until((state) => state.population === "5");
  const { phase, generation } = await game.frames(30);
  assert.deepEqual([phase, generation], ["paused", "0"]);
});

test("a game's own page in a frame lets the post around it scroll", async () => {
  const page = await arcade.post('<iframe src="life.html" width="600" height="500"></iframe><p style="height:3000px">');
  await page.frameLocator("iframe").locator(".start").waitFor();
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 100);
  await scrollsPast(page);
});
