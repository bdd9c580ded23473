// The process that runs one benchmark on one build, and gives it its tools. turns.mjs is the other side.

import { readSync, writeSync } from "node:fs";
import { startArcade } from "../../tests/browser/harness.mjs";
import { FINE_CLOCK } from "./clock.mjs";

/**
 * @typedef {object} Tools
 * @property {Awaited<ReturnType<typeof startArcade>>} arcade Chromium, with the build's site served
 * @property {string} cli the path of the build's release command line
 * @property {boolean} brief whether to leave out the outside peers and the longest runs
 * @property {(message: string) => void} progress another build may be measured during a call, so leave nothing running
 * @property {(numbers: number[]) => number} median
 * @property {typeof medianFrame} medianFrame
 */
/** @typedef {{ work: string, measured: string, peer?: string, ratio?: string, target?: string }} Row */

const CHANNEL = 3;
const send = (message) => writeSync(CHANNEL, `${JSON.stringify(message)}\n`);
const waitForTurn = () => readSync(CHANNEL, Buffer.alloc(1));

function progress(message) {
  send({ progress: message });
  waitForTurn();
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** The milliseconds that each of 300 animation frames takes to tick, think and draw, in autoplay after `steps`. */
async function frameTimes(id, attributes, steps) {
  const { element } = await arcade.open(id, { seed: 1, autoplay: "", ...attributes }, { headers: FINE_CLOCK });
  const times = await element.evaluate(async (game, steps) => {
    await game.step(steps);
    const request = window.requestAnimationFrame;
    const times = [];
    return new Promise((done) => {
      window.requestAnimationFrame = (callback) =>
        request((now) => {
          const began = performance.now();
          callback(now);
          if (times.push(performance.now() - began) === 300) done(times);
        });
      game.play();
    });
  }, steps);
  await arcade.reset();
  return times;
}

/** The median of three pages' median frames, as a row. */
async function medianFrame(work, id, attributes, steps = 0) {
  const medians = [];
  while (medians.length < 3) {
    progress(work);
    medians.push(median(await frameTimes(id, attributes, steps)));
  }
  return { work, measured: `${median(medians).toPrecision(3)} ms`, target: "under 4 ms" };
}

const { name, cli, brief } = JSON.parse(process.argv[2]);
waitForTurn();
const arcade = await startArcade();
try {
  const { default: benchmark } = await import(`../${name}.mjs`);
  send({ rows: await benchmark({ arcade, cli, brief, progress, median, medianFrame }) });
} finally {
  await arcade.close();
}
