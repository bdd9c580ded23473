// The shooter's frame time under thousands of bullets, beside Canvas 2D drawing as many sprites; and seeking.

import { readFileSync } from "node:fs";
import { manualFrames, watchInstances } from "../tests/browser/probes.mjs";
import { FINE_CLOCK } from "./lib/clock.mjs";

const REPLAY_TICKS = 20 * 60 * 60;

/** A stage that fills the field with 16 px bullets, which circle so that none leaves. */
const swarm = (count) => `harmless
  stage
    backdrop sea
    spawn source y 240 speed 0
    wait 3600
  enemy source
    repeat ${count / 50}
      repeat 25
        fire orb pink x -280..280 y -200..200 angle 0..360 speed 1 turn 4 for 1200
        fire orb blue x -280..280 y -200..200 angle 0..360 speed 1 turn -4 for 1200
      end
      wait 1
    end`;

/** In the page: milliseconds for each frame of tick, draw and upload, flushed by reading a pixel back. */
function timeFrames(element, frames) {
  const context = element.shadowRoot.querySelector(".field canvas").getContext("2d");
  // A hair under 60, so that rounding never leaves a frame without its tick.
  const hertz = 59.996;
  element.play();
  window.runFrames(hertz, 30);
  const first = element.state;
  const times = Array.from({ length: frames }, () => {
    const start = performance.now();
    window.runFrames(hertz, 1);
    context.getImageData(0, 0, 1, 1);
    return performance.now() - start;
  });
  const last = element.state;
  element.pause();
  if (last.tick - first.tick !== frames) throw Error(`${frames} frames ran ${last.tick - first.tick} ticks`);
  return { times, bullets: Math.min(first.bullets, last.bullets) };
}

/** In the page: the same for `drawImage` of a backdrop and of orbs made as the game makes them, on whole pixels. */
async function timeCanvas([count, frames, asBitmaps]) {
  const canvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
  const source = (made) => (asBitmaps ? createImageBitmap(made) : made);
  const orb = (hue) => {
    const context = canvas(16, 16).getContext("2d");
    context.fillStyle = context.createRadialGradient(8, 8, 0, 8, 8, 8);
    const stops = { 0.33: "#fff", 0.53: hue, 0.71: hue, 0.84: "#201", 0.89: "#201", 1: "#2010" };
    for (const [place, colour] of Object.entries(stops)) context.fillStyle.addColorStop(Number(place), colour);
    context.fillRect(0, 0, 16, 16);
    return source(context.canvas);
  };
  const orbs = [await orb("#ff38b0"), await orb("#2c8cff")];
  const ground = canvas(640, 480).getContext("2d", { alpha: false });
  ground.fillRect(0, 0, 640, 480);
  const backdrop = await source(ground.canvas);
  const context = document.body.appendChild(canvas(640, 480)).getContext("2d", { alpha: false });
  const places = Int32Array.from({ length: 2 * count }, (_, index) => 20 + Math.random() * (index % 2 ? 400 : 560));
  const times = Array.from({ length: frames + 3 }, (_, frame) => {
    const start = performance.now();
    context.drawImage(backdrop, 0, 0);
    for (let at = 0; at < count; at++) context.drawImage(orbs[at & 1], places[2 * at] + frame, places[2 * at + 1]);
    context.getImageData(0, 0, 1, 1);
    return performance.now() - start;
  });
  context.canvas.remove();
  return times.slice(3);
}

/** In the page: milliseconds a tick for the rules alone, which `step` runs without drawing until its end. */
async function timeRules(element) {
  const start = performance.now();
  await element.step(600);
  return (performance.now() - start) / 600;
}

/** In the page: milliseconds from moving the replay's slider until that tick has been drawn. */
async function timeSeek(element, tick) {
  const slider = element.shadowRoot.querySelector("input[type=range]");
  const start = performance.now();
  slider.value = tick;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (element.state.tick !== tick);
  return performance.now() - start;
}

/** Twenty minutes of endless mode on the campaign's stages, in which nothing can hurt the ship. */
async function longReplay(arcade) {
  const read = (stage) => readFileSync(new URL(`../levels/shooter/${stage}.1.txt`, import.meta.url), "utf8");
  const data = ["harmless", ...["coast", "canyon", "orbit"].map(read)].join("\n");
  const game = await arcade.open("shooter", { seed: 1, mode: "endless", difficulty: "hard", weapon: "homing", data });
  await game.call("input", "fire", true);
  await game.call("step", REPLAY_TICKS);
  const shared = await game.call("share");
  await arcade.reset();
  return shared;
}

async function seekRows({ arcade, brief, progress }) {
  progress("seeking");
  const shared = await longReplay(arcade);
  const replay = await arcade.open("shooter", { shared }, { init: watchInstances, headers: FINE_CLOCK });
  await replay.element.evaluate(timeSeek, REPLAY_TICKS);
  const times = [];
  for (const percent of brief ? [99, 1, 50, 49] : [99, 1, 50, 49, 75, 10, 90, 33, 98, 66, 20, 85]) {
    // The last tick before a snapshot is the furthest from one.
    times.push(await replay.element.evaluate(timeSeek, (REPLAY_TICKS * percent) / 100 - 1));
  }
  const bytes = await replay.page.evaluate(() => window.instances[0].memory.buffer.byteLength);
  await arcade.reset();
  return [
    { work: "20-minute replay, slowest seek", measured: `${Math.max(...times).toFixed(0)} ms`, target: "100 ms" },
    { work: "20-minute replay, memory", measured: `${(bytes / 2 ** 20).toPrecision(3)} MB`, target: "64 MB" },
  ];
}

