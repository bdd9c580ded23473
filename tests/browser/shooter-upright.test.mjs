// The shooter's upright field in Chromium: from the menu's pictures to the gallery, by real clicks, keys and touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Game, PHONE } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
const QUIET = "stage|wait 3600";

const open = (attributes, options) =>
  arcade.open("shooter", { seed: 1, field: "tall", ...attributes }, { manual: true, ...options });
const card = (game, name) => game.element.getByRole("button", { name }).last();
const frameOf = (game) => game.canvas.evaluate(({ width, height }) => [width, height]);

async function inMenu(options) {
  const page = await arcade.visit("index.html#shooter", { manual: true, reducedMotion: "reduce", ...options });
  return Game.find(page, "#seat arcade-shooter");
}

test("on a phone the campaign is one tap away, fills the screen, and flies from the deck under the field", async () => {
  const game = await inMenu(UPRIGHT_PHONE);
  await card(game, /^Campaign/).tap();
  assert.deepEqual((await game.frames(30)).ship, [240, 600]);
  await eventually(async () => (await game.frames(1), (await frameOf(game))[1] > 850));
  const { width, height } = await game.canvas.boundingBox();
  assert.ok(height >= width * 1.5 && (width * width * 1.5) / (390 * 844) >= 0.65, `${width} x ${height}`);

  const finger = await game.finger(await game.spot(240, 830));
  await finger.move(await game.spot(120, 830));
  const { ship, shots } = await game.frames(20);
  await finger.lift();
  assert.ok(shots > 0 && Math.abs(ship[0] - 120) < 4 && ship[1] === 600, `${ship}`);
  await game.button("Bomb").tap();
  assert.equal((await game.frames(3)).bombs, 2);
  assert.ok(await game.button("Swap weapon").isHidden());
});

test("a finger that comes down on the ship does not hide it", async () => {
  const game = await open({ data: QUIET, style: "height:780px" }, UPRIGHT_PHONE);
  await game.element.locator(".card .primary").tap();
  await game.frames(2);
  await game.finger(await game.spot(240, 650));
  assert.ok((await game.frames(30)).ship[1] <= 530);
});

test("on a wide screen art stands beside the field, and the frame follows a change of game both ways", async () => {
  const game = await inMenu({ viewport: { width: 1280, height: 800 } });
  await card(game, /^Campaign/).click();
  await game.frames(30);
  const [width, height] = await frameOf(game);
  assert.ok(width > 1000 && height === 720, `${width} x ${height}`);
  const { at } = await game.pixels();
  assert.ok(new Set([20, 200, 400, 500, 700].map((y) => String(at(8, y)))).size === 5);

  await game.choose("What to play");
  await card(game, /^Other games/).click();
  await card(game, /^Wide campaign/).click();
  assert.deepEqual(
    [(await game.frames(3)).ship, await frameOf(game)],
    [
      [320, 240],
      [640, 480],
    ],
  );
  await game.choose("What to play");
  await card(game, /^Campaign/).click();
  await game.frames(3);
  assert.deepEqual(await frameOf(game), [width, height]);
});

test("a ship and a difficulty are picked from pictures, and are still there after a reload", async () => {
  let game = await inMenu();
  await card(game, /^Ship and difficulty/).click();
  await game.element.getByRole("dialog").getByLabel("Difficulty", { exact: true }).selectOption("hard");
  await card(game, /^Lancer/).click();
  await game.hold("ArrowLeft", 20);
  const { weapon, ship } = await game.frames(2);
  assert.ok(weapon === "lance" && ship[0] < 240 - 20 * 4.5, `${ship} is no faster than the Kestrel`);
  await game.page.reload();
  game = await Game.find(game.page, "#seat arcade-shooter");
  await game.choose("What to play");
  assert.match(await card(game, /^Ship and difficulty/).innerText(), /Lancer on hard/);
});

test("a lost game can be continued, and the attacks that it met are in the gallery, to practise", async () => {
  let game = await inMenu();
  await card(game, /^Campaign/).click();
  await game.frames(2);
  await game.call("step", 60_000);
  const lost = await game.frames(130);
  assert.equal(lost.phase, "over");
  await game.button("Continue").click();
  const { lives, stage, score, phase } = await game.frames(5);
  assert.deepEqual([lives, stage, score, phase], [3, lost.stage, 0, "playing"]);

  await game.choose("Attack gallery");
  assert.ok(await card(game, /^Not met yet/).isDisabled());
  assert.match(await card(game, /^Skimming Stones/).innerText(), /0 clean in 1 try/);
  await card(game, /^Skimming Stones/).click();
  assert.ok((await game.frames(240)).bullets > 0);

  await game.page.reload();
  game = await Game.find(game.page, "#seat arcade-shooter");
  await game.choose("Attack gallery");
  assert.match(await card(game, /^Skimming Stones/).innerText(), /0 clean in 2 tries/);
  await game.button("Hard").click();
  await game.element.getByText(/beaten cleanly on hard/).waitFor();
  await game.page.goto(game.page.url().replace(/#.*/, ""));
  await game.page
    .locator("[data-game=shooter] .chips")
    .getByText(/Stage \d of 5/)
    .waitFor();
});

test("a laser shows a thin line before its beam, and an orb blends as any other sprite does", async () => {
  const enemy = "laser red x 100 width 40 warn 60|fire orb blue x -100 y 200 speed 0";
  const game = await open({ data: `stage|spawn it y 100 speed 0|wait 3600|enemy it|${enemy}`, figure: "", hud: "off" });
  await game.call("step", 50);
  let { at } = await game.pixels();
  assert.ok(at(340, 400)[0] > 150 && at(348, 400)[0] < 150, `${at(340, 400)} ${at(348, 400)}`);
  assert.deepEqual(at(140, 300), [255, 255, 255]);
  assert.ok(at(135, 300)[2] > 200 && at(132, 292).every((channel) => channel < 130));
  await game.call("step", 30);
  ({ at } = await game.pixels());
  assert.ok(at(348, 400)[0] > 240);
});

test("a friend's ghost flies beside the ship", async () => {
  const friend = await open({ data: "stage|spawn dart y 400 speed 0|wait 3600" });
  await friend.start();
  await friend.hold("Space", 30);
  await friend.hold("ArrowLeft", 30);
  await friend.call("step", 200);
  const { ship } = await friend.state();
  const link = `shooter.html#shared=${await friend.call("share")}`;
  const game = await Game.find(await arcade.visit(link, { manual: true }), "arcade-shooter");
  await game.element.locator(".card .primary").click();
  const brightness = async () => {
    const { at } = await game.pixels();
    const [width] = await frameOf(game);
    return at(Math.floor((width - 480) / 2) + ship[0], ship[1])[1];
  };
  await game.frames(20);
  const before = await brightness();
  await game.frames(60);
  assert.ok((await brightness()) > before + 40);
});
