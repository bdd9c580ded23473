// The time from a script's arrival to its first draw, in a top-level page with nothing cached.

import { gameIds } from "../tests/browser/harness.mjs";

const RUNS = 9;

function noteFirstDraw() {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    putImageData.apply(this, args);
    window.firstDraw ??= performance.now();
  };
}

/** @param {import("./run.mjs").Tools} tools */
export default async function benchmark({ arcade, progress, median }) {
  const rows = [];
  for (const id of gameIds()) {
    progress(id);
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      // A new browser process is busy for a while, which a reader's is not.
      const page = await arcade.visit("icon.svg", { init: noteFirstDraw });
      await page.waitForTimeout(700);
      arcade.site.files.set(
        "/first.html",
        `<!doctype html><script src="${id}.js"></script><arcade-${id} style="width:720px"></arcade-${id}>`,
      );
      await page.goto(`${arcade.site.url}first.html`);
      const wait = (/** @type {any} */ game) =>
        game.ready.then(() => window.firstDraw - performance.getEntriesByType("resource")[0].responseEnd);
      times.push(await page.$eval(`arcade-${id}`, wait));
      await arcade.reset();
    }
    rows.push({
      work: `${id}: first draw, median of ${RUNS}`,
      measured: `${median(times).toFixed(0)} ms`,
      target: "100 ms",
    });
  }
  return rows;
}