async function frameRows({ arcade, brief, progress, median }) {
  const runs = 7;
  const open = (attributes) =>
    arcade.open("shooter", { seed: 1, ...attributes }, { init: manualFrames, headers: FINE_CLOCK });
  const fill = async (game, count) => {
    await game.call("load", swarm(count));
    await game.call("step", 220);
  };
  const frames = async (game, count, length) => {
    await fill(game, count);
    const { times, bullets } = await game.element.evaluate(timeFrames, length);
    if (bullets !== count) throw Error(`${bullets} bullets were live, not ${count}`);
    return times;
  };
  const figures = { typical: [], slowest: [], crowded: [], canvas: [], bitmap: [], few: [], many: [], boss: [] };
  const game = await open({});
  for (let run = 1; run <= runs; run++) {
    progress(`run ${run} of ${runs}`);
    const times = await frames(game, 2000, 600);
    figures.typical.push(median(times));
    figures.slowest.push(times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1]);
    figures.crowded.push(median(await frames(game, 10_000, 120)));
    if (!brief) {
      figures.canvas.push(median(await game.page.evaluate(timeCanvas, [10_000, 11, false])));
      figures.bitmap.push(median(await game.page.evaluate(timeCanvas, [10_000, 11, true])));
    }
    for (const [name, count] of Object.entries({ few: 2500, many: 10_000 })) {
      await fill(game, count);
      figures[name].push(await game.element.evaluate(timeRules));
    }
  }
  progress("the last boss");
  const boss = await open({ mode: "practice", stage: 3, boss: 2, difficulty: "hard", autoplay: "" });
  await boss.call("step", 500);
  for (let run = 0; run < runs; run++) figures.boss.push(median((await boss.element.evaluate(timeFrames, 300)).times));
  await arcade.reset();

  const ms = (name) => `${median(figures[name]).toPrecision(3)} ms`;
  const ratio = (over, under) => `${median(figures[over].map((it, run) => it / figures[under][run])).toFixed(1)}x`;
  const crowded = { work: "10,000 bullets, median frame", measured: ms("crowded") };
  const beside = (peer, from) => ({
    ...crowded,
    peer: `drawImage from ${from}, no GPU: ${ms(peer)}`,
    ratio: ratio(peer, "crowded"),
    target: "20x",
  });
  return [
    { work: "last boss on hard with the autopilot, median frame", measured: ms("boss"), target: "under 4 ms" },
    { work: "2,000 bullets, median frame", measured: ms("typical") },
    { work: "2,000 bullets, 99th percentile frame", measured: ms("slowest"), target: "under 4 ms" },
    ...(brief ? [crowded] : [beside("canvas", "a canvas"), beside("bitmap", "an ImageBitmap")]),
    {
      work: "10,000 bullets, a tick of movement and collisions",
      measured: ms("many"),
      peer: `2,500 bullets: ${ms("few")}`,
      ratio: ratio("many", "few"),
      target: "linear: 4x",
    },
  ];
}

/** The attacks of the upright campaign that have the most bullets, and the most lasers. */
const HEAVY_ATTACKS = {
  "Frost Ferns": { stage: 3, boss: 2, attack: 4 },
  Rebirth: { stage: 4, boss: 2, attack: 5 },
  Corona: { stage: 5, boss: 2, attack: 1 },
  Supernova: { stage: 5, boss: 2, attack: 6 },
};
const BOXES = { "390 x 750": "width:390px;height:750px", "1280 x 720": "width:1280px;height:720px" };

/** The autopilot flies them on hard, and its thinking counts. */
async function attackRows({ arcade, brief, progress, median }) {
  const rows = [];
  for (const [title, place] of Object.entries(HEAVY_ATTACKS)) {
    for (const [box, style] of Object.entries(BOXES)) {
      progress(`${title} in ${box}`);
      const attributes = {
        seed: 1,
        field: "tall",
        mode: "practice",
        difficulty: "hard",
        autoplay: "",
        controls: "none",
      };
      const options = { init: manualFrames, headers: FINE_CLOCK, viewport: { width: 1400, height: 900 } };
      const game = await arcade.open("shooter", { ...attributes, ...place, style: `${style};max-width:none` }, options);
      // Sprites are painted ahead during the first seconds of a game, as they would have been long before a boss.
      await game.element.evaluate(timeFrames, 400);
      const runs = [];
      for (let run = 0; run < (brief ? 1 : 3); run++) runs.push((await game.element.evaluate(timeFrames, 400)).times);
      const slowest = runs.map((times) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1]);
      const measured = `${median(runs.flat()).toPrecision(3)} ms; ${median(slowest).toPrecision(3)} ms`;
      rows.push({ work: `${title} in ${box}, median and 99th percentile frame`, measured, target: "under 4 ms" });
      await arcade.reset();
    }
  }
  return rows;
}

/** @param {import("./lib/measure.mjs").Tools} tools */
export default async function benchmark(tools) {
  return [...(await attackRows(tools)), ...(await frameRows(tools)), ...(await seekRows(tools))];
}
