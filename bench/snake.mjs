// Snake: the autopilot's steps to fill 30 x 30, and frame times. SNAKE_GAMES sets the number of games.

import { execFileSync } from "node:child_process";

/** Seeds from here on had no part in tuning. */
const FIRST_SEED = "5001";
/** twanvl/snake's published mean over 100 games, under the same rules. */
const PUBLISHED_STEPS = 47_918;

const whole = (number) => Math.round(number).toLocaleString("en");

export default async function ({ cli, brief, progress, medianFrame }) {
  const count = process.env.SNAKE_GAMES ?? (brief ? "8" : "100");
  const rows = [];
  for (const [work, attributes, steps] of [
    ["median frame, new game", {}, 0],
    ["median frame, board nearly full", { speed: "frantic" }, 24_000],
    ["median frame, all modes, two snakes", { mode: "wrap walls maze portals poison peaceful", players: "two" }, 2000],
    ["median frame, dragon skin, board nearly full", { size: "21x12", speed: "frantic", skin: "dragon" }, 10_000],
    ["median frame, 100 x 100", { size: "100x100", speed: "blur", foods: 10 }, 20_000],
  ]) {
    rows.push(await medianFrame(work, "snake", attributes, steps));
  }

  const work = `steps to fill 30 x 30, mean of ${count} games`;
  progress(work);
  const began = performance.now();
  const setup = ["--size", "30x30", "--start-length", "1", "--games", count, "--seed", FIRST_SEED];
  const { games } = JSON.parse(execFileSync(cli, ["snake", ...setup, "--json"]));
  const elapsed = performance.now() - began;
  const total = games.reduce((sum, { steps }) => sum + steps, 0);
  const mean = total / games.length;
  const error = Math.hypot(...games.map(({ steps }) => steps - mean)) / games.length;
  return [
    {
      work,
      measured: `${whole(mean)} ± ${whole(error)}, ${games.filter(({ won }) => !won).length} lost`,
      peer: `twanvl/snake ${whole(PUBLISHED_STEPS)} (published)`,
      ratio: (mean / PUBLISHED_STEPS).toFixed(2),
      target: "under 47,000, none lost",
    },
    { work: "autopilot's time a step", measured: `${(elapsed / total).toPrecision(3)} ms`, target: "under 0.2 ms" },
    ...rows,
  ];
}
