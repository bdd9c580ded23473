// What Life's browser tests share: cells as places on the page, and the ways in that a player has.

import { Game, chooseFile } from "./harness.mjs";

export const GLIDER = "bo$2bo$3o!";
export const EMPTY = "x = 0, y = 0|!";
/** The camera centres a bounded world and a margin of one cell, with the largest whole cells that fit. */
export const BOX = { world: "box", size: "24x20", data: EMPTY, theme: "dark" };

/** A cell's middle in canvas pixels, in the view that a world of the size of `BOX` opens with. */
export async function pixelOf(game, x, y) {
  const [width, height] = await game.canvas.evaluate((canvas) => [canvas.width, canvas.height]);
  const ratio = await game.page.evaluate(() => devicePixelRatio);
  const size = Math.floor(Math.min(width / 26, height / 22, 28 * ratio));
  return [(width >> 1) + Math.floor((x + 0.5) * size), (height >> 1) + Math.floor((y + 0.5) * size)];
}

export const spotOf = async (game, x, y) => game.spot(...(await pixelOf(game, x, y)));

/** Drags the mouse from one cell to another, or clicks one. */
export async function drag(game, from, to = from, { button, key } = {}) {
  const { mouse, keyboard } = game.page;
  const [start, end] = [await spotOf(game, ...from), await spotOf(game, ...to)];
  if (key) await keyboard.down(key);
  await mouse.move(start.x, start.y);
  await mouse.down({ button });
  await mouse.move(end.x, end.y);
  await mouse.up({ button });
  if (key) await keyboard.up(key);
}

export async function press(game, ...keys) {
  for (const key of keys) await game.page.keyboard.press(key);
  return game.state();
}

/** Past the start card, paused at the first generation, with the keys, and with a clock that the test moves. */
export async function openEditor(arcade, attributes = BOX, options = {}) {
  return enter(await arcade.open("life", attributes, { manual: true, ...options }));
}

async function enter(game) {
  await game.start();
  await press(game, "s");
  // A frame gives the canvas its size.
  await game.pixels();
  return game;
}

export async function reload(game) {
  await game.page.reload();
  return enter(await Game.find(game.page, "arcade-life"));
}

export const inPanel = (game, name) => game.element.getByRole("dialog").getByRole("button", { name, exact: true });

/** Presses a button of the toolbar, which may be folded away. */
export async function useTool(game, name) {
  if (!(await game.button(name).isVisible())) await game.button("More").click();
  await game.button(name).click();
}

/** G puts the keys in its field, with the old number selected. */
export async function goTo(game, text) {
  await press(game, "g");
  await game.page.keyboard.type(text);
  await press(game, "Enter");
}

export async function openFile(game, name, text) {
  await game.choose("Open a pattern");
  await chooseFile(inPanel(game, "Choose a file"), { name, text });
}

/** Each field is named by its label. */
export async function setOptions(game, { World, ...texts }) {
  await game.choose("Options");
  if (World) await game.element.getByRole("combobox", { name: "World" }).selectOption(World);
  for (const [label, text] of Object.entries(texts)) await game.element.getByLabel(label).fill(text);
  await inPanel(game, "Apply").click();
}

/** Waits for a message or a panel with this text. */
export const shows = (game, text) => game.element.getByText(text).first().waitFor();
