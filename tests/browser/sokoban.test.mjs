// Playing Sokoban with real keys, mouse and fingers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE } from "./harness.mjs";
import { keys, PAIR, paste, play, position, ROOM, shows, survey, tool } from "./sokoban-board.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const CASES = JSON.parse(readFileSync(new URL("../cases/sokoban.json", import.meta.url), "utf8"));

test("keys win both classic stages and reach the ending", async () => {
  const game = await play(arcade, { set: "classic" });
  await game.page.evaluate(() => {
    window.wins = [];
    document.addEventListener("arcade-over", (event) => window.wins.push(event.detail.stage));
  });
  const board = await survey(game, 15);
  const [red, , blue] = await board.colour(7, 6);
  assert.ok(red > blue + 80, "the box is drawn in wood");
  await keys(game, "u");
  for (const { level, lurd, moves, pushes } of CASES[0].plays) {
    await keys(game, lurd);
    const state = await game.state();
    assert.deepEqual([state.stage, state.solved, state.moves, state.pushes], [level, true, moves, pushes]);
    assert.equal(state.keys, moves + (level === 1 ? 1 : 0));
    await shows(game, "Stage Clear");
    await game.advance(1000);
    await game.page.keyboard.press("Enter");
  }
  await shows(game, "The End");
  assert.deepEqual(await game.page.evaluate(() => window.wins), [1, 2]);
});

test("every case opens, when pasted, as it does natively", async () => {
  const game = await play(arcade, {});
  for (const { name, text, levels } of CASES) {
    const expected = levels.find((level) => level.board);
    await paste(game, text);
    const { board, title } = await game.state();
    assert.deepEqual([board, title], [expected.board, expected.title ?? ""], name);
  }
});

test("the hero has four looks, also when blocked", async () => {
  const game = await play(arcade, { data: "6#|#@#$.#|6#" });
  const looks = new Set();
  for (const move of "lurd") {
    await keys(game, move);
    await game.frames(30);
    looks.add((await game.pixels()).data.toString("base64"));
  }
  const state = await game.state();
  assert.deepEqual([looks.size, state.keys, state.moves], [4, 4, 0]);
});

test("a held arrow repeats, and held Undo stops at move 0, where one more press undoes the restart", async () => {
  const game = await play(arcade, { set: "classic" });
  await game.hold("ArrowRight", 90);
  const before = await position(game);
  assert.equal(before.moves, 6);
  await game.page.keyboard.press("Home");
  await game.button("No").click();
  assert.deepEqual(await position(game), before);
  await game.page.keyboard.press("Home");
  await game.button("Yes").click();
  assert.equal((await game.state()).keys, 0);
  await keys(game, "rrd");
  await game.hold("z", 90);
  assert.equal((await game.state()).moves, 0);
  await game.page.keyboard.press("z");
  assert.deepEqual(await position(game), before);
});

test("the mouse walks, shows where a box can go, and drags it there", async () => {
  const game = await play(arcade, { data: ROOM });
  const board = await survey(game, 8);
  await board.click(6, 3);
  assert.equal((await game.state()).moves, 6);
  await board.click(6, 3, { button: "right" });
  assert.equal((await game.state()).moves, 0);
  const floor = await board.colour(4, 2);
  await board.click(3, 2);
  assert.notDeepEqual(await board.colour(4, 2), floor);
  await board.drag([3, 2], [5, 2]);
  assert.equal((await game.runUntil((state) => state.phase === "over")).pushes, 2);
});

test("a finger drags a box as the mouse does, swipes on the floor, and holds Undo", async () => {
  const game = await play(arcade, { data: ROOM }, PHONE);
  const board = await survey(game, 8);
  await game.touch([await board.spot(3, 2), await board.spot(2, 2)]);
  assert.equal((await game.state()).board[2], "# $@ . #");
  await game.frames(60);
  await game.touch([await board.spot(4, 1), await board.spot(6, 1)]);
  assert.equal((await game.state()).board[2], "# $ @. #");
  const { x, y, width, height } = await game.button("Undo").boundingBox();
  const finger = await game.finger({ x: x + width / 2, y: y + height / 2 });
  await game.until((state) => state.board[2] === "# $@ . #");
  await game.frames(60);
  await finger.lift();
  assert.equal((await game.state()).moves, 0);
});

test("a level 47 wide and 43 high fits a phone, and takes swipes, taps and a pinch", async () => {
  const game = await play(arcade, { data: "47#|#@44-#|38(#45-#|)#42-$-.#|#45-#|47#" }, PHONE);
  const board = await survey(game, 47);
  assert.ok(Number.isInteger(board.size) && board.size >= 10 && board.rows === 43, `${board.size} x ${board.rows}`);
  await game.touch([await board.spot(20, 10), await board.spot(20, 25)]);
  assert.deepEqual([(await game.state()).moves, await game.page.evaluate(() => scrollY)], [1, 0]);
  await board.tap(43, 40);
  await board.tap(45, 40);
  await shows(game, "Stage Clear");
  await game.button("Play again").tap();
  const before = await game.pixels();
  await game.touch(
    [await board.spot(20, 20), await board.spot(8, 20)],
    [await board.spot(26, 20), await board.spot(38, 20)],
  );
  assert.equal((await game.state()).moves, 0);
  assert.notDeepEqual((await game.pixels()).at(2, before.height / 2), before.at(2, before.height / 2));
});

test("pasted moves are played from here, behind a heading too, and end with the win", async () => {
  const game = await play(arcade, { data: ROOM });
  await keys(game, "r");
  await paste(game, "r");
  assert.equal((await game.state()).moves, 2);
  await paste(game, "Solution: rRRlld");
  const { moves, solved } = await game.state();
  assert.deepEqual([moves, solved], [3, true]);
});

test("a hopeless push is pointed out, a hint undoes it, and Solve ends with a way back", async () => {
  const game = await play(arcade, { data: ROOM });
  await keys(game, "rdru");
  await shows(game, "can't be won");
  await game.page.keyboard.press("h");
  await game.button("Undo 1 move").click();
  await game.page.keyboard.press("h");
  await shows(game, "Push the marked box right");
  const own = await position(game);
  await game.choose("Solve");
  await shows(game, "Take over");
  await tool(game, "Back to my game");
  assert.deepEqual(await position(game), own);
  await game.choose("Solve");
  await shows(game, "with the computer's help");
  await game.button("Back to my game").click();
  assert.deepEqual(await position(game), own);
});

test("autoplay solves a level and goes on", async () => {
  const game = await arcade.open("sokoban", { data: PAIR, autoplay: "" }, { manual: true });
  assert.equal((await game.runUntil((state) => state.stage === 2)).title, "<b>Two</b>");
});
