// Keyboards of any layout, rebinding, gamepads, touch screens and sound, on stand-ins where a test has no device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, PHONE } from "./harness.mjs";
import { fakeGamepads } from "./probes.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const open = (id, attributes, options) => arcade.open(id, attributes, { manual: true, ...options });
const CORRIDOR = "##############|#@        $ .#|##############";
const [PAD_A, PAD_B, PAD_START, PAD_UP, PAD_DOWN] = [0, 1, 9, 12, 13];
const CONTROL = 2;

const movesOf = async (game) => (await game.state()).moves;

async function press(game, ...keys) {
  for (const key of keys) await game.page.keyboard.press(key);
}

/** A real key press on another layout. */
async function pressAs({ page }, code, key, modifiers = 0) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"])
    await devtools.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  await devtools.detach();
}

async function pressPad(game, pad, button) {
  for (const pressed of [true, false]) {
    await game.page.evaluate((to) => (window.pads[to.pad].buttons[to.button].pressed = to.pressed), {
      pad,
      button,
      pressed,
    });
    await game.frames(3);
  }
}

const helpRow = (game, label) =>
  game.element.getByRole("row").filter({ has: game.page.getByTitle(`Change the key for ${label}`, { exact: true }) });
const capsOf = (game, label) => helpRow(game, label).locator("kbd").allTextContents();

async function rebind(game, label, key) {
  await helpRow(game, label).getByRole("button").click();
  await press(game, key);
}

function tellAzerty() {
  const keys = { KeyW: "z", KeyZ: "w", KeyA: "q", KeyQ: "a", KeyS: "s", KeyD: "d", KeyU: "u" };
  Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => new Map(Object.entries(keys)) } });
}

const tellNothing = () => Object.defineProperty(navigator, "keyboard", { value: undefined });

/** An audio context whose state a test sets, as a phone call does. It is `window.audio`, and counts its notes. */
function fakeAudio() {
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    notes = 0;
    constructor() {
      super();
      window.audio = this;
    }
    async resume() {
      if (window.isOnCall) throw new DOMException("Interrupted", "InvalidStateError");
      this.state = "running";
    }
    createBufferSource() {
      this.notes++;
      return super.createBufferSource();
    }
  };
}

test("WASD follows the key's position, and a letter shortcut the letter", async () => {
  const snake = await open("snake", { mode: "wrap" });
  await snake.start();
  await pressAs(snake, "KeyW", "z");
  assert.ok((await snake.frames(30)).head[1] < 10);

  const life = await open("life");
  await life.start();
  await pressAs(life, "KeyS", "o");
  assert.equal((await life.state()).phase, "playing");
  await pressAs(life, "Semicolon", "s");
  assert.equal((await life.state()).phase, "paused");
});

test("on a Cyrillic layout, shortcuts work by position and show the player's letters", async () => {
  const game = await open("sokoban", { data: CORRIDOR }, { init: tellNothing });
  await game.start();
  for (let step = 0; step < 3; step++) await pressAs(game, "KeyD", "в");
  await pressAs(game, "KeyZ", "я");
  assert.equal(await movesOf(game), 2);
  await pressAs(game, "KeyZ", "я", CONTROL);
  assert.equal(await movesOf(game), 1);
  await game.choose("Help and keys");
  assert.equal((await capsOf(game, "Undo"))[0], "Я");
});

for (const [name, init] of Object.entries({ "tells its layout": tellAzerty, "tells nothing": tellNothing })) {
  test(`on AZERTY, in a browser that ${name}, the key that is shown for Undo undoes`, async () => {
    const game = await open("sokoban", { data: CORRIDOR }, { init });
    await game.start();
    await press(game, "ArrowRight", "ArrowRight");
    await pressAs(game, "KeyZ", "w");
    await pressAs(game, "KeyW", "z");
    assert.equal(await movesOf(game), 1);
    await game.choose("Help and keys");
    assert.deepEqual([(await capsOf(game, "Undo"))[0], await capsOf(game, "Up")], ["W", ["↑", "Z"]]);
  });
}

test("a key that is released in another window does not stick", async () => {
  const game = await open("shooter", { mode: "classic", seed: 1 });
  await game.start();
  await game.page.keyboard.down("ArrowLeft");
  const { ship } = await game.frames(10);
  assert.ok(ship[0] < 320);
  await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.button("Resume").click();
  assert.deepEqual((await game.frames(20)).ship, ship);
});

test("a key can be rebound to /, which leaves ? alone, is remembered, and can be reset", async () => {
  const game = await open("sokoban", { data: CORRIDOR });
  await game.choose("Help and keys");
  await rebind(game, "Right", "/");
  assert.deepEqual(await capsOf(game, "Right"), ["/"]);
  await game.page.reload();
  await game.start();
  await press(game, "/", "ArrowRight", "Shift+Slash");
  assert.equal(await movesOf(game), 1);
  await game.button("Reset the keys").click();
  await press(game, "Escape", "/", "ArrowRight");
  assert.equal(await movesOf(game), 2);
});

