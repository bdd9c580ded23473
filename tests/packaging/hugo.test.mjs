// The example post, built by Hugo with --minify and served from a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Game, ROOT, serve } from "../browser/harness.mjs";
import { scratchFolder, useArcade } from "../browser/suite.mjs";

const arcade = await useArcade();

test("the essay's five games open with its own content, and play", async (t) => {
  const built = scratchFolder(t);
  execFileSync("hugo", ["--minify", "--noBuildLock", "--source", join(ROOT, "examples/hugo"), "--destination", built]);
  const blog = await serve(built, "/blog/");
  t.after(blog.close);
  const page = await arcade.visit(`${blog.url}posts/small-worlds/`);
  const [life, sokoban, snake, cycles, shooter] = await Promise.all(
    ["life", "sokoban", "snake", "cycles", "shooter"].map((id) => Game.find(page, `arcade-${id}`)),
  );

  assert.deepEqual(await life.state().then(({ population, bounds }) => [population, bounds]), ["10", [0, 0, 17, 6]]);
  await life.start();
  await life.until((state) => Number(state.generation) > 2);

  const { title, board } = await sokoban.state();
  assert.deepEqual([title, board[0], board[3]], ["The long way <round> & back", "  #######", "# @$    #"]);
  await sokoban.start();
  const keys = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };
  for (const move of "ddrrrruuruulllldDDldRRR") await page.keyboard.press(keys[move.toLowerCase()]);
  assert.ok((await sokoban.state()).solved);

  assert.equal(await snake.element.getAttribute("autoplay"), null, "the post says autoplay=false");
  await snake.start();
  assert.deepEqual((await snake.until((state) => state.phase === "over")).head, [13, 4]);
  await cycles.start();
  await cycles.until((state) => state.cycles.length === 3 && state.cycles.every((cycle) => cycle.distance > 3));
  await shooter.start();
  await shooter.until((state) => state.enemies === 1);
});
