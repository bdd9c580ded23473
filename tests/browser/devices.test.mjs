// Keyboards of any layout, rebinding, and gamepads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, sleep } from "./harness.mjs";
import { fakeGamepads } from "./probes.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();

/** A real key press on another layout. */
async function pressAs(page, code, key) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, code, key });
}

async function pressPad(page, pad, button) {
  for (const pressed of [true, false]) {
    await page.evaluate(
      ([pad, button, pressed]) => (window.pads[pad].buttons[button].pressed = pressed),
      [pad, button, pressed],
    );
    await sleep(120);
  }
}

test("WASD follows the key's position, and a letter shortcut the letter", async () => {
  const snake = await arcade.open("snake", { mode: "wrap" });
  await snake.start();
  await pressAs(snake.page, "KeyW", "z");
  await snake.until((state) => state.head[1] < 10);

  const life = await arcade.open("life");
  await life.call("focus");
  await pressAs(life.page, "KeyS", "o");
  assert.equal((await life.state()).phase, "ready");
  await pressAs(life.page, "Semicolon", "s");
  assert.equal((await life.state()).phase, "playing");
});

test("a key that is released in another window does not stick", async () => {
  const game = await arcade.open("shooter", { mode: "classic", seed: 1 });
  await game.start();
  await game.page.keyboard.down("ArrowLeft");
  await game.until((state) => state.ship[0] < 320);
  await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  const { phase, ship } = await game.state();
  await game.call("step", 20);
  assert.deepEqual([phase, (await game.state()).ship], ["paused", ship]);
});

test("a key can be rebound, is remembered, and can be reset", async () => {
  const game = await arcade.open("sokoban", { set: "classic" });
  await game.choose("Help and keys");
  await game.element.getByTitle("Change the key for Right").click();
  await game.page.keyboard.press("k");
  await game.page.reload();
  await Game.find(game.page, "arcade-sokoban");
  await game.start();
  for (const key of ["k", "ArrowRight"]) await game.page.keyboard.press(key);
  assert.equal((await game.state()).moves, 1);
  await game.page.keyboard.press("?");
  await game.button("Reset the keys").click();
  for (const key of ["Escape", "k", "ArrowRight"]) await game.page.keyboard.press(key);
  assert.equal((await game.state()).moves, 2);
});

test("a gamepad starts, steers with pad and stick, and pauses, but only a game that has the focus", async () => {
  const game = await arcade.open("snake", { mode: "peaceful wrap" }, { init: fakeGamepads });
  await pressPad(game.page, 0, 0);
  assert.equal((await game.state()).phase, "ready");
  await game.call("focus");
  await pressPad(game.page, 0, 0);
  await pressPad(game.page, 0, 12);
  const { head } = await game.until((state) => state.head[1] < 10);
  await game.page.evaluate(() => (window.pads[0].axes[0] = -0.9));
  await game.until((state, x) => state.head[0] === (x + 19) % 20, head[0]);
  await pressPad(game.page, 0, 9);
  assert.equal((await game.state()).phase, "paused");
});

test("with two players, each gamepad has a seat", async () => {
  const game = await arcade.open("cycles", { mode: "duel", rider2: "person" }, { init: fakeGamepads });
  await game.start();
  await pressPad(game.page, 0, 12);
  await pressPad(game.page, 1, 13);
  await game.until(({ cycles }) => cycles[0].direction === 4 && cycles[1].direction === 0);
});

test("play goes on where getGamepads throws", async () => {
  const init = () => {
    navigator.getGamepads = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  };
  const game = await arcade.open("snake", {}, { init });
  await game.start();
  await game.until((state) => state.tick > 10);
});
