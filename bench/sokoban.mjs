// Sokoban: the solver on two sets from Debian's cavepacker-data, in wasm beside native, and the generator's time.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Festival is not packaged, so its counts under the same time limits are given, not measured. */
const SETS = [
  { name: "Microban I", stem: "microban01_", seconds: 1, target: 152, festival: 152 },
  { name: "XSokoban", stem: "xsokoban", seconds: 10, target: 30, festival: 86 },
];
/** XSokoban levels that take long enough to time. */
const TIMED = [8, 11, 13, 21, 25];
const GENERATED = 30;

/** In the page: milliseconds from Solve to the solution, which `step(0)` waits for. */
async function timeSolve(element, text) {
  await element.load(text);
  const began = performance.now();
  element.input("solve");
  await element.step(0);
  return performance.now() - began;
}

/** In the page: milliseconds from a new seed to its level on show. */
async function timeGenerate(element, seed) {
  const began = performance.now();
  element.setAttribute("seed", seed);
  await element.ready;
  return performance.now() - began;
}

export default async function ({ arcade, cli, progress, median }) {
  const files = execFileSync("dpkg", ["-L", "cavepacker-data"], { encoding: "utf8" }).split("\n");
  const levels = (stem) => files.filter((path) => RegExp(`/${stem}\\d+\\.sok$`).test(path)).sort();
  const solve = (path, seconds) =>
    JSON.parse(execFileSync(cli, ["sokoban", "solve", path, "--seconds", String(seconds), "--json"]));
  const rows = [];

  for (const { name, stem, seconds, target, festival } of SETS) {
    const paths = levels(stem);
    let solved = 0;
    for (const [index, path] of paths.entries()) {
      solved += solve(path, seconds).result === "solved";
      if (index % 15 === 14) progress(`${name}: ${solved} of the first ${index + 1}`);
    }
    rows.push({
      work: `${name} levels solved, ${seconds} s each`,
      measured: `${solved} of ${paths.length}`,
      peer: `Festival 3.1: ${festival} (not in this run)`,
      target: String(target),
    });
  }

  progress("wasm against native");
  const game = await arcade.open("sokoban", { set: "hard", seed: 0 });
  let [wasm, native] = [0, 0];
  for (const path of TIMED.map((level) => levels("xsokoban")[level - 1])) {
    native += 1000 * solve(path, 60).seconds;
    wasm += await game.element.evaluate(timeSolve, readFileSync(path, "utf8"));
  }
  rows.push({
    work: `Solve in the page, ${TIMED.length} XSokoban levels`,
    measured: `${wasm.toFixed(0)} ms`,
    peer: `native: ${native.toFixed(0)} ms`,
    ratio: `${(wasm / native).toFixed(1)}x the time`,
  });

  progress("generator");
  const times = [];
  for (let seed = 1; seed <= GENERATED; seed++) times.push(await game.element.evaluate(timeGenerate, seed));
  rows.push({
    work: `a hard level in the page, median and slowest of ${GENERATED}`,
    measured: `${median(times).toFixed(0)} ms, ${Math.max(...times).toFixed(0)} ms`,
    target: "under 1 s",
  });
  return rows;
}
