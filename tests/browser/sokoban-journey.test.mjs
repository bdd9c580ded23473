// Sokoban's journey, by real input: the menu opens on it, and its map shows what has been earned and what is open.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, PHONE } from "./harness.mjs";
import { keys, play, shows } from "./sokoban-board.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const LEVELS = readFileSync(new URL("../../levels/sokoban/journey.2.txt", import.meta.url), "utf8");
const PARS = [...LEVELS.matchAll(/(?<!Solution: .*\n)^Solution: (.*)/gm)].map(([, moves]) => moves);

const card = (game, name) => game.element.getByRole("dialog").getByRole("button", { name });

test("the menu opens on the journey, and a star and the place outlast a reload", async () => {
  const page = await arcade.visit("index.html#sokoban", { manual: true });
  let game = await Game.find(page, "#seat > *");
  assert.equal((await game.state()).title, "Round the Back");
  await game.element.getByRole("button", { name: /^Journey/ }).click();
  await keys(game, PARS[0]);
  await shows(game, "★★★");
  await game.button("Next stage").click();
  await page.reload();
  game = await Game.find(page, "#seat > *");
  assert.equal((await game.state()).stage, 2);
  await game.button("Levels").click();
  await game.button("Map").click();
  await shows(game, "3 of 240");
  await card(game, /^1\. Yard/).click();
  await card(game, /Round the Back ★★★/).click();
  assert.equal((await game.state()).stage, 1);
  await page.getByRole("link", { name: "Games" }).click();
  await page.locator("[data-game=sokoban] .chips", { hasText: /1 of 80, 3 ★.*Continue/ }).waitFor({ timeout: 10_000 });
});

test("a game that was saved in the menu before there was a journey goes on", async () => {
  const old = await play(arcade, { save: "menu" });
  await keys(old, "r");
  await old.page.goto(new URL("index.html#sokoban", arcade.site.url).href);
  const { title, moves } = await (await Game.find(old.page, "#seat > *")).state();
  assert.deepEqual([title, moves], ["First Push", 1]);
});

test("a finger skips three stages on the map, and the next is locked until one is cleared", async () => {
  const game = await play(arcade, { set: "journey" }, PHONE);
  await game.choose("Levels");
  assert.ok(await card(game, /^5\..*Locked/).isDisabled());
  await card(game, /^4\./).tap();
  await game.page.keyboard.press("n");
  await shows(game, "The next stage is locked");
  await keys(game, PARS[3]);
  await shows(game, "Stage Clear");
  await game.button("Next stage").tap();
  assert.equal((await game.state()).stage, 5);
});
