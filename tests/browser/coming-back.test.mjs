// What the menu remembers of its player: games to continue, bests, and daily results.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, PHONE, TARGET } from "./harness.mjs";
import { eatAndCrash, seated } from "./phone-tools.mjs";
import { accessibilityViolations, useArcade } from "./suite.mjs";

const arcade = await useArcade();
const daily = (page, name) => page.locator("#daily").getByRole("link", { name });
const leave = (page) => page.getByRole("link", { name: "Games" }).click();
const chips = (page, id) => page.locator(`[data-game=${id}] .chips span`).allTextContents();
const shows = (ask, wanted) => eventually(async () => String(await ask()) === wanted, 10_000);

/** The menu at noon on a day of May 2030, which `setDay` changes. */
async function visitOn(day, options) {
  const init = `Date.now = () => Date.UTC(2030, 4, localStorage.day ?? ${day}, 12)`;
  const page = await arcade.visit("index.html", { manual: true, reducedMotion: "reduce", init, ...options });
  page.setDay = (day) => page.evaluate((day) => (localStorage.day = day), day).then(() => page.reload());
  return page;
}

const eatOneAndCrash = async (game) => (await eatAndCrash(game, 1)).score;

async function crashInDaily(page) {
  await daily(page, "Snake").click();
  const game = await seated(page);
  await game.setOff();
  await game.runUntil((state) => state.phase === "over", { stride: 60 });
  await page.locator("#badge b").waitFor();
  await leave(page);
}

test("a card offers Continue while a game waits, and then shows the best score, also after a reload", async () => {
  const page = await visitOn(6);
  assert.deepEqual(await chips(page, "snake"), []);
  await page.locator("[data-game=snake]").click();
  let game = await seated(page);
  await game.setOff();
  const { tick } = await game.frames(20);
  await leave(page);
  await page.getByText("Continue").click();
  game = await seated(page);
  assert.equal((await game.state()).tick, tick);
  await game.button("Resume").first().click();
  assert.equal((await game.frames(60)).tick, tick, "it waits for a turn");
  await page.keyboard.press("ArrowUp");
  await game.runUntil((state) => state.phase === "over", { stride: 60 });
  await leave(page);
  await shows(async () => (await chips(page, "snake")).includes("Continue"), "false");

  await daily(page, "Snake").click();
  await eatOneAndCrash(await seated(page));
  await leave(page);
  await page.reload();
  await eventually(async () => /^Best [12]$/.test(await chips(page, "snake")));
});

test("a daily says that it is one, keeps its best result, and gives a text to paste", async () => {
  const page = await visitOn(6);
  await daily(page, "Snake").click();
  const game = await seated(page);
  const badge = page.getByRole("button", { name: /^Daily, 6 May/ });
  const score = await eatOneAndCrash(game);
  await shows(() => badge.locator("b").allTextContents(), String(score));
  await page.getByText(`Today’s best: ${score}`).waitFor();
  await page.locator("#verdict").getByRole("button", { name: "Calendar" }).click();
  await page.getByLabel("Tell a friend").waitFor();
  await page.keyboard.press("Escape");
  await game.button("Play again").click();
  await page.locator("#verdict").waitFor({ state: "detached" });
  await leave(page);
  await crashInDaily(page);
  await page.reload();
  assert.equal(await daily(page, "Snake").textContent(), `Snake${score}`);
  await page.getByRole("button", { name: "Streak: 1 day" }).click();
  const text = `Pocket Arcade daily, 6 May 2030\nSnake: ${score}\n${arcade.site.url}index.html`;
  assert.equal(await page.getByLabel("Tell a friend").inputValue(), text);
  await page.keyboard.press("Escape");
  await page.locator("[data-game=snake]").click();
  await seated(page);
  assert.ok(await badge.isHidden());
});

test("another game from inside a daily does not count, nor does the computer's solution", async () => {
  const page = await visitOn(6);
  await daily(page, "Snake").click();
  const snake = await seated(page);
  await snake.button("Options").click();
  await snake.element.getByLabel("Berries").fill("7");
  await snake.button("Apply").click();
  await snake.setOff();
  await snake.runUntil((state) => state.phase === "over", { stride: 60 });
  await leave(page);

  await daily(page, "Sokoban").click();
  const sokoban = await seated(page);
  await sokoban.choose("Solve");
  await sokoban.runUntil((state) => state.phase === "over", { stride: 60 });
  await leave(page);
  await page.reload();
  assert.deepEqual(await page.locator("#daily b").count(), 0);
});

test("a Sokoban daily that is solved by hand keeps its moves", async () => {
  const page = await visitOn(6);
  await daily(page, "Sokoban").click();
  const game = await seated(page);
  const { board } = await game.state();
  const command = [join(TARGET, "debug/pocket-arcade"), ["sokoban", "solve", "-", "--json"]];
  const { solution } = JSON.parse(execFileSync(...command, { input: board.join("\n") }));
  const KEYS = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
  await game.start();
  for (const move of solution.toLowerCase()) await page.keyboard.press(KEYS[move]);
  await game.runUntil((state) => state.phase === "over");
  await shows(() => page.locator("#badge b").allTextContents(), `${solution.length} moves`);
});

test("a streak grows by the day, outlasts a day not yet played, and ends after one missed", async () => {
  const page = await visitOn(0);
  const streak = () => page.locator("#streak").textContent();
  await crashInDaily(page);
  await page.setDay(1);
  assert.equal(await streak(), "Streak: 1 day");
  await crashInDaily(page);
  await shows(streak, "Streak: 2 days");
  await page.setDay(3);
  await page.getByRole("button", { name: "Calendar" }).click();
  assert.deepEqual(await page.locator("dialog dd").allTextContents(), ["0", "2", "2"]);
  await page.getByRole("button", { name: "Previous month" }).click();
  await page.getByRole("button", { name: /^30 April 2030\. Snake/ }).click();
  assert.match(await page.getByLabel("Tell a friend").inputValue(), /^Pocket Arcade daily, 30 April 2030\nSnake: \d/);
  assert.ok(await page.getByRole("button", { name: "Previous month" }).isDisabled());
});

test("the calendar and the badge fit a phone, and have no accessibility violation", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await visitOn(6, { ...PHONE, viewport: { width: 320, height: 640 }, manual: false, colorScheme });
    await daily(page, "Snake").tap();
    await (await seated(page)).setOff();
    await page.locator("#badge b").tap();
    await page.getByLabel("Tell a friend").waitFor();
    assert.ok(await page.$$eval("html, dialog", (all) => all.every((each) => each.scrollWidth <= each.clientWidth)));
    assert.deepEqual(await accessibilityViolations(page), []);
  }
});

test("a journey that was saved under the opening attributes' own key goes on", async () => {
  const page = await visitOn(6);
  await page.goto(`${arcade.site.url}index.html#sokoban&set=journey`);
  const game = await seated(page);
  for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  const { hash, moves } = await game.frames(60);
  assert.ok(moves > 0);
  await leave(page);
  await page.getByText("Continue").click();
  assert.equal((await (await seated(page)).state()).hash, hash);
});
