// The shooter in Chromium, with real keys, mouse and touches, on a clock that the tests turn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { advance, chooseFile, eventually, Game, PHONE } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const QUIET = "stage|wait 3600";
/** Over within ten seconds, and won whatever the player does. */
const SHORT_TRIP = "stage Short Trip\n  backdrop canyon\n  spawn dart x 20 speed 8\n";

const open = (attributes, options) => arcade.open("shooter", { seed: 1, ...attributes }, { manual: true, ...options });
const dialog = (game) => game.element.getByRole("dialog");
const press = (game, name) => dialog(game).getByRole("button", { name, exact: true }).click();

async function playing(attributes, options) {
  const game = await open(attributes, options);
  await game.start();
  await game.frames(2);
  return game;
}

async function reload(game) {
  await game.page.reload();
  return Game.find(game.page, "arcade-shooter");
}

/** Whether the left of the field has hard edges. Blurred, a channel changes by at most 32 from pixel to pixel. */
async function isSharp(game) {
  const { at } = await game.pixels();
  let edges = 0;
  for (let y = 250; y < 350; y++) {
    for (let x = 1; x < 100; x++) if (Math.abs(at(x, y)[1] - at(x - 1, y)[1]) > 33) edges++;
  }
  return edges > 15;
}

/** The names on the practice cards, which tell whose stages are loaded. */
async function assertStages(game, name) {
  await game.choose("Practise a stage or boss");
  assert.ok(await dialog(game).getByRole("button", { name }).isVisible(), `${name} is not loaded`);
  await game.page.keyboard.press("Escape");
}

test("Space shoots an enemy down, and its red eye gives way to fire and then to space", async () => {
  const game = await playing({ data: "stage|spawn it y 80 speed 0|wait 3600|enemy it" });
  const eye = async () => (await game.pixels()).at(320, 82);
  assert.ok((await eye())[0] > 220);
  await game.hold("Space", 90);
  const state = await game.frames(90);
  assert.deepEqual([state.enemies, state.score, state.scene], [0, 100, "play"]);
  assert.ok((await eye())[0] < 130);
});

test("the title's scenery comes into focus by itself, also after a change of stage, and then rests", async () => {
  const game = await open({ mode: "practice" });
  await game.frames(20);
  assert.ok(await isSharp(game));
  await game.element.evaluate((element) => (element.setAttribute("stage", 3), element.ready));
  const { scene, stage } = await game.frames(20);
  assert.deepEqual([scene, stage, await isSharp(game)], ["title", 3, true]);
  assert.equal(await game.page.evaluate(() => window.clock.pending().frames), 0);
});

test("arrows fly the ship and its picture, and Shift slows it", async () => {
  const game = await playing({ data: QUIET });
  await game.hold("ArrowLeft", 100);
  await game.hold("ArrowRight", 40);
  const fast = await game.state();
  await game.page.keyboard.down("Shift");
  await game.hold("ArrowRight", 40);
  const slow = await game.frames(2);
  assert.ok(Math.abs(fast.ship[0] - 170) <= 4 && Math.abs(slow.ship[0] - fast.ship[0] - 70) <= 2, `${slow.ship}`);
  assert.deepEqual((await game.pixels()).at(...slow.ship), [255, 255, 255], "the hit box shows");
});

test("classic mode lists no bomb or focus, its knife is a key away, and three touches end the game", async () => {
  const game = await open({ mode: "classic" });
  const card = await game.element.locator(".start").innerText();
  assert.match(card, /Fire/);
  assert.doesNotMatch(card, /Bomb|Focus/);
  await game.choose("Help and keys");
  assert.deepEqual(
    await dialog(game)
      .getByText(/^(Bomb|Focus)$/)
      .allInnerTexts(),
    [],
  );
  await game.page.keyboard.press("Escape");
  await game.start();
  await game.page.keyboard.press("c");
  assert.equal((await game.frames(3)).weapon, "knife");
  await game.call("step", 100_000);
  const { phase, lives, scene } = await game.frames(120);
  assert.deepEqual([phase, lives, scene], ["over", 0, "ending"]);
  await game.element.locator(".ending").getByText("Game over").waitFor();
});

