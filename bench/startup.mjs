// The time from a script's arrival to its first and last draws, in a top-level page with nothing cached.

import { gameIds } from "../tests/browser/harness.mjs";

function noteDraws() {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    putImageData.apply(this, args);
    (window.draws ??= []).push(performance.now());
  };
}

/** The least that any game must do: start a wasm, lay out a box with a word in it, and upload one frame. */
const BARE = `customElements.define("arcade-bare", class extends HTMLElement {
  ready = WebAssembly.instantiate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])).then(() => {
    this.innerHTML = '<button>Play</button><canvas width="720" height="540"></canvas>';
    const { clientWidth, clientHeight } = this.lastChild;
    const image = new ImageData(clientWidth, clientHeight);
    image.data.fill(255);
    this.lastChild.getContext("2d", { alpha: false }).putImageData(image, 0, 0);
  });
});`;

/** In the page: waits for the game, and then until it has drawn nothing for 150 ms, or two seconds have passed. */
async function untilStill(tag) {
  await document.querySelector(tag).ready;
  const deadline = performance.now() + 2000;
  while (performance.now() < Math.min(window.draws.at(-1) + 150, deadline))
    await new Promise((later) => setTimeout(later, 50));
}

async function timeDraws(arcade, id) {
  // A new browser process is busy for a while, which a reader's is not.
  const page = await arcade.visit("icon.svg", { init: noteDraws });
  await page.waitForTimeout(500);
  const body = `<script src="${id}.js"></script><arcade-${id} style="width:720px"></arcade-${id}>`;
  arcade.site.files.set("/first.html", `<!doctype html>${body}`);
  await page.goto(`${arcade.site.url}first.html`);
  await page.evaluate(untilStill, `arcade-${id}`);
  const draws = await page.evaluate(() =>
    window.draws.map((time) => time - performance.getEntriesByType("resource")[0].responseEnd),
  );
  await arcade.reset();
  return { first: draws[0], last: draws.at(-1) };
}

/** @param {import("./run.mjs").Tools} tools */
export default async function benchmark({ arcade, brief, progress, median }) {
  arcade.site.files.set("/bare.js", BARE);
  const runs = 15;
  const ids = brief ? gameIds() : [...gameIds(), "bare"];
  const times = new Map(ids.map((id) => [id, []]));
  for (let run = 1; run <= runs; run++) {
    for (const [id, list] of times) {
      progress(`${id}, run ${run} of ${runs}`);
      list.push(await timeDraws(arcade, id));
    }
  }
  const typical = (id, draw) => median(times.get(id).map((run) => run[draw]));
  function besideBare(id) {
    const bare = typical("bare", "first");
    const ratio = `${(typical(id, "first") / bare).toFixed(1)}x`;
    return { peer: `an empty wasm and one upload: ${bare.toFixed(0)} ms`, ratio };
  }
  return gameIds().map((id) => ({
    work: `${id}: first draw, median of ${runs}`,
    measured: `${typical(id, "first").toFixed(0)} ms (finished: ${typical(id, "last").toFixed(0)} ms)`,
    ...(brief ? {} : besideBare(id)),
    target: "100 ms",
  }));
}
