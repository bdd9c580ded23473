// The HTML snippets in the README and the manual.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gameIds, ROOT } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();

const manuals = ["README.md", ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`)];
for (const manual of manuals.filter((name) => name.endsWith(".md"))) {
  const snippets = [...readFileSync(join(ROOT, manual), "utf8").matchAll(/```html\n([^]*?)```/g)].map(
    ([, code]) => code,
  );
  if (!snippets.length) continue;
  test(`every HTML snippet in ${manual} gives working games`, async () => {
    arcade.site.files.set("/levels.sok", readFileSync(join(ROOT, "levels/sokoban/classic.1.txt")));
    for (const snippet of snippets) {
      const page = await arcade.post(snippet);
      const tags = gameIds().map((id) => `arcade-${id}`);
      const phases = page
        .frames()
        .map((frame) =>
          frame.$$eval(String(tags), (all) => Promise.all(all.map((game) => game.ready.then(() => game.state.phase)))),
        );
      assert.ok((await Promise.all(phases)).flat().length, snippet);
    }
  });
}
