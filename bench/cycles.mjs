// Light Cycles: each computer level against the one below, `cycles bot` against a sparring partner, and frame times.
// CYCLES_GAMES and CYCLES_THINK_MS set the length of the sparring match.

import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, TARGET } from "../tests/browser/harness.mjs";

const GAMES = Number(process.env.CYCLES_GAMES ?? 40);
const THINK_MS = process.env.CYCLES_THINK_MS ?? "10";
const SIDE = 17;
/** By the protocol's answers: north, east, south and west. */
const STEPS = { 1: -SIDE, 2: 1, 3: SIDE, 4: -1 };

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

/** One game under the contest's rules. It gives the seat that won, if any. The bots think in turn. */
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
      next.push(heads[seat] + STEPS[(await replies[seat].next()).value]);
      seats[seat].times.push(performance.now() - asked);
    }
    const alive = next.map((head) => cells[head] === " " && next[0] !== next[1]);
    if (alive.includes(false)) {
      bots.forEach((bot) => bot.stdin.end());
      return seats.find((_, seat) => alive[seat]);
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
    // Each arena is played from both seats.
    const winner = await referee(arena(Math.floor(game / 2)), game % 2 === 0 ? seats : seats.toReversed());
    if (!winner) score.drawn++;
    else if (winner === seats[0]) score.won++;
    else score.lost++;
    if (game % 10 === 9) progress(`sparring: ${points(score)}`);
  }
  const [ours, theirs] = seats.map(
    ({ times }) => `${times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)].toPrecision(3)} ms`,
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

/** @param {import("./lib/measure.mjs").Tools} tools */
export default async function ({ cli, brief, progress, medianFrame }) {
  const rows = [];
  for (const [work, attributes] of [
    ["median frame, race", {}],
    ["median frame, race of 64", { roster: "swarm" }],
    ["median frame, duel of two hard computers", { mode: "duel", rider2: "hard" }],
    ["median frame, the ladder's pack in neon", { rung: "8", wide: "on", neon: "on" }],
  ]) {
    rows.push(await medianFrame(work, "cycles", attributes));
  }
  for (const { levels, games } of [
    { levels: ["medium", "easy"], games: 200 },
    { levels: ["hard", "medium"], games: brief ? 10 : 200 },
  ]) {
    const work = `${levels.join(" against ")}, ${games} games`;
    progress(work);
    const began = performance.now();
    const args = ["cycles", "match", ...levels, "--games", String(games), "--seed", "2010", "--json"];
    const score = JSON.parse(execFileSync(cli, args, { encoding: "utf8" }));
    const each = (performance.now() - began) / games;
    rows.push({ work, measured: points(score), target: "80%" });
    rows.push({ work: `${levels.join(" against ")}, time a game`, measured: `${each.toPrecision(3)} ms` });
  }
  return brief ? rows : [...rows, ...(await spar(cli, progress))];
}
