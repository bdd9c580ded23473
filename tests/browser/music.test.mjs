// Music and effects: who hears them, their switches, and that the pieces of a tune join.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Game, sleep } from "./harness.mjs";
import { seated } from "./phone-tools.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();

/** Keeps the first and last sample's number of each piece of music in `window.heard`, and counts the effects. */
function listen() {
  const heard = (window.heard = { pieces: [], effects: 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    const first = Math.round(when * this.context.sampleRate);
    if (when) heard.pieces.push([first, first + this.buffer.length]);
    else heard.effects++;
    return start.call(this, when);
  };
}

const visit = async (address) => seated(await arcade.visit(`index.html#${address}`, { init: listen }));
const heardOn = (game) => game.page.evaluate(() => window.heard);
const PEACEFUL = { mode: "wrap peaceful" };

/** What is heard in a moment of play with two turns. */
async function soundsOf(game) {
  await game.page.evaluate(() => Object.assign(window.heard, { pieces: [], effects: 0 }));
  for (const key of ["ArrowUp", "ArrowRight"]) {
    await game.page.keyboard.press(key);
    const heading = key.slice("Arrow".length).toLowerCase();
    await game.until((state) => state.heading === heading);
  }
  await sleep(300);
  const { pieces, effects } = await heardOn(game);
  return { music: pieces.length > 0, effects: effects > 0 };
}

async function flip(game, label) {
  await game.button("Menu").click();
  await game.element.getByLabel(label).click();
  await game.button("Close").click();
}

test("a tune plays in pieces that meet exactly, and stops at a pause", async () => {
  const game = await visit("snake");
  await game.start();
  const { pieces } = await eventually(async () => (await heardOn(game)).pieces.length >= 4 && heardOn(game));
  // The first four are made together, so no stall of this machine can part them.
  for (const index of [1, 2, 3]) assert.equal(pieces[index][0], pieces[index - 1][1]);
  await game.page.keyboard.press("Escape");
  const count = (await heardOn(game)).pieces.length;
  await sleep(600);
  assert.equal((await heardOn(game)).pieces.length, count);
});

test("music and effects have a switch each, which a reload keeps, and Mute is for both", async () => {
  const game = await visit("snake&mode=wrap%20peaceful");
  assert.deepEqual(await soundsOf(game), { music: true, effects: true });
  await flip(game, "Music");
  assert.deepEqual(await soundsOf(game), { music: false, effects: true });
  await flip(game, "Music");
  await flip(game, "Sound effects");
  await game.page.reload();
  await Game.find(game.page, "#seat > *");
  assert.deepEqual(await soundsOf(game), { music: true, effects: false });
  await game.button("Mute").click();
  assert.deepEqual(await soundsOf(game), { music: false, effects: false });
  await game.button("Turn sound on").click();
  assert.deepEqual(await soundsOf(game), { music: true, effects: true });
});

test("an embed makes only the sounds that its page asks for", async () => {
  const asked = [
    [{}, { music: false, effects: false }],
    [{ sound: "" }, { music: false, effects: true }],
    [
      { sound: "", music: "" },
      { music: true, effects: true },
    ],
  ];
  for (const [attributes, sounds] of asked) {
    const game = await arcade.open("snake", { ...PEACEFUL, ...attributes }, { init: listen });
    await game.start();
    assert.deepEqual(await soundsOf(game), sounds);
  }
});
