// Sokoban: the solver on sets from Debian's cavepacker-data, in wasm beside native; the optimiser; and the generator.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Festival is not packaged, so its counts under the same time limits are given, not measured. */
const SETS = [
  { name: "Microban I", stem: "microban01_", seconds: 1, target: 155, festival: 152 },
  { name: "XSokoban", stem: "xsokoban", seconds: 10, target: 84, festival: 85 },
  { name: "Sasquatch I", stem: "sasquatch01_", seconds: 3 },
  { name: "Sasquatch III", stem: "sasquatch03_", seconds: 3 },
  { name: "Sasquatch IV, not tuned on,", stem: "sasquatch04_", seconds: 3 },
];
/** XSokoban levels that take about a second, which is long enough to time. */
const TIMED = [15, 30, 31, 32, 34];
const GENERATED = 30;
/** A brief run takes the first levels of each set, for a second each, and fewer of the others. */
const BRIEF = { levels: { microban01_: 100, xsokoban: 6 }, seconds: 1, timed: [15, 30], shortened: 60, generated: 20 };

/** To three digits, and never with an exponent. */
const figure = (value) => Number(value.toPrecision(3));

/**
 * In the page: milliseconds from Hint until the search has its solution. The native `solve` ends there, while a hint goes
 * on to shorten. The progress label tells of that up to 90 ms late, which counts against the page.
 */
async function timeSearch(element, text) {
  await element.load(text);
  const strip = element.shadowRoot.querySelector(".progress");
  let found;
  const observer = new MutationObserver(() => {
    if (!strip.hidden && strip.textContent.startsWith("Shortening")) found ??= performance.now();
  });
  observer.observe(strip, { childList: true, subtree: true });
  const began = performance.now();
  element.input("hint");
  await element.step(0);
  observer.disconnect();
  return (found ?? performance.now()) - began;
}

/** In the page: milliseconds from a new seed to its level on show. */
async function timeGenerate(element, seed) {
  const began = performance.now();
  element.setAttribute("seed", seed);
  await element.ready;
  return performance.now() - began;
}

export default async function ({ arcade, cli, progress, median, brief }) {
  const files = execFileSync("dpkg", ["-L", "cavepacker-data"], { encoding: "utf8" }).split("\n");
  const levels = (stem) => files.filter((path) => RegExp(`/${stem}\\d+\\.sok$`).test(path)).sort();
  const run = (...args) => JSON.parse(execFileSync(cli, ["sokoban", ...args, "--json"]));
  const solve = (path, seconds) => run("solve", path, "--seconds", String(seconds));
  const rows = [];

  for (const { name, stem, target, festival, ...set } of brief ? SETS.slice(0, 2) : SETS) {
    await progress(name);
    const paths = brief ? levels(stem).slice(0, BRIEF.levels[stem]) : levels(stem);
    const seconds = brief ? BRIEF.seconds : set.seconds;
    let solved = 0;
    for (const [index, path] of paths.entries()) {
      solved += solve(path, seconds).result === "solved";
      if (index % 15 === 14) await progress(`${name}: ${solved} of the first ${index + 1}`);
    }
    rows.push({
      work: `${name} levels solved, ${seconds} s each`,
      measured: `${solved} of ${paths.length}`,
      ...(!brief && target && { peer: `Festival 3.1: ${festival} (not in this run)`, target: String(target) }),
    });
  }

  await progress("optimiser");
  const totals = { given: 0, found: 0, stored: 0, proved: 0 };
  const shortened = levels("microban01_").slice(0, brief ? BRIEF.shortened : undefined);
  for (const path of shortened) {
    const given = solve(path, 60);
    const found = run("optimise", path, "--moves", given.solution, "--seconds", "2");
    totals.given += given.moves;
    totals.found += found.moves;
    totals.proved += found.proved;
    totals.stored += run("check", path, "--moves", readFileSync(path.replace(".sok", ".sol"), "utf8")).moves;
  }
  rows.push({
    work: `moves in ${shortened.length} Microban I solutions, shortened for 2 s each`,
    measured: `${totals.found}, from ${totals.given}; ${totals.proved} proved shortest`,
    peer: `cavepacker's stored: ${totals.stored}`,
    ratio: (totals.found / totals.stored).toFixed(3),
    target: "1 or less",
  });

  await progress("wasm against native");
  const timed = brief ? BRIEF.timed : TIMED;
  const game = await arcade.open("sokoban", { set: "hard", seed: 0 });
  let wasm = 0;
  let native = 0;
  for (const path of timed.map((level) => levels("xsokoban")[level - 1])) {
    native += 1000 * solve(path, 60).seconds;
    wasm += await game.element.evaluate(timeSearch, readFileSync(path, "utf8"));
  }
  rows.push({
    work: `the search in the page, ${timed.length} XSokoban levels`,
    measured: `${figure(wasm)} ms`,
    peer: `native: ${figure(native)} ms`,
    ratio: `${(wasm / native).toFixed(1)}x the time`,
    target: "2 or less",
  });

  const generated = brief ? BRIEF.generated : GENERATED;
  const times = [];
  for (let seed = 1; seed <= generated; seed++) {
    progress("generator");
    times.push(await game.element.evaluate(timeGenerate, seed));
  }
  rows.push({
    work: `a hard level in the page, median and slowest of ${generated}`,
    measured: `${figure(median(times))} ms, ${figure(Math.max(...times))} ms`,
    target: "under 1 s",
  });
  return rows;
}
