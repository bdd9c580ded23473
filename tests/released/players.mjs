// The ways in which a case is played. Each leaves the game paused or over.

const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };
const DIRECTIONS = ["up", "right", "down", "left"];
const forSeats = (names, seats) => seats.flatMap((seat) => names.map((name) => name + seat));

function actionsOf({ id, attributes }) {
  if (id === "shooter") return [...DIRECTIONS, ...DIRECTIONS, "fire", "fire", "fire", "focus", "bomb", "swap"];
  if (id === "snake") return forSeats(DIRECTIONS, attributes.players === "two" ? ["", "2"] : [""]);
  if (id === "cycles") return forSeats([...DIRECTIONS, "boost"], attributes.rider4 === "person" ? ["", 2, 3, 4] : [""]);
  return [...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS, "undo", "redo"];
}

/** Presses actions at random, `gap` ticks apart, and holds the last three where the game has holds. */
function pressAtRandom(game, example, presses, gap) {
  return game.element.evaluate(
    async (element, { actions, presses, gap, seed, holds }) => {
      const held = [];
      for (let left = presses; left > 0 && element.state.phase !== "over"; left--) {
        seed = (seed * 48271) % 2147483647;
        held.push(actions[seed % actions.length]);
        element.input(held.at(-1));
        if (held.length > holds) element.input(held.shift(), false);
        await element.step(gap);
      }
    },
    {
      actions: actionsOf(example),
      presses,
      gap,
      seed: example.attributes.seed,
      holds: example.id === "shooter" ? 3 : 0,
    },
  );
}

async function pilot(game, { ticks = 700 }) {
  await game.element.evaluate(async (element, ticks) => {
    element.toggleAttribute("autoplay", true);
    while (element.state.tick < ticks && element.state.phase !== "over") await element.step(20);
    element.toggleAttribute("autoplay", false);
    element.pause();
  }, ticks);
}

/** A path on the shooter's field, in its own pixels. */
const weave = (step) => [320 + 200 * Math.sin(step / 5), 330 + 90 * Math.sin(step / 3.1)];

export async function pressMoves(page, moves) {
  for (const move of moves.toLowerCase()) await page.keyboard.press(ARROWS[move]);
}

export async function drag(game, from, to) {
  const { x, y, width, height } = await game.canvas.boundingBox();
  const { mouse } = game.page;
  await mouse.move(x + from[0] * width, y + from[1] * height);
  await mouse.down();
  await mouse.move(x + to[0] * width, y + to[1] * height, { steps: 5 });
  await mouse.up();
}

export const PLAYERS = {
  pilot,
  watch: (game, { ticks = 600 }) => game.call("step", ticks),
  person: (game, example) => pressAtRandom(game, example, (example.ticks ?? 900) / 15, 15),
  walk: (game, example) => pressAtRandom(game, example, 60, 1),

  async pilotThenPerson(game, example) {
    await pilot(game, example);
    await pressAtRandom(game, example, 3, 5);
  },

  async moves(game, { moves }) {
    await game.start();
    await pressMoves(game.page, moves);
    await game.call("step", 1);
  },

  async draw(game) {
    await game.start();
    await game.call("step", 20);
    await drag(game, [0.3, 0.7], [0.6, 0.8]);
    await game.call("step", 9);
  },

  async mouse(game) {
    const { mouse } = game.page;
    await game.start();
    for (let step = 0; step < 60; step++) {
      const { x, y } = await game.spot(...weave(step));
      await mouse.move(x, y);
      if (step % 20 === 0) await mouse.down();
      await game.frames(12);
      if (step % 20 === 17) await mouse.up();
    }
    await game.call("pause");
  },

  async touch(game) {
    await game.element.locator(".start .primary").tap();
    for (const button of ["Swap weapon", "Bomb"]) {
      const finger = await game.finger(await game.spot(...weave(0)));
      for (let step = 0; step < 25; step++) {
        await finger.move(await game.spot(...weave(step)));
        await game.frames(12);
      }
      await finger.lift();
      await game.button(button).tap();
      await game.frames(12);
    }
    await game.call("pause");
  },
};