test("a restart in mid-bomb, played on, replays on a fresh page to the same hash", async () => {
  const game = await playing({});
  await game.frames(60);
  await game.page.keyboard.press("x");
  assert.equal((await game.frames(10)).bombs, 2);
  await game.page.keyboard.press("r");
  await game.page.keyboard.down("Space");
  await game.hold("ArrowLeft", 30);
  await game.call("step", 500);
  const played = await game.state();
  assert.ok(played.score > 0 && played.bombs === 3);
  const page = await arcade.visit(`shooter.html#shared=${await game.call("share")}`);
  const replay = await Game.find(page, "arcade-shooter");
  await replay.call("step", 10_000);
  assert.equal((await replay.state()).hash, played.hash);
});

test("a mouse drag flies the ship by as much, and fires, as the start card says", async () => {
  const game = await open({ data: QUIET, standalone: "" });
  assert.match(await game.element.locator(".start").innerText(), /Drag to fly and fire/);
  const from = await game.spot(500, 200);
  const to = await game.spot(400, 300);
  await game.page.mouse.move(from.x, from.y);
  await game.page.mouse.down();
  await game.page.mouse.move(to.x, to.y, { steps: 4 });
  const { ship, shots } = await game.frames(60);
  assert.ok(shots > 0 && Math.hypot(ship[0] - 220, ship[1] - 340) < 3, `${ship}`);
});

test("on a phone a finger flies the ship, the page stays, and buttons bomb and swap", async () => {
  const game = await open({ data: QUIET }, PHONE);
  await game.page.evaluate(() => (document.body.style.height = "3000px"));
  await game.element.locator(".start .primary").tap();
  const finger = await game.finger(await game.spot(200, 400));
  await finger.move(await game.spot(200, 250));
  const { ship, shots } = await game.frames(60);
  await finger.lift();
  assert.ok(shots > 0 && Math.abs(ship[1] - 90) < 4, `${ship}`);
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  await game.button("Bomb").tap();
  await game.button("Swap weapon").tap();
  const { bombs, weapon } = await game.frames(3);
  assert.deepEqual([bombs, weapon], [2, "knife"]);
});

test("practice offers only what has been reached, starts it, and leads back to the campaign", async () => {
  const game = await open();
  await game.choose("Practise a stage or boss");
  assert.ok(await game.element.getByRole("button", { name: /Albatross/ }).isDisabled());
  await game.element.getByRole("button", { name: /Coral Coast/ }).click();
  assert.ok((await game.frames(5)).tick > 0);
  await game.choose("Practise a stage or boss");
  await press(game, "New campaign");
  assert.equal((await game.state()).scene, "title");
});

test("a page's pattern plays, and a mistake typed into it names its line and keeps the text and the game", async () => {
  const game = await playing({ data: "fire ring 24|wait 600" });
  const { bullets, hash } = await game.frames(60);
  assert.equal(bullets, 24);
  await game.choose("Open a stage");
  const box = dialog(game).getByRole("textbox");
  assert.equal(await box.inputValue(), "fire ring 24\nwait 600");
  await box.fill("fire\nwiat 3");
  await press(game, "Open");
  assert.match(await dialog(game).innerText(), /line 2: found "wiat"/i);
  assert.deepEqual([await box.inputValue(), (await game.state()).hash], ["fire\nwiat 3", hash]);
});

test("an own stage is kept and can be edited, and the campaign is one step away, also after a reload", async () => {
  let game = await open({ save: "post" });
  await game.choose("Open a stage");
  await dialog(game).getByRole("textbox").fill(SHORT_TRIP);
  await press(game, "Open");
  await assertStages(game, /Short Trip/);

  game = await reload(game);
  await assertStages(game, /Short Trip/);
  await game.choose("Open a stage");
  assert.equal(await dialog(game).getByRole("textbox").inputValue(), SHORT_TRIP);
  await dialog(game).getByRole("textbox").fill(SHORT_TRIP.replace("Short", "Long"));
  await press(game, 'Save over "Short Trip"');
  await game.choose("Built-in campaign");
  await assertStages(game, /Coral Coast/);

  game = await reload(game);
  await assertStages(game, /Coral Coast/);
  await game.choose("My stages");
  await dialog(game)
    .getByRole("row", { name: /Short Trip/ })
    .getByRole("button", { name: "Open" })
    .click();
  await assertStages(game, /Long Trip/);
});

