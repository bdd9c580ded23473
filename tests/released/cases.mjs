// The games to record: every piece of built-in content, every mode, and a player's own content in each game.
// A case is `{ id, attributes, play }`. `play` names a player in players.mjs, which is also given the whole case.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../browser/harness.mjs";

const builtIn = (id) => [...new Set(readdirSync(join(ROOT, "levels", id)).map((name) => name.split(".")[0]))];
const each = (name, values, rest = {}) => values.map((value) => ({ [name]: value, ...rest }));
const cases = (id, play, list, more = {}) => list.map((attributes) => ({ id, play, attributes, ...more }));
const range = (last) => Array.from({ length: last }, (_, index) => index + 1);

const SNAKE_MODES = ["wrap", "walls", "maze", "portals", "poison", "speedup", "peaceful"];
const MAZE = "My maze|##......##|..........|....##....|..........|..........|..........|..........|##......##";
const snake = [
  ...cases("snake", "pilotThenPerson", [
    {},
    ...each("mode", [...SNAKE_MODES, SNAKE_MODES.join(" ")]),
    ...each(
      "maze",
      builtIn("snake").filter((name) => name !== "challenges"),
      { mode: "maze" },
    ),
    ...each("speed", ["slow", "fast", "frantic", "blur"]),
    { size: "31x12", foods: 10, plan: "off" },
    { data: MAZE, mode: "wrap" },
  ]),
  ...cases("snake", "person", each("players", ["one", "two", "computer"], { mode: "wrap", foods: 10 })),
  ...cases("snake", "person", [{ players: "two", size: "8x8" }], { ticks: 3000 }),
  ...cases("snake", "person", each("challenge", [1, 10, 24])),
  ...cases("snake", "watch", [{ players: "autopilot" }, { players: "autopilot", size: "4x4" }]),
];

const ARENAS = ["open", "pillars", "cross", "rooms", "diamond"];
const ROSTER =
  "My race|colour,direction,x,y,speed,caprice,alive|teal,E,3,9,2,1,yes|#1e90ff,6,36,20,1,3,yes|red,N,9,25,0,0,no";
const MAP = "........|...##...|........|.#....#.";
const DUEL = { mode: "duel" };
const cycles = [
  ...cases("cycles", "person", each("rung", [1, 8])),
  ...cases(
    "cycles",
    "watch",
    [
      ...each(
        "roster",
        builtIn("cycles").filter((name) => !ARENAS.includes(name)),
      ),
      ...each("arena", ARENAS, { size: "60x45" }),
      { data: ROSTER, size: "40x30" },
      { data: `${ROSTER}|${MAP}`, size: "40x30" },
    ],
    { ticks: 100_000 },
  ),
  ...cases("cycles", "watch", [
    ...each("pace", ["slow", "fast", "turbo", "instant"], { roster: "loom" }),
    { roster: "swarm", size: "300x200", ranking: "off" },
  ]),
  ...cases("cycles", "pilotThenPerson", [
    ...each("arena", ARENAS, DUEL),
    ...each("rider2", ["easy", "hard", "none"], DUEL),
    ...each("speed", ["slow", "fast"], DUEL),
    { ...DUEL, data: MAP },
  ]),
  ...cases("cycles", "person", [
    { ...DUEL, directions: 8, boost: "on" },
    { ...DUEL, rider2: "person", rider3: "person", rider4: "person", boost: "on", wins: 20 },
    { ...DUEL, rider2: "easy", rider3: "medium", rider4: "hard", wins: 1 },
    { ...DUEL, rider2: "none" },
  ]),
];

const DIFFICULTIES = ["easy", "normal", "hard"];
const WEAPONS = ["gun", "knife", "spread", "homing"];
const STAGE =
  "stage Short Trip|backdrop sea|send swoop|send swoop mirrored|clear|boss ray|enemy ray|look manta|part turret x -50|" +
  "go y 110 in 60|attack Rings health 80 seconds 20|use rings|pattern rings|fire orb green ring 10/16/24 aim|wait 40";
const PRACTICE = range(3).flatMap((stage) => each("boss", [0, 1, 2], { mode: "practice", stage }));
const shooter = [
  ...cases("shooter", "pilot", each("ship", ["kestrel", "lancer", "moth"], { field: "tall" }), { ticks: 6000 }),
  ...cases(
    "shooter",
    "pilot",
    [
      ...each("difficulty", DIFFICULTIES),
      ...PRACTICE.map((point, index) => ({
        ...point,
        difficulty: DIFFICULTIES[(point.stage + point.boss) % 3],
        weapon: WEAPONS[index % 4],
      })),
      { data: STAGE },
    ],
    { ticks: 40_000 },
  ),
  ...cases("shooter", "pilot", [{ mode: "endless" }], { ticks: 9000 }),
  ...cases("shooter", "pilotThenPerson", [
    ...each("mode", ["campaign", "endless", "classic"]),
    ...PRACTICE,
    { data: STAGE, difficulty: "hard" },
    { data: "repeat 90|fire needle pink ring 6 angle 4i speed 2 turn 0.8|wait 8|end" },
  ]),
  ...cases("shooter", "person", [...each("weapon", WEAPONS), ...each("difficulty", DIFFICULTIES, { mode: "classic" })]),
  ...cases("shooter", "mouse", [{}, { mode: "classic" }]),
  ...cases("shooter", "touch", [{}, { mode: "practice", stage: 2, boss: 1 }]),
];

const GLIDER = "bo$2bo$3o!";
const life = [
  ...cases("life", "watch", each("pattern", builtIn("life")), { ticks: 31 }),
  ...cases("life", "watch", [{ pattern: "gosper-gun" }], { ticks: 0 }),
  ...cases("life", "watch", [{ pattern: "gosper-gun", engine: "hashlife" }], { ticks: 2 ** 40 }),
  ...cases(
    "life",
    "watch",
    [
      ...each("world", ["plane", "torus", "box"], { data: GLIDER, size: "24x16" }),
      ...each("rule", ["HighLife", "Day & Night", "Seeds", "B3/S23:T0,12", "B0123/S4:T16,16"], { data: GLIDER }),
      { data: ".O.|..O|OOO", trails: "on", graph: "on", follow: "on", interval: 200, stride: 2, engine: "tiles" },
      { data: GLIDER, doubling: "on", density: 10, memory: 64 },
    ],
    { ticks: 41 },
  ),
  ...cases("life", "draw", [{}, { world: "torus", size: "48x32" }]),
];

export const COLLECTION =
  "Title: Kitchen\nAuthor: Ann\n\n; Pantry\n\n#########\n#@  $  .#\n#########\n\n; Café\n\n######\n#    #\n# $$ #\n#@ ..#\n######\n";
const sokoban = [
  ...cases("sokoban", "walk", [
    ...each("level", range(60)),
    ...each("level", range(2), { set: "classic" }),
    ...each("set", ["easy", "medium", "hard"]),
    { set: "easy", level: 7, warn: "off", speed: "fast" },
    { data: "8#|#6-#|#@-$-.-#|#6-#|8#" },
    { data: COLLECTION, level: 2 },
  ]),
  ...cases("sokoban", "moves", [{ level: 2 }], { moves: "drurd" }),
  ...cases("sokoban", "moves", [{ level: 1 }], { moves: "" }),
];

export const CASES = [...life, ...sokoban, ...snake, ...cycles, ...shooter];
