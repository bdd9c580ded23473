// Sokoban's sets, files, library and editor, by real input: nothing is lost, and there is always a way back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseFile, downloadFrom, Game, PHONE } from "./harness.mjs";
import { keys, PAIR, paste, play, position, reload, ROOM, shows, survey, tool } from "./sokoban-board.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const DRAWN = ["########", "#@$.   #", "########", "#      #", "#      #", "#      #", "########"];

const card = (game, name) => game.element.getByRole("dialog").getByRole("button", { name });
const openRow = (game, name) => game.element.getByRole("row", { name }).getByRole("button", { name: "Open" }).click();

async function openFile(game, file) {
  await game.choose("Open levels");
  await chooseFile(game.button("Choose a file"), file);
}

/** Opens the editor and draws `DRAWN`. */
async function draw(game) {
  await game.page.keyboard.press("e");
  await tool(game, "Empty room");
  const sheet = await survey(game, 12);
  await sheet.drag([3, 3], [8, 3]);
  for (const [x, name] of ["Hero", "Box", "Goal"].entries()) {
    await tool(game, name);
    await sheet.click(3 + x, 2);
  }
  assert.deepEqual((await game.state()).draft, DRAWN);
  return sheet;
}

test("N then B, the present level in the picker, and a reload lose nothing", async () => {
  let game = await play(arcade, { set: "classic", save: "test" });
  await keys(game, "rrd");
  const first = await position(game);
  await game.page.keyboard.press("n");
  await game.page.keyboard.press("b");
  assert.deepEqual(await position(game), first);
  await game.button("Levels").click();
  await card(game, /3 moves so far/).click();
  assert.deepEqual(await position(game), first);
  await game.page.keyboard.press("n");
  game = await reload(game);
  assert.equal((await game.state()).stage, 2);
  await game.button("Levels").click();
  await card(game, /3 moves so far/).click();
  assert.deepEqual(await position(game), first);
});

test("a file is kept by its name with its records, and the campaign is one step away", async () => {
  let game = await play(arcade, { save: "test", level: 3 });
  await keys(game, "l");
  const campaign = await position(game);
  await openFile(game, { name: "Holiday.sok", text: PAIR });
  await game.until((state) => state.title === "One");
  await game.start();
  await keys(game, "r");
  await shows(game, "Stage Clear");
  await game.button("Next stage").click();
  game = await reload(game);
  assert.equal((await game.state()).title, "<b>Two</b>");
  await game.choose("Built-in levels");
  assert.deepEqual(await position(game), campaign);
  await game.button("Levels").click();
  await game.button("Other sets").click();
  await openRow(game, "Holiday");
  await shows(game, "2. <b>Two</b>");
  await card(game, /1\. One.*1 move, 1 push/).click();
  await game.choose("This level");
  await game.button("Watch").first().click();
  assert.equal((await game.runUntil((state) => state.solved)).moves, 1);
});

test("an .slc file is read in the encoding that it declares, and a ruler is named", async () => {
  const game = await play(arcade, {});
  const builtIn = (await game.state()).title;
  const xml = `<?xml version="1.0" encoding="ISO-8859-1"?><Level Id="Café"><L>#####</L><L>#@$.#</L><L>#####</L></Level>`;
  await openFile(game, { name: "cafe.slc", text: Buffer.from(xml, "latin1") });
  assert.equal((await game.until((state) => state.title !== builtIn)).title, "Café");
  await paste(game, "  01234\n1 #####\n2 #@$.#\n3 #####\n");
  await shows(game, "remove the ruler");
});

test("a large file opens in slices, and any of its levels can be chosen", async () => {
  const game = await play(arcade, {});
  const text = Array.from({ length: 5000 }, (_, index) => `; L${index + 1}\n#####\n#@$.#\n#####\n`).join("\n");
  await openFile(game, { name: "many.txt", text });
  await game.until((state) => state.title === "L1");
  await game.button("Levels").click();
  await game.element.getByRole("dialog").getByLabel("Level", { exact: true }).fill("4321");
  await game.button("Go to level").click();
  assert.equal((await game.state()).title, "L4321");
});

