// Runs the benchmarks named, or all, and prints one table. It expects dist/ and a release build: see scripts/bench.
// A benchmark is a file beside this one whose default export takes `Tools` and resolves to its rows.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { startArcade, TARGET } from "../tests/browser/harness.mjs";

/**
 * @typedef {object} Tools
 * @property {Awaited<ReturnType<typeof startArcade>>} arcade Chromium, with dist/ served
 * @property {string} cli the path of the release command line
 * @property {(message: string) => void} progress
 * @property {(numbers: number[]) => number} median
 * @property {typeof frameTimes} frameTimes
 */
/** @typedef {{ work: string, measured: string, peer?: string, ratio?: string, target?: string }} Row */

const COLUMNS = ["work", "measured", "peer", "ratio", "target"];
const all = readdirSync(new URL(".", import.meta.url)).flatMap((file) => file.match(/^(?!run\.)(.*)\.mjs$/)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(", ")}`);
  process.exit(1);
}

const median = (/** @type {number[]} */ numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const arcade = await startArcade();

/** The milliseconds that each of 300 animation frames takes to tick, think and draw, in autoplay after `steps`. */
async function frameTimes(id, attributes, steps = 0) {
  const { element } = await arcade.open(id, { seed: 1, autoplay: "", ...attributes });
  const times = await element.evaluate(async (game, steps) => {
    await game.step(steps);
    const [request, times] = [window.requestAnimationFrame, []];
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

const table = [["benchmark", ...COLUMNS]];
for (const name of names) {
  const progress = (/** @type {string} */ message) => console.error(`${name}: ${message}`);
  try {
    const { default: benchmark } = await import(`./${name}.mjs`);
    /** @type {Row[]} */
    const rows = await benchmark({ arcade, cli: join(TARGET, "release/pocket-arcade"), progress, median, frameTimes });
    table.push(...rows.map((row) => [name, ...COLUMNS.map((column) => row[column] ?? "")]));
  } catch (error) {
    // The others take many minutes, and their rows still stand.
    progress(`failed: ${error.stack}`);
    process.exitCode = 1;
  }
  await arcade.reset();
}
await arcade.close();
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => "-".repeat(width)),
);
for (const row of table) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
