// A game in the menu, on a phone.

import { Game, PHONE } from "./harness.mjs";

export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1 };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };

export const seated = (page) => Game.find(page, "#seat > *");

/** `address` is what follows the `#`. The clock is manual. */
export async function inMenu(arcade, address, options = UPRIGHT) {
  return seated(await arcade.visit(`index.html#${address}`, { manual: true, ...options }));
}

/** A quick swipe near the middle of the playfield, by so many pixels. */
export async function swipe(game, across, down) {
  const { x, y, width, height } = await game.canvas.boundingBox();
  const from = { x: x + width / 2, y: y + height / 2 };
  await game.touch([from, { x: from.x + across, y: from.y + down }]);
}

/** Steers a snake by real keys, on a board that is not turned, until it has that score; then lets it crash. */
export async function eatAndCrash(game, score) {
  const BACK = { up: "Down", down: "Up", left: "Right", right: "Left" };
  let state = await game.state();
  while (state.score < score && state.phase !== "over") {
    const [[x, y], [[foodX, foodY]]] = [state.head, state.food];
    const ways = [foodX > x && "Right", foodX < x && "Left", foodY > y && "Down", foodY < y && "Up"];
    const aside = /up|down/.test(state.heading) ? (x > 0 ? "Left" : "Right") : y > 0 ? "Up" : "Down";
    await game.page.keyboard.press(`Arrow${ways.find((way) => way && way !== BACK[state.heading]) ?? aside}`);
    state = await game.runUntil(({ head, phase }) => String(head) !== `${x},${y}` || phase === "over", { stride: 4 });
  }
  if (state.tick === 0) await game.page.keyboard.press("ArrowUp");
  return game.runUntil(({ phase }) => phase === "over", { stride: 30 });
}