test("giving Up the key of Down swaps them, says so, and can be done again", async () => {
  const game = await open("snake", { mode: "wrap" });
  const both = async () => [...(await capsOf(game, "Up")), ...(await capsOf(game, "Down"))].filter((cap) => cap > "Z");
  await game.choose("Help and keys");
  await rebind(game, "Up", "ArrowDown");
  assert.deepEqual(await both(), ["↓", "↑"]);
  await game.element.getByText("Down is now ↑.").first().waitFor();
  await rebind(game, "Up", "ArrowUp");
  assert.deepEqual(await both(), ["↑", "↓"]);
  await rebind(game, "Down", "ArrowUp");
  await press(game, "Escape", "ArrowUp");
  assert.ok((await game.frames(30)).head[1] > 10);
});

test("a gamepad starts, steers with pad and stick, pauses and works a panel, once the game has the input", async () => {
  const game = await open("snake", { mode: "peaceful wrap" }, { init: fakeGamepads });
  await pressPad(game, 0, PAD_A);
  assert.equal((await game.state()).phase, "ready");
  await press(game, "Tab");
  await pressPad(game, 0, PAD_A);
  await pressPad(game, 0, PAD_UP);
  const { head } = await game.frames(30);
  assert.ok(head[1] < 10);
  await game.page.evaluate(() => (window.pads[0].axes[0] = -0.9));
  assert.ok((await game.frames(30)).head[0] < head[0]);
  await pressPad(game, 0, PAD_START);
  assert.equal((await game.state()).phase, "paused");
  await game.button("Menu").click();
  await pressPad(game, 0, PAD_B);
  assert.equal(await game.element.getByRole("dialog").count(), 0);
});

test("with two players, each gamepad has a seat", async () => {
  const game = await open("cycles", { mode: "duel", rider2: "person" }, { init: fakeGamepads });
  await game.start();
  await pressPad(game, 0, PAD_UP);
  await pressPad(game, 1, PAD_DOWN);
  await game.runUntil(({ cycles }) => cycles[0].direction === 4 && cycles[1].direction === 0, { most: 400 });
});

test("a device without the standard mapping is ignored", async () => {
  const init = () => (navigator.getGamepads = () => [{ mapping: "", axes: [0, 1, 1], buttons: [{ pressed: true }] }]);
  const game = await open("snake", {}, { init });
  await press(game, "Tab");
  assert.equal((await game.frames(30)).phase, "ready");
});

test("play goes on where getGamepads throws", async () => {
  const init = () => {
    navigator.getGamepads = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  };
  const game = await open("snake", {}, { init });
  await game.setOff();
  assert.equal((await game.frames(61)).tick, 60);
});

test("a pad alone starts a game that fills the page, and unlocks its sound", async () => {
  const init = `(${fakeGamepads})();(${fakeAudio})()`;
  const game = await open("snake", { standalone: "", sound: "" }, { init });
  await pressPad(game, 0, PAD_A);
  assert.equal((await game.state()).phase, "playing");
  assert.ok(await game.page.evaluate(() => window.audio.notes > 0));
});

test("interrupted sound piles nothing up, and comes back with the next key", async () => {
  const game = await open("sokoban", { data: CORRIDOR, sound: "" }, { init: fakeAudio });
  const notes = () => game.page.evaluate(() => window.audio.notes);
  await game.start();
  const before = await notes();
  assert.ok(before > 0);
  await game.page.evaluate(() => {
    window.isOnCall = true;
    window.audio.state = "interrupted";
  });
  await press(game, "ArrowRight", "ArrowRight");
  await game.frames(30);
  assert.deepEqual([await movesOf(game), await notes()], [2, before]);
  await game.page.evaluate(() => (window.isOnCall = false));
  await press(game, "ArrowRight");
  await game.frames(30);
  assert.ok((await notes()) > before);
});

test("a laptop shows the touch buttons once its screen is touched", async () => {
  const game = await open("shooter", { seed: 1 });
  await game.start();
  await game.frames(5);
  assert.ok(await game.button("Bomb").isHidden());
  const finger = await game.finger(await game.spot(200, 200));
  await finger.lift();
  await game.button("Bomb").waitFor();
});

test("Undo repeats while a finger holds it, and stops when the finger lifts", async () => {
  const game = await open("sokoban", { data: CORRIDOR }, PHONE);
  await game.start();
  await game.hold("ArrowRight", 50);
  const walked = await movesOf(game);
  assert.ok(walked >= 6);
  const { x, y, width, height } = await game.button("Undo").boundingBox();
  const finger = await game.finger({ x: x + width / 2, y: y + height / 2 });
  await eventually(async () => (await movesOf(game)) === walked - 1);
  assert.equal((await game.advance(400)).moves, walked - 3);
  await finger.lift();
  assert.equal((await game.advance(400)).moves, walked - 3);
});
