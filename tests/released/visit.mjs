// One person's evening with the menu, by real clicks and keys. It gives what a later release has to find again.

import { advance, chooseFile, Game } from "../browser/harness.mjs";
import { COLLECTION } from "./cases.mjs";
import { drag, PLAYERS, pressMoves } from "./players.mjs";
import { lasting } from "./states.mjs";

const SECOND_COLLECTION = "Title: Garden\n\n; Shed\n\n########\n#.  $ @#\n########\n\n; Pond\n\n#####\n#@$.#\n#####\n";

/** Steers for the berry with real keys until the score is reached. */
async function eat(game, score) {
  for (let state = await game.state(); state.score < score; state = await game.frames(8)) {
    if (state.phase === "over") throw Error("The snake crashed early");
    const [[x, y], [[foodX, foodY]]] = [state.head, state.food];
    const across = foodX > x ? "r" : "l";
    const along = foodY > y ? "d" : "u";
    await pressMoves(game.page, (foodX === x ? "" : across) + (foodY === y ? "" : along));
  }
}

export async function spendAnEvening(page) {
  const found = { games: [], bests: [] };
  const click = (name) => page.getByRole("button", { name }).click();

  async function enter(address) {
    await page.goto(new URL(`#${address}`, page.url()).href);
    return Game.find(page, `#seat arcade-${address.split("&")[0]}`);
  }

  async function leave() {
    await page.keyboard.press("Escape");
    await advance(page, 4000);
    await page.getByRole("link", { name: "Games" }).click();
    await page.locator("#lobby").waitFor();
  }

  /** Leaves a game in progress, and notes the state in which this release resumes it. */
  async function keep(address) {
    await leave();
    found.games.push({ address, state: lasting(await (await enter(address)).state()) });
    await leave();
  }

  async function finish(game, address) {
    const state = await game.runUntil(({ phase }) => phase === "over", { stride: 120 });
    await game.frames(120);
    found.bests.push({ address, score: state.score ?? state.cycles[0].distance, state: lasting(state) });
  }

  await click("Theme: auto");
  await click("Theme: light");
  found.theme = "dark";

  let game = await enter("snake&mode=peaceful&seed=20260131");
  await game.start();
  await eat(game, 3);
  await keep("snake&mode=peaceful&seed=20260131");

  game = await enter("snake&seed=5");
  await game.start();
  await eat(game, 2);
  await finish(game, "snake&seed=5");
  await leave();

  game = await enter("snake");
  await game.button("Mute").click();
  await game.choose("Help and keys");
  await game.element.getByTitle("Change the key for Up", { exact: true }).click();
  await page.keyboard.press("i");
  await game.button("Close").click();
  found.key = { game: "snake", action: "up", code: "KeyI" };
  await pressMoves(page, "d");
  await game.frames(40);
  await pressMoves(page, "r");
  await game.frames(20);
  await keep("snake");

  game = await enter("cycles&mode=duel&rider2=none&seed=3");
  await game.start();
  await game.frames(240);
  await pressMoves(page, "u");
  await finish(game, "cycles&mode=duel&rider2=none&seed=3");
  await leave();

  game = await enter("cycles");
  await game.button("Choose a race").click();
  await game.element.getByRole("button", { name: "Vortex" }).click();
  await game.frames(200);
  await keep("cycles");

  game = await enter("shooter&difficulty=easy&seed=2");
  await game.start();
  await page.keyboard.down("Space");
  await game.call("step", 40_000);
  await page.keyboard.up("Space");
  await finish(game, "shooter&difficulty=easy&seed=2");
  await leave();

  game = await enter("shooter");
  await game.start();
  // The computer flies as far as the second stage, which opens more to practise once a person has the ship there.
  await PLAYERS.pilot(game, { ticks: 9600 });
  await game.hold("ArrowLeft", 20);
  await game.hold("Space", 60);
  await game.choose("Practise a stage or boss");
  const reached = game.element.locator(".gallery button:enabled");
  found.reached = (await reached.allInnerTexts()).map((text) => text.split("\n")[0]);
  await keep("shooter");

  game = await enter("life");
  await game.start();
  await game.frames(60);
  await page.keyboard.press("s");
  await drag(game, [0.3, 0.7], [0.6, 0.8]);
  await page.keyboard.press("n");
  await keep("life");

  game = await enter("sokoban&set=medium&seed=20260131");
  await game.start();
  await pressMoves(page, "lurdlu");
  await keep("sokoban&set=medium&seed=20260131");

  game = await enter("sokoban");
  await game.start();
  found.solutions = [];
  async function solve(set, moves) {
    await pressMoves(page, moves);
    const state = await game.frames(120);
    found.solutions.push({ set, stage: state.stage, title: state.title, moves: state.moves, pushes: state.pushes });
    await game.button("Next stage").click();
  }
  for (const moves of ["rlrrr", "drurd"]) await solve("Campaign", moves);
  found.collections = ["Garden", "Kitchen"];
  for (const [set, text, moves] of [
    ["Garden", SECOND_COLLECTION, "llll"],
    ["Kitchen", COLLECTION, "rrrrrr"],
  ]) {
    await game.button("Menu").click();
    await game.element.getByRole("button", { name: /^Open / }).click();
    await chooseFile(game.button("Choose a file"), { name: `${set}.sok`, text });
    await game.until((state) => state.stage === 1);
    await solve(set, moves);
  }
  await pressMoves(page, "uu");
  await page.keyboard.press("e");
  await game.button("Empty room").click();
  await game.frames(2);
  await drag(game, [0.35, 0.5], [0.6, 0.5]);
  await game.button("Name, export and share").click();
  await game.element.getByRole("textbox").first().fill("Attic");
  await game.button("Done").click();
  found.draft = { title: "Attic", rows: (await game.state()).draft };
  await keep("sokoban");

  return found;
}
