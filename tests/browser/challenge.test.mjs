// A score is sent to a friend, who plays against its ghost and sends theirs back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadFrom, eventually } from "./harness.mjs";
import { eatAndCrash, inMenu, seated } from "./phone-tools.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const DESK = { viewport: { width: 900, height: 640 } };

/** A system's share sheet, which keeps what it is given in `window.sent`. */
function fakeShareSheet() {
  navigator.canShare = ({ files }) => files.length > 0;
  navigator.share = async ({ files, ...words }) => {
    window.sent = { ...words, files: files?.map(({ type, size }) => ({ type, size })) };
  };
}

const cardTitle = (game) => game.element.locator(".outcome b").textContent();
const follow = (link) => inMenu(arcade, new URL(link).hash.slice(1), DESK);

async function shareOf(game) {
  await game.element.locator(".ending").getByRole("button", { name: "Share" }).click();
  const title = await game.element.locator(".title b").innerText();
  return { title, link: await game.element.getByLabel("Link").inputValue() };
}

async function firstGame(options) {
  const game = await inMenu(arcade, "snake&size=12x8&seed=3", { ...DESK, ...options });
  await game.start();
  return { game, ended: await eatAndCrash(game, 2) };
}

test("Share leads with the score to beat, and sends it with a picture by the system's sheet", async () => {
  const { game, ended } = await firstGame({ init: fakeShareSheet });
  const { title, link } = await shareOf(game);
  assert.equal(title, `Beat my ${ended.score}`);
  const sent = await eventually(async () => {
    await game.button("Send").click();
    return game.page.evaluate(() => window.sent.files && window.sent);
  });
  assert.deepEqual([sent.text, sent.url, sent.files[0].type], [`${title} in Snake`, link, "image/png"]);
  const saved = await downloadFrom(game.button("Save picture"));
  assert.deepEqual([saved.name, saved.text.slice(1, 4)], ["snake.png", "PNG"]);
});

test("the link is played on the same seed against a ghost, says who won, and is answered", async () => {
  const { game: first, ended } = await firstGame();
  const game = await follow((await shareOf(first)).link);
  assert.equal(await cardTitle(game), `Can you beat ${ended.score}?`);
  await game.element.locator(".ending .primary").click();
  assert.match(await game.element.locator(".stats").innerText(), RegExp(`To beat\\s+${ended.score}`, "i"));

  await game.page.keyboard.press("ArrowUp");
  const state = await game.frames(25);
  const alone = await inMenu(arcade, "snake&size=12x8&seed=3", DESK);
  await alone.page.keyboard.press("ArrowUp");
  assert.equal((await alone.frames(25)).hash, state.hash, "the ghost touches nothing");
  assert.ok(!(await alone.pixels()).data.equals((await game.pixels()).data), "but it is seen");

  await game.page.reload();
  await seated(game.page);
  await game.page.keyboard.press("ArrowUp");
  await game.runUntil(({ phase }) => phase === "over", { stride: 30 });
  assert.equal(await cardTitle(game), "Your friend wins");
  await game.button("Try again").click();
  const won = await eatAndCrash(game, ended.score + 1);
  assert.equal(await cardTitle(game), "You beat your friend!");
  await first.page.goto((await shareOf(game)).link);
  await first.page.getByText(`Your friend won, ${won.score} to ${ended.score}`).waitFor();
  assert.equal(await cardTitle(first), `Can you beat ${won.score}?`);
});

test("the link can be watched first, and taken up from there", async () => {
  const { game: first, ended } = await firstGame();
  const game = await follow((await shareOf(first)).link);
  await game.button("Watch").click();
  assert.equal((await game.runUntil(({ phase }) => phase === "over", { stride: 30 })).hash, ended.hash);
  await game.button("Beat it").click();
  assert.deepEqual([(await game.frames(30)).tick, (await game.state()).phase], [0, "playing"]);
});
