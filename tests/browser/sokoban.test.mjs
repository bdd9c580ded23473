// Sokoban with real keys, mouse and fingers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, PHONE } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const CASES = JSON.parse(readFileSync(new URL("../cases/sokoban.json", import.meta.url), "utf8"));
const ROOM = "8#|#6-#|#@-$-.-#|#6-#|8#";
const PAIR = "; One\n\n#####\n#@$.#\n#####\n\n; <b>Two</b>\n\n#####\n#.$@#\n#####\n";
const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

async function play(attributes, options) {
  const game = await arcade.open("sokoban", attributes, options);
  await game.start();
  return game;
}

async function keys(game, moves) {
  for (const move of moves.toLowerCase()) await game.page.keyboard.press(ARROWS[move]);
}

/** Finds the board in the picture, as whatever is not the surrounding colour. */
async function survey(game, columns) {
  const pixels = await game.pixels();
  const ground = pixels.data.readUInt32LE(0);
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let index = 0; index < pixels.width * pixels.height; index++) {
    if (pixels.data.readUInt32LE(index * 4) === ground) continue;
    const [x, y] = [index % pixels.width, Math.floor(index / pixels.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const size = (right - left + 1) / columns;
  const centre = (x, y) => [left + (x + 0.5) * size, top + (y + 0.5) * size];
  return {
    size,
    rows: (bottom - top + 1) / size,
    spot: (x, y) => game.spot(...centre(x, y)),
    colour: async (x, y) => (await game.pixels()).at(...centre(x, y)),
  };
}

async function click(game, board, x, y, options) {
  const spot = await board.spot(x, y);
  await game.page.mouse.click(spot.x, spot.y, options);
}

async function drag(game, board, from, to) {
  const [start, end] = [await board.spot(...from), await board.spot(...to)];
  await game.page.mouse.move(start.x, start.y);
  await game.page.mouse.down();
  await game.page.mouse.move(end.x, end.y, { steps: 4 });
  await game.page.mouse.up();
}

const shows = (game, text) => game.element.getByText(text).first().waitFor();

test("keys win both classic stages and reach the ending", async () => {
  const game = await play({ set: "classic" });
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
    await game.page.keyboard.press("Enter");
  }
  await shows(game, "The End");
  assert.deepEqual(await game.page.evaluate(() => window.wins), [1, 2]);
});

test("every case opens as it does natively", async () => {
  const game = await arcade.open("sokoban");
  for (const { name, text, levels } of CASES) {
    await game.call("load", text);
    const [{ board, title }, expected] = [await game.state(), levels.find((level) => level.board)];
    assert.deepEqual([board, title], [expected.board, expected.title ?? ""], name);
  }
});

test("the hero has four looks, also when blocked", async () => {
  const game = await arcade.open("sokoban", { data: "6#|#@#$.#|6#" });
  const looks = new Set();
  for (const action of ["left", "up", "right", "down"]) {
    await game.call("input", action);
    await game.call("step", 30);
    looks.add((await game.pixels()).data.toString("base64"));
  }
  assert.deepEqual([looks.size, (await game.state()).keys, (await game.state()).moves], [4, 4, 0]);
});

test("two moves, restart and undo give the position after two moves", async () => {
  const game = await play({ data: ROOM });
  await keys(game, "rr");
  const before = await game.state();
  await game.page.keyboard.press("Home");
  await game.button("No").click();
  assert.equal((await game.state()).moves, 2);
  await game.page.keyboard.press("Home");
  await game.button("Yes").click();
  assert.equal((await game.state()).keys, 0);
  await game.page.keyboard.press("z");
  const after = await game.state();
  assert.deepEqual([after.board, after.moves, after.hash], [before.board, 2, before.hash]);
});

test("a held key repeats", async () => {
  const game = await play({ set: "classic" });
  await game.page.keyboard.down("ArrowRight");
  await game.until((state) => state.moves === 6);
  await game.page.keyboard.up("ArrowRight");
});

test("the mouse walks, shows where a box can go, and drags it there", async () => {
  const game = await play({ data: ROOM });
  const board = await survey(game, 8);
  await click(game, board, 6, 3);
  assert.equal((await game.state()).moves, 6);
  await click(game, board, 6, 3, { button: "right" });
  assert.equal((await game.state()).moves, 0);
  const floor = await board.colour(4, 2);
  await click(game, board, 3, 2);
  assert.notDeepEqual(await board.colour(4, 2), floor);
  await drag(game, board, [3, 2], [5, 2]);
  await game.until((state) => state.phase === "over" && state.pushes === 2);
});

test("a level 47 wide and 43 high fits a phone, and takes swipes, taps and a pinch", async () => {
  const game = await play({ data: "47#|#@44-#|38(#45-#|)#42-$-.#|#45-#|47#" }, PHONE);
  const board = await survey(game, 47);
  assert.ok(Number.isInteger(board.size) && board.size >= 10 && board.rows === 43, `${board.size} x ${board.rows}`);
  await game.touch([await board.spot(20, 10), await board.spot(20, 25)]);
  assert.deepEqual([(await game.state()).moves, await game.page.evaluate(() => scrollY)], [1, 0]);
  for (const x of [43, 45]) {
    const spot = await board.spot(x, 40);
    await game.page.touchscreen.tap(spot.x, spot.y);
  }
  assert.equal((await game.state()).solved, true);
  await game.call("restart");
  await game.start();
  const before = await game.pixels();
  await game.touch(
    [await board.spot(20, 20), await board.spot(8, 20)],
    [await board.spot(26, 20), await board.spot(38, 20)],
  );
  assert.equal((await game.state()).moves, 0);
  assert.notDeepEqual((await game.pixels()).at(2, before.height / 2), before.at(2, before.height / 2));
});

test("a hopeless push is pointed out, a hint undoes it, and Solve finishes", async () => {
  const game = await play({ data: ROOM });
  await keys(game, "rdru");
  await shows(game, "can't be won");
  await game.page.keyboard.press("h");
  await game.button("Undo 1 move").click();
  await game.page.keyboard.press("h");
  await shows(game, "Push the marked box right");
  await game.choose("Solve");
  await shows(game, "Solved by the computer");
});

test("a pasted collection, its progress and the game in progress outlive a reload", async () => {
  let game = await play({ save: "test" });
  await game.element.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true });
    element.shadowRoot.activeElement.dispatchEvent(event);
  }, PAIR);
  await game.until((state) => state.title === "One");
  await keys(game, "r");
  await game.button("Next stage").click();
  await game.page.reload();
  game = await Game.find(game.page, "arcade-sokoban");
  assert.equal((await game.state()).title, "<b>Two</b>");
  await game.button("Levels").click();
  await shows(game, "2. <b>Two</b>");
  await game.element.getByRole("button", { name: /1\. One.*1 move, 1 push/ }).click();
  await game.choose("This level");
  await game.button("Watch").first().click();
  await game.until((state) => state.solved);
});

test("a level drawn in the editor can be tested and shared", async () => {
  const game = await play({ data: ROOM });
  const room = await survey(game, 8);
  await game.page.keyboard.press("e");
  await game.button("Empty room").click();
  const sheet = await survey(game, 12);
  assert.notEqual(sheet.size, room.size);
  await drag(game, sheet, [3, 3], [8, 3]);
  for (const [x, tool] of ["Hero", "Box", "Goal"].entries()) {
    await game.button(tool).click();
    await click(game, sheet, 3 + x, 2);
  }
  const { draft } = await game.state();
  assert.deepEqual(draft.slice(0, 3), ["########", "#@$.   #", "########"]);
  const shared = await game.call("share");
  await game.button("Test").click();
  await keys(game, "r");
  await shows(game, "Stage Clear");
  assert.deepEqual((await (await arcade.open("sokoban", { shared })).state()).board, draft);
});

test("autoplay solves a level and goes on", async () => {
  const game = await arcade.open("sokoban", { data: PAIR, autoplay: "" });
  await game.until((state) => state.stage === 2);
});
