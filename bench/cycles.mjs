// Light Cycles: each computer level against the one below, `cycles bot` against a sparring partner, and frame times.
// CYCLES_GAMES and CYCLES_THINK_MS set the length of the sparring match.

import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, TARGET } from "../tests/browser/harness.mjs";

const GAMES = Number(process.env.CYCLES_GAMES ?? 40);
const THINK_MS = process.env.CYCLES_THINK_MS ?? "10";
const SIDE = 17;

function points({ won, drawn, lost }) {
  return `${(((won + drawn / 2) * 100) / (won + drawn + lost)).toFixed(1)}% (+${won} =${drawn} -${lost})`;
}

/** A walled square with scattered walls, the same after a half turn, and the riders' two starts. */
function arena(seed) {
  let state = seed * 7919 + 104729;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const rim = (at) => at % (SIDE - 1) === 0;
  const cells = Array.from({ length: SIDE * SIDE }, (_, at) =>
    rim(at % SIDE) || rim(Math.floor(at / SIDE)) ? "#" : " ",
  );
  for (let walls = 4 + below(12); walls > 0; walls--) {
    const at = below(cells.length);
    cells[at] = cells[cells.length - 1 - at] = "#";
  }
  const start = (1 + below(SIDE - 2)) * SIDE + 1 + below(6);
  return { cells, heads: [start, cells.length - 1 - start] };
}

/** One game under the contest's rules: 1 if the first seat wins, -1 if it loses. The bots think in turn. */
async function referee({ cells, heads }, seats) {
  const bots = seats.map(({ command }) => spawn(command[0], command.slice(1), { stdio: ["pipe", "pipe", "inherit"] }));
  const replies = bots.map((bot) => createInterface({ input: bot.stdout })[Symbol.asyncIterator]());
  for (;;) {
    heads.forEach((head) => (cells[head] = "#"));
    const next = [];
    for (const seat of [0, 1]) {
      const view = cells
        .with(heads[seat], "1")
        .with(heads[1 - seat], "2")
        .join("");
      const asked = performance.now();
      bots[seat].stdin.write(`${SIDE} ${SIDE}\n${view.replace(RegExp(`.{${SIDE}}`, "g"), "$&\n")}`);
      next.push(heads[seat] + [-SIDE, 1, SIDE, -1][(await replies[seat].next()).value - 1]);
      seats[seat].times.push(performance.now() - asked);
    }
    const alive = next.map((head) => Number(cells[head] === " " && next[0] !== next[1]));
    if (alive.includes(0)) {
      bots.forEach((bot) => bot.stdin.end());
      return alive[0] - alive[1];
    }
    heads = next;
  }
}

async function spar(cli, progress) {
  const partner = join(TARGET, "release/cycles-sparring");
  execFileSync("rustc", ["-O", "--edition=2024", join(ROOT, "bench/cycles-sparring.rs"), "-o", partner]);
  const seats = [
    [cli, "cycles", "bot", "--think-ms", THINK_MS],
    [partner, THINK_MS],
  ].map((command) => ({ command, times: [] }));
  const score = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < GAMES; game++) {
    const result =
      game % 2 ? -(await referee(arena(game >> 1), seats.toReversed())) : await referee(arena(game >> 1), seats);
    score[["lost", "drawn", "won"][result + 1]]++;
    if (game % 10 === 9) progress(`sparring: ${points(score)}`);
  }
  const [ours, theirs] = seats.map(
    ({ times }) => `${times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)].toFixed(1)} ms`,
  );
  return [
    {
      work: `bot against the sparring partner, 17 x 17, ${THINK_MS} ms a move`,
      measured: points(score),
      target: "50%",
    },
    { work: "a move's round trip, 99th percentile", measured: ours, peer: `sparring partner ${theirs}` },
  ];
}

export default async function ({ cli, progress, median, frameTimes }) {
  const rows = [];
  for (const [work, attributes] of [
    ["median frame, race", {}],
    ["median frame, race of 64", { roster: "swarm" }],
    ["median frame, duel of two hard computers", { mode: "duel", rider2: "hard" }],
  ]) {
    progress(work);
    rows.push({
      work,
      measured: `${median(await frameTimes("cycles", attributes)).toFixed(1)} ms`,
      target: "under 4 ms",
    });
  }
  for (const levels of [
    ["medium", "easy"],
    ["hard", "medium"],
  ]) {
    const work = `${levels.join(" against ")}, 200 games`;
    progress(work);
    const score = JSON.parse(execFileSync(cli, ["cycles", "match", ...levels, "--seed", "2010", "--json"]));
    rows.push({ work, measured: points(score), target: "80%" });
  }
  return [...rows, ...(await spar(cli, progress))];
}
