// Runs one benchmark on several builds, a process each. They take turns at every call of `progress`, so that only one
// works at a time, and whatever slows the machine for a while slows them alike.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const MEASURE = fileURLToPath(new URL("measure.mjs", import.meta.url));

function start(name, { dist, cli }, brief) {
  const child = spawn(process.execPath, [MEASURE, JSON.stringify({ name, cli, brief })], {
    env: { ...process.env, ARCADE_DIST: dist },
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  const channel = child.stdio[3];
  const lines = createInterface({ input: channel })[Symbol.asyncIterator]();
  const exited = once(child, "exit");
  return {
    /** Lets it run up to its next message: `{ progress }` or `{ rows }`. It is `{}` if the process failed. */
    async takeTurn() {
      channel.write("\n");
      const message = JSON.parse((await lines.next()).value ?? "{}");
      if (!("progress" in message)) {
        const [status] = await exited;
        if (status !== 0) process.exitCode = 1;
      }
      return message;
    },
  };
}

/**
 * @param {string} name
 * @param {{ dist: string, cli: string }[]} builds
 * @param {boolean} brief
 * @returns {Promise<(import("./measure.mjs").Row[] | undefined)[]>} each build's rows, unless it failed
 */
export async function measureInTurns(name, builds, brief) {
  const runs = builds.map((build) => start(name, build, brief));
  const rows = new Map();
  // The order changes each round, so that going first favours neither.
  for (let order = runs; rows.size < runs.length; order = order.toReversed()) {
    for (const run of order.filter((run) => !rows.has(run))) {
      const message = await run.takeTurn();
      if (!("progress" in message)) rows.set(run, message.rows);
      else if (run === runs[0]) console.error(`${name}: ${message.progress}`);
    }
  }
  return runs.map((run) => rows.get(run));
}
