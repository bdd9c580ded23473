// Sokoban on a phone, by real input: the opening pictures, a level that is turned upright, and a friend's challenge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, PHONE } from "./harness.mjs";
import { keys, ROOM, play, shows, survey } from "./sokoban-board.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();

async function onItsPage(address = "sokoban.html") {
  return Game.find(await arcade.visit(address, { manual: true, ...PHONE }), "arcade-sokoban");
}

const picture = (game, name) => game.element.getByRole("button", { name }).filter({ visible: true });

test("the pictures lead to the journey, and from the menu to the map and the editor", async () => {
  const game = await onItsPage();
  await picture(game, /^Journey/).tap();
  assert.equal((await game.state()).title, "Round the Back");
  await game.choose("What to play");
  await picture(game, /^Map/).tap();
  await picture(game, /^1\. Yard/).tap();
  await picture(game, /^2\. Woodpile/).tap();
  await game.choose("What to play");
  await picture(game, /^Make a level/).tap();
  assert.equal((await game.state()).draft[1], " #.. $ #");
});

test("a wide level stands upright, a swipe goes where it points, and Undo, Hint and Restart are in the row", async () => {
  const game = await onItsPage();
  await picture(game, /^Journey/).tap();
  await game.call("load", "12#|#10-#|#@-$6-.#|#10-#|12#");
  await game.call("play");
  const board = await survey(game, 5);
  assert.equal(Math.round(board.rows), 12);
  await game.touch([await board.spot(3, 6), await board.spot(3, 4.8)]);
  assert.match((await game.state()).board[2], /^# +@/);
  await game.frames(10);
  await game.button("Undo").tap();
  await game.button("Hint").tap();
  await shows(game, "Push the marked box up");
  await game.button("Restart").tap();
  await game.button("Yes").tap();
  assert.equal((await game.state()).moves, 0);
});

test("the start card lies clear of the board", async () => {
  const game = await arcade.open("sokoban", { set: "journey" }, { manual: true });
  const { spot } = await survey(game, 7);
  const card = await game.element.locator(".start").boundingBox();
  assert.ok((await spot(3, 6.45)).y <= card.y);
});

test("a friend gets the level unsolved, watches, plays, and is told who won", async () => {
  const player = await play(arcade, { data: ROOM, "share-url": "sokoban.html" });
  await keys(player, "udrrr");
  await shows(player, "Stage Clear");
  await player.button("Share").click();
  await shows(player, "Beat my 5 moves");
  const link = await player.element.getByRole("textbox", { name: "Link" }).inputValue();

  const friend = await onItsPage(link);
  await shows(friend, "Can you beat 5 moves?");
  await friend.button("Watch").tap();
  await friend.runUntil(({ moves }) => moves === 5);
  await friend.button("Back to my game").tap();
  await shows(friend, "To beat");
  for (let step = 0; step < 3; step++) await friend.page.keyboard.press("ArrowUp");
  await shows(friend, "You beat your friend!");
});
