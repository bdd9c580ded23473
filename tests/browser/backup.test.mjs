// Export saves and Import saves, at the foot of the menu.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseFile, downloadFrom, eventually, Game } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const PREFIX = "pocket-arcade:1:";
const SAVE = "snake:save:menu";

const visitMenu = () => arcade.visit("index.html", { manual: true, viewport: { width: 600, height: 500 } });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const record = (rank, text = "") => JSON.stringify({ rank, text });
const backup = (entries) => JSON.stringify({ format: "pocket-arcade-saves", version: 1, entries });
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), PREFIX + key);
const store = (page, key, text) => page.evaluate((entry) => localStorage.setItem(...entry), [PREFIX + key, text]);
const offer = (page, text) => chooseFile(page.getByText("Import saves"), { name: "saves.json", text });
const expectMessage = (page, text) => page.locator("#message").getByText(text, { exact: true }).waitFor();

async function openSnake(page) {
  await page.locator("[data-game=snake]").click();
  return Game.find(page, "#seat > *");
}

/** Plays Snake from the menu and comes back. Left alone, it hits the wall within 200 frames. */
async function playSnake(page, frames) {
  const game = await openSnake(page);
  await game.setOff();
  const state = await game.frames(frames);
  await page.getByRole("link", { name: "Games" }).click();
  return { state, save: await eventually(() => stored(page, SAVE)) };
}

test("an export opens in another browser, in any encoding, and its theme applies at once", async () => {
  const page = await visitMenu();
  const { state } = await playSnake(page, 30);
  await press(page, "Theme: auto");
  await press(page, "Theme: light");
  const { text } = await downloadFrom(page.getByText("Export saves"));

  const other = await visitMenu();
  await offer(other, text.slice(0, 50));
  await expectMessage(other, "That file is not JSON, or it is cut off. Nothing was imported.");
  await offer(other, text.replace('"version": 1', '"version": 2'));
  await expectMessage(other, "That file is from a newer version of Pocket Arcade. Nothing was imported.");
  await offer(other, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expectMessage(other, "Imported 2 of 2 entries.");
  assert.equal(await other.locator("html").getAttribute("data-theme"), "dark");
  await offer(other, text);
  await expectMessage(other, "Imported 0 of 2 entries. Here already: 2.");
  assert.equal((await (await openSnake(other)).state()).hash, state.hash);
});

test("nothing damaged, finished or worse replaces what is there, and the counts say so", async () => {
  const finished = await playSnake(await visitMenu(), 200);
  assert.equal(finished.state.phase, "over");
  const page = await visitMenu();
  const { save } = await playSnake(page, 30);
  await store(page, "snake:record:best:a", record(9));
  await store(page, "snake:record:best:b", record(9));

  await offer(
    page,
    backup({ [SAVE]: finished.save, "snake:record:best:a": record(5), "snake:record:best:b": record(12) }),
  );
  await expectMessage(page, "Imported 1 of 3 entries. Yours kept instead: 2.");
  const damaged = {
    [SAVE]: save.slice(0, -6),
    "snake:record:best:a": record(99, "snake-1-x"),
    "snake:record:c": "{",
    odd: 7,
  };
  await offer(page, backup(damaged));
  await expectMessage(page, "Imported 0 of 4 entries. Damaged or from a newer version: 4.");
  const kept = await Promise.all([SAVE, "snake:record:best:a", "snake:record:best:b"].map((key) => stored(page, key)));
  assert.deepEqual(kept, [save, record(9), record(12)]);
});

test("a game in progress is replaced only if the player says so", async () => {
  const theirs = await playSnake(await visitMenu(), 50);
  const page = await visitMenu();
  const mine = await playSnake(page, 20);
  const file = backup({ [SAVE]: theirs.save });

  await offer(page, file);
  await page
    .getByRole("dialog")
    .getByText(/^Snake: .* here, .* in the file$/)
    .waitFor();
  await page.keyboard.press("Escape");
  await expectMessage(page, "Nothing was imported.");
  await offer(page, file);
  await press(page, "Keep mine");
  await expectMessage(page, "Imported 0 of 1 entry. Yours kept instead: 1.");
  assert.equal(await stored(page, SAVE), mine.save);
  await offer(page, file);
  await press(page, "Use the file's");
  await expectMessage(page, "Imported 1 of 1 entry.");
  assert.equal((await (await openSnake(page)).state()).hash, theirs.state.hash);
});

test("a library item whose name is taken comes in beside the other, once", async () => {
  const maze = (firstRow) => record(0, `${firstRow}\n${"........\n".repeat(7)}`);
  const page = await visitMenu();
  await store(page, "snake:record:library1:Maze", maze("##......"));
  const file = backup({ "snake:record:library1:Maze": maze("......##") });
  await offer(page, file);
  await expectMessage(page, "Imported 1 of 1 entry.");
  await offer(page, file);
  await expectMessage(page, "Imported 0 of 1 entry. Here already: 1.");
  const game = await openSnake(page);
  await game.choose("My mazes");
  assert.deepEqual(await game.element.locator(".sheet td:first-child").allTextContents(), ["Maze", "Maze 2"]);
});

test("what storage refuses is not counted as imported", async () => {
  const page = await visitMenu();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await offer(page, backup({ "snake:record:best:a": record(5) }));
  await expectMessage(page, "Imported 0 of 1 entry. Not saved, as storage is full or denied: 1.");
});
