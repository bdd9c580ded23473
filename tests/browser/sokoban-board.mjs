// What Sokoban's browser tests share: levels, and ways to work the board as a person does.

import { Game } from "./harness.mjs";

export const ROOM = "8#|#6-#|#@-$-.-#|#6-#|8#";
export const PAIR = "; One\n\n#####\n#@$.#\n#####\n\n; <b>Two</b>\n\n#####\n#.$@#\n#####\n";
const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

/** A started game whose frames the test drives. */
export async function play(arcade, attributes, options) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const game = await arcade.open("sokoban", attributes, { manual: true, permissions, ...options });
  await game.start();
  return game;
}

export async function reload(game) {
  await game.page.reload();
  return Game.find(game.page, "arcade-sokoban");
}

export async function keys(game, moves) {
  for (const move of moves.toLowerCase()) await game.page.keyboard.press(ARROWS[move]);
}

export async function paste(game, text) {
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await game.page.keyboard.press("ControlOrMeta+v");
}

/** Runs frames until the text is on screen. */
export async function shows(game, text) {
  const found = game.element.getByText(text).filter({ visible: true }).first();
  for (let round = 0; round < 200 && !(await found.isVisible()); round++) await game.frames(6);
  await found.waitFor({ timeout: 5000 });
}

/** Presses a button of the toolbar, which may be folded away. */
export async function tool(game, name) {
  await game.frames();
  const button = game.element.locator(".toolbar").getByRole("button", { name, exact: true });
  if (!(await button.isVisible())) await game.button("More").click();
  await button.click();
}

/** The parts of the state that a player would miss. */
export async function position(game) {
  const { stage, title, moves, pushes, board } = await game.state();
  return { stage, title, moves, pushes, board };
}

/** Finds the board in the picture, as whatever is not the surrounding colour. */
export async function survey(game, columns) {
  await game.frames(2);
  const pixels = await game.pixels();
  const ground = pixels.data.readUInt32LE(0);
  const edges = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
  for (let index = 0; index < pixels.width * pixels.height; index++) {
    if (pixels.data.readUInt32LE(index * 4) === ground) continue;
    const x = index % pixels.width;
    const y = Math.floor(index / pixels.width);
    edges.left = Math.min(edges.left, x);
    edges.top = Math.min(edges.top, y);
    edges.right = Math.max(edges.right, x);
    edges.bottom = Math.max(edges.bottom, y);
  }
  const size = (edges.right - edges.left + 1) / columns;
  const centre = (x, y) => [edges.left + (x + 0.5) * size, edges.top + (y + 0.5) * size];
  const spot = (x, y) => game.spot(...centre(x, y));
  const { mouse } = game.page;
  return {
    size,
    rows: (edges.bottom - edges.top + 1) / size,
    spot,
    colour: async (x, y) => (await game.pixels()).at(...centre(x, y)),
    click: (x, y, options) => spot(x, y).then((at) => mouse.click(at.x, at.y, options)),
    tap: (x, y) => spot(x, y).then((at) => game.page.touchscreen.tap(at.x, at.y)),
    async drag(from, to) {
      const [start, end] = [await spot(...from), await spot(...to)];
      await mouse.move(start.x, start.y);
      await mouse.down();
      await mouse.move(end.x, end.y, { steps: 4 });
      await mouse.up();
    },
  };
}
