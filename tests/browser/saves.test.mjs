// Saves, best scores, sharing and the replay viewer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, gameIds, tag } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function reload(game, id) {
  await game.page.reload();
  return Game.find(game.page, `arcade-${id}`);
}

const MANUAL = { manual: true };
const ARROWS = { right: "ArrowRight", left: "ArrowLeft", down: "ArrowDown", up: "ArrowUp" };
const TICKS_A_MOVE = 8;

/** Steers Snake by keys to that many berries, in a straight line each way, and then into a wall. */
async function eatAndDie(game, berries) {
  const { keyboard } = game.page;
  if ((await game.state()).phase === "over") await game.button("Play again").click();
  else await game.start();
  let heading = "right";
  let state = await game.frames(1);
  while (state.score < berries && state.phase !== "over") {
    const [dx, dy] = [0, 1].map((axis) => state.food[0][axis] - state.head[axis]);
    const across = dx > 0 ? "right" : "left";
    const down = dy > 0 ? "down" : "up";
    const isLevel = heading === "right" || heading === "left";
    const goesOn = isLevel ? dx !== 0 && heading === across : dy !== 0 && heading === down;
    if (!goesOn) {
      heading = isLevel ? down : across;
      await keyboard.press(ARROWS[heading]);
    }
    state = await game.frames(TICKS_A_MOVE);
  }
  return game.runUntil(({ phase }) => phase === "over", { stride: 60 });
}

for (const id of gameIds()) {
  test(`${id}: with save, the game in progress resumes after a reload`, async () => {
    const game = await arcade.open(id, { save: "post" }, MANUAL);
    const fresh = await game.state();
    await game.start();
    for (const key of ["ArrowUp", "ArrowRight"]) await game.hold(key, 20);
    const { hash } = await game.state();
    assert.notEqual(hash, fresh.hash);
    assert.equal((await (await reload(game, id)).state()).hash, hash);
    assert.ok(Object.keys(await stored(game.page)).every((key) => key.startsWith("pocket-arcade:1:")));
  });
}

test("an embed with its own content leaves the save of the same name alone", async () => {
  const page = await arcade.post(
    `<script src="life.js"></script>${tag("life", { save: "menu" })}${tag("life", { save: "menu", data: "3o!" })}`,
  );
  const generations = () =>
    page.$$eval("arcade-life", (all) => Promise.all(all.map((life) => life.ready.then(() => life.state.generation))));
  await page.$$eval("arcade-life", ([plain, own]) => Promise.all([plain.step(5), own.step(8)]));
  await page.reload();
  assert.deepEqual(await generations(), ["5", "8"]);
});

test("two tabs keep the better score and each other's modes, and a record replays", async () => {
  const first = await arcade.open("snake", { seed: 3 }, MANUAL);
  const tab = await first.page.context().newPage();
  await tab.goto(first.page.url());
  const second = await Game.find(tab, "arcade-snake");
  const best = await eatAndDie(first, 3);
  assert.ok((await eatAndDie(second, 1)).score < best.score);
  await second.element.evaluate((snake) => snake.setAttribute("size", "16x16"));
  await eatAndDie(second, 1);

  await second.choose("Best scores");
  assert.equal(await second.button("Watch").count(), 2);
  await second.element.getByRole("row", { name: /20/ }).getByRole("button").click();
  await second.call("step", 1e6);
  assert.deepEqual(await second.state(), best);
});

test("an unreadable save or record is kept, and play and saving go on beside it", async () => {
  const game = await arcade.open("snake", { save: "post", seed: 3 }, MANUAL);
  await eatAndDie(game, 1);
  await reload(game, "snake");
  const junk = await game.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = "snake-9-{junk";
    return { ...localStorage };
  });
  assert.deepEqual(
    Object.keys(junk)
      .map((key) => key.split(":").slice(3, 5).join(" "))
      .sort(),
    ["record best", "record top1", "save post"],
  );
  await reload(game, "snake");
  await eatAndDie(game, 1);
  await game.button("Play again").click();
  const { tick } = await game.frames(17);
  assert.ok(tick > 0);
  assert.equal((await (await reload(game, "snake")).state()).tick, tick);
  const after = await stored(game.page);
  assert.deepEqual({ ...after, ...junk }, after);
  assert.equal(Object.keys(after).length, 6);
});

test("Share gives a link and a snippet as text, copes with a refusing clipboard, and leaves the URL alone", async () => {
  const init = () => (navigator.clipboard.writeText = () => Promise.reject(Error("Denied")));
  const game = await arcade.open("snake", { "share-url": "snake.html", seed: 3 }, { init, ...MANUAL });
  const address = game.page.url();
  const end = await eatAndDie(game, 2);
  await game.button("Share").click();
  const shared = await game.call("share");
  const link = await game.element.getByLabel("Link").inputValue();
  assert.equal(link, `${arcade.site.url}snake.html#shared=${shared}`);
  const snippet = await game.element.getByLabel("For a web page").inputValue();
  assert.ok(snippet.includes(`<arcade-snake shared="${shared}" share-url=`), snippet);
  await game.button("Copy").first().click();
  await game.button("Copy it by hand").waitFor();
  assert.equal(game.page.url(), address);

  const replay = await Game.find(await arcade.visit(link), "arcade-snake");
  await replay.call("step", 1e6);
  assert.deepEqual(await replay.state(), end);
});

test("the viewer plays, changes speed, seeks both ways and hands over", async () => {
  const played = await arcade.open("snake", { seed: 3, mode: "wrap" });
  await played.call("step", 40);
  const early = await played.state();
  await played.call("step", 2000);
  const game = await arcade.open("snake", { shared: await played.call("share") }, MANUAL);
  await game.button("1×").click();
  await game.button("2×").waitFor();
  await game.start();
  assert.equal((await game.frames(31)).tick, 60);
  await game.button("Pause").click();
  for (const place of [1500, 40]) {
    await game.element.getByRole("slider").fill(String(place));
    await game.until((state, place) => state.tick === place, place);
  }
  assert.deepEqual(await game.state(), early);
  await game.button("Take over").click();
  await game.page.keyboard.press("ArrowUp");
  assert.ok((await game.frames(30)).head[1] < 10);
  assert.equal(await game.element.getByRole("slider").count(), 0);
});
