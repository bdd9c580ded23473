// What a frame of each game costs under autoplay, and whether its memory stays flat over an hour of play.

import { readPackage } from "../scripts/lib/wasm.mjs";
import { gameIds } from "../tests/browser/harness.mjs";
import { manualFrames, watchInstances } from "../tests/browser/probes.mjs";
import { FINE_CLOCK } from "./lib/clock.mjs";

const FRAMES = 1800;
const RUNS = 7;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true };

/** Times each frame that uploads a picture, beside a bare upload of as many pixels. */
function timeFrames(game, count) {
  const context = game.shadowRoot.querySelector("canvas").getContext("2d");
  const blank = new ImageData(context.canvas.width, context.canvas.height);
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let uploads = 0;
  context.putImageData = (...args) => {
    uploads++;
    putImageData.apply(context, args);
  };
  const frames = [];
  const bare = [];
  for (let frame = 0; frame < count; frame++) {
    const before = uploads;
    const start = performance.now();
    window.runFrames(60, 1);
    if (uploads > before) frames.push(performance.now() - start);
  }
  for (let batch = 0; batch < 9; batch++) {
    const start = performance.now();
    for (let upload = 0; upload < 20; upload++) putImageData.call(context, blank, 0, 0);
    bare.push((performance.now() - start) / 20);
  }
  return { frames, bare, size: `${blank.width} x ${blank.height}` };
}

/** Plays by the clock at ten frames a second, so that endings, restarts and drawing all take part. */
async function playMinutes(game, minutes) {
  for (let second = 0; second < minutes * 60; second++) {
    window.runFrames(10, 10);
    if (second % 5 === 0) await new Promise((later) => setTimeout(later));
  }
  return window.instances[0].memory.buffer.byteLength / 2 ** 20;
}

async function memoryRow(id, game) {
  await game.element.evaluate((element) => (element.style.width = "200px"));
  const early = await game.element.evaluate(playMinutes, 10);
  const late = await game.element.evaluate(playMinutes, 50);
  return {
    work: `${id}: memory after 10 and 60 minutes`,
    measured: `${early.toFixed(1)} MB, ${late.toFixed(1)} MB`,
    target: "flat",
  };
}

/** What the menu opens a game on, filling a phone. */
async function phoneRow({ arcade, median }, id, init) {
  const filling = { standalone: "", style: "position:fixed;inset:0" };
  const attributes = { ...readPackage().opensOn[id], ...filling, autoplay: "", seed: 1 };
  const game = await arcade.open(id, attributes, { ...PHONE, init, headers: FINE_CLOCK });
  const { frames, bare, size } = await game.element.evaluate(timeFrames, FRAMES);
  await arcade.reset();
  return frameRow(`${id} on a phone`, size, median(frames), median(bare));
}

function frameRow(name, size, frame, upload) {
  return {
    work: `${name}: median frame, ${size}`,
    measured: `${frame.toPrecision(3)} ms`,
    peer: `a bare upload: ${upload.toFixed(2)} ms`,
    ratio: `${(frame / upload).toFixed(1)}x`,
    target: "4 ms",
  };
}

/** @param {import("./run.mjs").Tools} tools */
export default async function benchmark({ arcade, brief, progress, median }) {
  const rows = [];
  const init = `(${manualFrames})(); (${watchInstances})();`;
  for (const id of gameIds()) {
    const open = () => arcade.open(id, { autoplay: "", seed: 1 }, { init, headers: FINE_CLOCK });
    const runs = [];
    while (runs.length < RUNS) {
      progress(`${id}, frames`);
      const game = await open();
      runs.push(await game.element.evaluate(timeFrames, FRAMES));
      await arcade.reset();
    }
    const frame = median(runs.map(({ frames }) => median(frames)));
    const upload = median(runs.map(({ bare }) => median(bare)));
    rows.push(frameRow(id, runs[0].size, frame, upload), await phoneRow({ arcade, median }, id, init));

    if (!brief) {
      progress(`${id}, an hour`);
      rows.push(await memoryRow(id, await open()));
      await arcade.reset();
    }
  }
  return rows;
}
