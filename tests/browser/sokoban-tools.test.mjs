// Sokoban's tools for a hard level, by real input: the seek bar, bookmarks, reverse play, the optimiser and export.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadFrom, PHONE } from "./harness.mjs";
import { keys, PAIR, play, position, reload, ROOM, shows, survey, tool } from "./sokoban-board.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const dialog = (game) => game.element.getByRole("dialog");

test("the seek bar is dragged through one's moves, and the arrows then walk on from there", async () => {
  const game = await play(arcade, { set: "classic" });
  await keys(game, "rrdddddd");
  await game.choose("Tools");
  await shows(game, "Move 8 of 8");
  const { x, y, width, height } = await game.element.getByRole("slider").boundingBox();
  const { mouse } = game.page;
  await mouse.move(x + width - 8, y + height / 2);
  await mouse.down();
  await mouse.move(x + width / 4, y + height / 2, { steps: 5 });
  await mouse.up();
  await shows(game, "Move 2 of 8");
  await keys(game, "r");
  await shows(game, "Move 3 of 3");
  assert.equal((await game.state()).board[1], "#   @   ##    #");
  await tool(game, "Hide");
  await game.frames(10);
  assert.equal(await game.element.getByRole("slider").count(), 0);
});

test("a bookmark is a picture to tap, also after a reload, and can be removed", async () => {
  let game = await play(arcade, { data: ROOM, save: "test" });
  await keys(game, "rr");
  await game.page.keyboard.press("m");
  await shows(game, "Bookmarked");
  const marked = await position(game);
  await keys(game, "dru");
  game = await reload(game);
  await game.choose("Tools");
  await tool(game, "Bookmarks");
  await dialog(game)
    .getByRole("button", { name: /^2 moves/ })
    .click();
  assert.deepEqual(await position(game), marked);
  await game.button("Go back").waitFor();
  await keys(game, "u");
  assert.equal(await game.button("Go back").count(), 0);
  await game.page.keyboard.press("k");
  await game.button("Remove one").click();
  await dialog(game)
    .getByRole("button", { name: /^2 moves/ })
    .click();
  await game.page.keyboard.press("k");
  await shows(game, "Bookmark a position before");
});

test("keys pull in reverse, Space lets go, and Finish wins where the games meet", async () => {
  const game = await play(arcade, { data: ROOM });
  await game.page.keyboard.press("v");
  await keys(game, "rrr");
  await game.page.keyboard.press("Space");
  await keys(game, "lr");
  assert.equal((await game.state()).reverse[2], "#  .@$ #");
  await tool(game, "Pull");
  await keys(game, "ll");
  await shows(game, "have met");
  await tool(game, "Finish");
  await shows(game, "Stage Clear");
  const { moves, reverse } = await game.state();
  assert.deepEqual([moves, reverse], [3, null]);
});

test("a finger pulls a box in reverse, and pushes another to meet it", async () => {
  const game = await play(arcade, { data: ROOM }, PHONE);
  await game.choose("Tools");
  await tool(game, "Reverse");
  await game.frames(10);
  const board = await survey(game, 8);
  await game.touch([await board.spot(5, 2), await board.spot(4, 2)]);
  assert.equal((await game.state()).reverse[2], "#  +$  #");
  await tool(game, "Forward");
  await game.frames(10);
  assert.equal(await game.element.locator(".toast").textContent(), "", "what reverse play said has gone with it");
  await game.touch([await board.spot(3, 2), await board.spot(4, 2)]);
  await shows(game, "have met");
  await tool(game, "Finish");
  await shows(game, "Stage Clear");
});

test("a win is shortened, watched, and exported with its collection", async () => {
  const game = await play(arcade, { data: `${ROOM.replaceAll("|", "\n")}\n\n${PAIR}` });
  await keys(game, "udrRR");
  await shows(game, "Stage Clear");
  await game.button("Shorten").click();
  await shows(game, "No solution has fewer moves");
  await dialog(game).getByRole("button", { name: "Watch" }).click();
  await shows(game, "Back to my game");
  assert.equal((await game.runUntil((state) => state.solved)).moves, 3);
  await tool(game, "Back to my game");
  await game.button("Levels").click();
  await game.button("Export").click();
  await shows(game, "Download");
  const { name, text } = await downloadFrom(game.button("Download"));
  assert.match(name, /\.sok$/);
  assert.match(text, /\n\nSolution \(Fewest moves\)\nudrRR\n\nSolution \(Shortened for moves\)\nrRR\n\n#####\n/);
});

test("floor that boxes close off for good is crossed out, and the cause is told", async () => {
  const game = await play(arcade, { data: "8#|#3-$+-#|4#3-#|8#" });
  const board = await survey(game, 8);
  await keys(game, "l");
  await shows(game, "closed off");
  await game.frames(20);
  const [red, green] = await board.colour(1, 1);
  assert.ok(red > green + 80);
});
