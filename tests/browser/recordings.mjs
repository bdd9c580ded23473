// The recordings in tests/recordings, for the tests that replay them in each browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET } from "./harness.mjs";

const folder = join(ROOT, "tests/recordings");
const texts = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).shared);

/** Each of a game's recordings, with the tick and the hash that the command line ends it on. */
export function nativeEndings(id) {
  const endings = texts
    .filter((shared) => shared.startsWith(id))
    .map((shared) => {
      const report = execFileSync(join(TARGET, "debug/pocket-arcade"), ["replay", "-", "--json"], { input: shared });
      const { tick, hash } = JSON.parse(report);
      return { shared, tick, hash };
    });
  assert.ok(endings.length, `${id} has no recordings`);
  return endings;
}

/** To be evaluated in a page that has the game's script: the same, as that browser ends them. */
export async function browserEndings({ id, native }) {
  const endings = [];
  for (const { shared, tick } of native) {
    const game = document.createElement(`arcade-${id}`);
    game.setAttribute("shared", shared);
    await document.body.appendChild(game).step(tick);
    endings.push({ shared, tick: game.state.tick, hash: game.state.hash });
    game.remove();
  }
  return endings;
}