test("a seed gives the level that it gave in the first release", async () => {
  const boards = {
    easy: " ######|##@#..#|# $   #|#   $ #|#  # ##|######",
    medium: "   ####|  ##  #| ##   #| #.$  #|##@$$.#|#.  ###|#####",
    hard: " #####|##.  ####|#  .$.$@#|#   $ $ #|#### # ##|   #  .#|   #####",
  };
  for (const [set, board] of Object.entries(boards)) {
    const game = await arcade.open("sokoban", { set, seed: 7, level: 2 });
    assert.equal((await game.state()).board.join("|"), board);
  }
});

test("the daily is today's again after a visit to other levels", async () => {
  const page = await arcade.visit("index.html", { manual: true });
  const daily = async () => {
    await page.locator("#daily").getByRole("link", { name: "Sokoban" }).click();
    return Game.find(page, "#seat > *");
  };
  let game = await daily();
  const today = await position(game);
  await game.button("Levels").click();
  await card(game, /^Classic/).click();
  await card(game, /^2/).click();
  assert.equal((await game.state()).stage, 2);
  await page.getByRole("link", { name: "Games" }).click();
  game = await daily();
  assert.deepEqual(await position(game), today);
});

test("a drawn level is named, exported, tested, and shared unsolved", async () => {
  const game = await play(arcade, { data: `${ROOM}|Title: Old` });
  await draw(game);
  await tool(game, "Name");
  assert.equal(await game.element.getByLabel("Title").inputValue(), "");
  await game.element.getByLabel("Title").fill("Mine");
  await game.button("Export").click();
  assert.equal((await downloadFrom(game.button("Download"))).text, `${DRAWN.join("\n")}\nTitle: Mine\n`);
  await game.page.keyboard.press("Escape");
  await tool(game, "Test");
  await keys(game, "r");
  await shows(game, "Stage Clear");
  await game.choose("Share");
  const shared = await game.element.getByRole("dialog").getByRole("textbox").first().inputValue();
  const friend = await play(arcade, {});
  await paste(friend, shared);
  assert.deepEqual(await position(friend), { stage: 1, title: "Mine", moves: 0, pushes: 0, board: DRAWN });
});

test("the editor reports a box outside the wall, and Restart clears it with Undo and no card", async () => {
  const game = await play(arcade, { data: ROOM });
  const sheet = await draw(game);
  await sheet.click(6, 2);
  await tool(game, "Box");
  await sheet.click(1, 4);
  await shows(game, "out of reach");
  const { draft } = await game.state();
  await game.button("Menu").click();
  assert.equal(await card(game, "Hint").count(), 0);
  await game.page.keyboard.press("Escape");
  await game.element.locator(".bar").getByRole("button", { name: "Restart" }).click();
  assert.equal((await game.state()).draft[1], "#      #");
  assert.equal(await game.element.locator(".card:visible, .sheet:visible").count(), 0);
  await game.page.keyboard.press("z");
  assert.deepEqual((await game.state()).draft, draft);
});

test("a draft outlives editing another level, a change of `level` under its form, and a reload", async () => {
  let game = await play(arcade, { save: "test" });
  await draw(game);
  await tool(game, "Close editor");
  await game.page.keyboard.press("n");
  await game.page.keyboard.press("e");
  assert.notDeepEqual((await game.state()).draft, DRAWN);
  await tool(game, "Name");
  await game.element.evaluate((element) => element.setAttribute("level", "5"));
  await game.until((state) => state.stage === 5);
  assert.equal(await game.button("Done").count(), 0);
  game = await reload(game);
  await game.choose("My levels");
  await openRow(game, "My level");
  assert.deepEqual((await game.state()).draft, DRAWN);
});

test("a finger paints in the editor, and every tool can be reached on a phone", async () => {
  const game = await play(arcade, { data: ROOM }, PHONE);
  await game.choose("Level editor");
  await tool(game, "Empty room");
  const sheet = await survey(game, 12);
  await game.touch([await sheet.spot(3, 3), await sheet.spot(8, 3)]);
  for (const [x, name] of ["Hero", "Box", "Goal"].entries()) {
    await tool(game, name);
    await (await survey(game, 12)).tap(3 + x, 2);
  }
  assert.deepEqual((await game.state()).draft, DRAWN);
  await tool(game, "Solve");
  await shows(game, "with the computer's help");
  await game.button("Back to the editor").tap();
  assert.deepEqual((await game.state()).draft, DRAWN);
});
