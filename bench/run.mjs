// Runs the benchmarks named, or all, and prints one table. It builds nothing: see scripts/bench, which has the options.
// A benchmark is a file beside this one whose default export takes `Tools` and resolves to its rows.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DIST, TARGET } from "../tests/browser/harness.mjs";
import { markdownTable, ratios } from "./lib/table.mjs";
import { measureInTurns } from "./lib/turns.mjs";

/** @typedef {import("./lib/measure.mjs").Tools} Tools */

function giveUp(message) {
  console.error(message);
  process.exit(1);
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { against: { type: "string" }, brief: { type: "boolean", default: false } },
});
const all = readdirSync(new URL(".", import.meta.url)).flatMap((file) => file.match(/^(?!run\.)(.*)\.mjs$/)?.[1] ?? []);
const names = positionals.length ? positionals : all;
const unknown = names.find((name) => !all.includes(name));
if (unknown) giveUp(`There is no benchmark "${unknown}". There are: ${all.join(", ")}`);

const builds = [{ dist: DIST, cli: join(TARGET, "release/pocket-arcade") }];
if (flags.against) {
  const other = { dist: join(flags.against, "dist"), cli: join(flags.against, "target/release/pocket-arcade") };
  if (!existsSync(other.dist)) giveUp(`${other.dist} is missing: run scripts/build there`);
  builds.push(other);
}

const table = [];
for (const name of names) {
  const began = performance.now();
  const [ours, others] = await measureInTurns(name, builds, flags.brief);
  console.error(`${name}: took ${Math.round((performance.now() - began) / 1000)} s`);
  // A benchmark that failed has said why, and has no rows. The others' still stand.
  for (const [index, { work, measured, peer, ratio, target }] of (ours ?? []).entries()) {
    const other = others?.[index]?.measured ?? "";
    const beside = flags.against ? { "other build": other, "this / other": ratios(measured, other) } : { peer, ratio };
    table.push({ benchmark: name, work, measured, ...beside, target });
  }
}
if (table.length) console.log(markdownTable(table));
