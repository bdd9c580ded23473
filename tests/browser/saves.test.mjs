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

/** Steers Snake to that many berries in a straight line each way, then into a wall. */
function eatAndDie(game, berries) {
  return game.element.evaluate(async (snake, berries) => {
    snake.restart();
    for (let heading = "right"; snake.state.phase !== "over"; await snake.step(8)) {
      const { head, food, score } = snake.state;
      const [dx, dy] = [food[0][0] - head[0], food[0][1] - head[1]];
      const [across, down] = [dx > 0 ? "right" : "left", dy > 0 ? "down" : "up"];
      const wanted = /right|left/.test(heading)
        ? dx && heading === across
          ? heading
          : down
        : dy && heading === down
          ? heading
          : across;
      if (score < berries) snake.input((heading = wanted));
    }
    return snake.state;
  }, berries);
}

for (const id of gameIds()) {
  test(`${id}: with save, the game in progress resumes after a reload`, async () => {
    const game = await arcade.open(id, { save: "post" });
    await game.call("input", "right");
    await game.call("step", 40);
    const { hash } = await game.state();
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
  const first = await arcade.open("snake", { seed: 3 });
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
  const game = await arcade.open("snake", { save: "post" });
  await eatAndDie(game, 1);
  await reload(game, "snake");
  const junk = await game.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = "snake-9-{junk";
    return { ...localStorage };
  });
  assert.equal(Object.keys(junk).length, 2);
  await reload(game, "snake");
  await eatAndDie(game, 1);
  await game.call("restart");
  await game.call("step", 16);
  assert.equal((await (await reload(game, "snake")).state()).tick, 16);
  const after = await stored(game.page);
  assert.deepEqual({ ...after, ...junk }, after);
  assert.equal(Object.keys(after).length, 4);
});

test("denied or full storage never stops play", async () => {
  const deny = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") });
  const fill = () => {
    for (let size = 1 << 22, count = 0; size; count++) {
      try {
        localStorage[`filler ${count}`] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  };
  for (const init of [deny, fill]) {
    const game = await arcade.open("snake", { save: "post", seed: 3 }, { init });
    assert.ok((await eatAndDie(game, 2)).score >= 2);
    assert.equal((await (await reload(game, "snake")).state()).phase, "ready");
  }
});

test("Share gives a link and a snippet as text, copes with a refusing clipboard, and leaves the URL alone", async () => {
  const init = () => (navigator.clipboard.writeText = () => Promise.reject(Error("Denied")));
  const game = await arcade.open("snake", { "share-url": "snake.html", seed: 3 }, { init });
  const address = game.page.url();
  const end = await eatAndDie(game, 2);
  await game.button("Share").click();
  const shared = await game.call("share");
  const link = await game.element.getByLabel("Link").inputValue();
  assert.equal(link, `${arcade.site.url}snake.html#shared=${shared}`);
  assert.ok(
    (await game.element.getByLabel("For a web page").inputValue()).includes(`<arcade-snake shared="${shared}">`),
  );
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
  const game = await arcade.open("snake", { shared: await played.call("share") });
  await game.button("1×").click();
  await game.button("2×").waitFor();
  await game.start();
  await game.until((state) => state.tick > 0);
  await game.button("Pause").click();
  for (const place of [1500, 40]) {
    await game.element.getByRole("slider").fill(String(place));
    await game.until((state, place) => state.tick === place, place);
  }
  assert.deepEqual(await game.state(), early);
  await game.button("Take over").click();
  await game.page.keyboard.press("ArrowUp");
  await game.until((state) => state.head[1] < 10);
  assert.equal(await game.element.getByRole("slider").count(), 0);
});