test("a stage from a file has the file's name, and its ending leads to its text and to the campaign", async () => {
  const game = await open();
  await game.choose("Open a stage");
  await chooseFile(game.button("Choose a file"), { name: "holiday.txt", text: SHORT_TRIP });
  await dialog(game).waitFor({ state: "hidden" });
  await game.start();
  await game.runUntil((state) => state.won, { stride: 60 });
  await game.frames(120);
  await game.button("Edit the stage").click();
  assert.ok(await game.button('Save over "holiday"').isVisible());
  await game.page.keyboard.press("Escape");
  await game.button("Built-in campaign").click();
  await assertStages(game, /Coral Coast/);
});

test("Restart while a long save resumes gives a new game", async () => {
  const data = "harmless|stage|spawn it y 99 speed 0|repeat 9|wait 3600|end|enemy it|fire ring 200 stack 9 speed 0";
  let game = await playing({ data, save: "post" });
  await game.call("step", 1000);
  await game.advance(15_000);
  // Sliced work goes on by messages. While they are held back, the save stays half resumed.
  await game.page.addInitScript(() => {
    let time = 0;
    performance.now = () => (time += 5);
    const { postMessage } = MessagePort.prototype;
    const { promise, resolve } = Promise.withResolvers();
    window.releaseMessages = resolve;
    MessagePort.prototype.postMessage = function (message) {
      promise.then(() => postMessage.call(this, message));
    };
  });
  await game.page.reload();
  game = Object.assign(new Game(), { page: game.page, element: game.page.locator("arcade-shooter") });
  const progress = game.element.getByText("Resuming your game");
  await eventually(() => advance(game.page, 100).then(() => progress.isVisible()));
  await game.button("Restart").click();
  await game.page.evaluate(() => window.releaseMessages());
  game = await Game.find(game.page, "arcade-shooter");
  const { tick, phase } = await game.frames(11);
  assert.ok(phase === "playing" && tick > 0 && tick <= 11, `${phase} at ${tick}`);
  assert.ok(await progress.isHidden());
});

test("after practising inside the daily challenge, the daily is today's game again, where it was left", async () => {
  const page = await arcade.visit("index.html", { manual: true, reducedMotion: "reduce" });
  const daily = async () => {
    await page
      .locator("#daily")
      .getByRole("link", { name: /Shooter/ })
      .click();
    return Game.find(page, "#seat arcade-shooter");
  };
  let game = await daily();
  await game.start();
  const today = await game.frames(90);
  await game.choose("Practise a stage or boss");
  await game.element.getByRole("button", { name: /Tulip River/ }).click();
  assert.equal((await game.frames(30)).power, 1);
  await page.goBack();
  game = await daily();
  assert.equal((await game.until((state) => state.tick === today.tick)).hash, today.hash);
});

test("the seek bar goes either way to the game as it was, with its score, and the picture sharpens", async () => {
  const game = await playing({ mode: "practice", weapon: "homing" });
  await game.page.keyboard.down("Space");
  await game.call("step", 900);
  const end = await game.state();
  const shared = await game.call("share");
  const replay = await open({ shared });
  const bar = replay.element.getByRole("slider");
  const seek = async (part) => {
    const { width, height } = await bar.boundingBox();
    await bar.click({ position: { x: width * part, y: height / 2 } });
    const tick = Number(await bar.inputValue());
    return replay.until((state) => state.tick === tick);
  };
  assert.equal((await seek(0.995)).hash, end.hash);
  const middle = await seek(0.5);
  await replay.frames(20);
  assert.ok(middle.score < end.score && (await isSharp(replay)));
  assert.match(
    await replay.element.locator(".bar").innerText(),
    new RegExp(`\\b${middle.score.toLocaleString("en")}\\b`),
  );

  const stepped = await open({ shared });
  await stepped.call("step", middle.tick);
  assert.equal((await stepped.state()).hash, middle.hash);
});
