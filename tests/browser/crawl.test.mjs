// Every control of every screen works, and every screen fits. Neither test names a control, so a new one is covered.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Crawler, directions } from "./crawl/crawler.mjs";
import { layoutFaults } from "./crawl/layout.mjs";
import { FRONT_PAGE, scenesOf } from "./crawl/scenes.mjs";
import { Visitor } from "./crawl/visitor.mjs";
import { findLightChromium, gameIds, startArcade } from "./harness.mjs";

const arcade = await startArcade([], findLightChromium());
after(() => arcade.close());

function assertNone(faults) {
  if (faults.length) assert.fail(`\n${faults.join("\n")}`);
}

for (const [id, scenes] of [["menu", FRONT_PAGE], ...gameIds().map((id) => [id, scenesOf(id)])]) {
  test(id, async (t) => {
    t.after(() => arcade.reset());
    const visitor = await Visitor.arrive(arcade);
    const { findings, worked, screens } = await new Crawler(visitor).crawl(scenes);
    t.diagnostic(`${worked.size} controls on ${screens.length} screens`);

    await t.test(`${id}: every control does something, shows no internal message, and leaves a way back`, () => {
      assertNone(findings);
      assert.ok(worked.size > 5, "the crawler finds the controls");
    });

    await t.test(`${id}: every screen fits at every size, with any controls`, async () => {
      const faults = [];
      for (const screen of screens) {
        // A card tells the mouse and keys other things than it tells a finger.
        for (const hasTouch of screen.view.card && !screen.view.dialog ? [true, false] : [true]) {
          visitor.hasTouch = hasTouch;
          const isReached = await visitor.retrace(screen.scene, screen.trail);
          const found = isReached ? await layoutFaults(visitor, screen.view) : ["can't be reached"];
          faults.push(...found.map((fault) => `${directions(screen)}: ${fault}`));
        }
      }
      assertNone([...faults, ...visitor.complaints]);
    });
  });
}
