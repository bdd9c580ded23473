// The shooter's frame time under thousands of bullets, beside Canvas 2D drawing as many sprites.

import { manualFrames } from "../tests/browser/probes.mjs";

const RUNS = 5;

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

export default async function benchmark({ arcade, progress, median }) {
  // Isolation gives the page a clock that is finer than 0.1 ms.
  const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  const open = (attributes) => arcade.open("shooter", { seed: 1, ...attributes }, { init: manualFrames, headers });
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
  for (let run = 1; run <= RUNS; run++) {
    progress(`run ${run} of ${RUNS}`);
    const times = await frames(game, 2000, 600);
    figures.typical.push(median(times));
    figures.slowest.push(times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1]);
    figures.crowded.push(median(await frames(game, 10_000, 120)));
    figures.canvas.push(median(await game.page.evaluate(timeCanvas, [10_000, 11, false])));
    figures.bitmap.push(median(await game.page.evaluate(timeCanvas, [10_000, 11, true])));
    for (const [name, count] of Object.entries({ few: 2500, many: 10_000 })) {
      await fill(game, count);
      figures[name].push(await game.element.evaluate(timeRules));
    }
  }
  const boss = await open({ mode: "practice", stage: 3, boss: 2, difficulty: "hard", autoplay: "" });
  await boss.call("step", 500);
  for (let run = 0; run < RUNS; run++) figures.boss.push(median((await boss.element.evaluate(timeFrames, 300)).times));

  const ms = (name) => `${median(figures[name]).toFixed(name === "few" || name === "many" ? 3 : 2)} ms`;
  const ratio = (over, under) => `${median(figures[over].map((it, run) => it / figures[under][run])).toFixed(1)}x`;
  const beside = (peer, from) => ({
    work: "10,000 bullets, median frame",
    measured: ms("crowded"),
    peer: `drawImage from ${from}, no GPU: ${ms(peer)}`,
    ratio: ratio(peer, "crowded"),
    target: "15x",
  });
  return [
    { work: "last boss on hard with the autopilot, median frame", measured: ms("boss"), target: "under 4 ms" },
    { work: "2,000 bullets, median frame", measured: ms("typical") },
    { work: "2,000 bullets, 99th percentile frame", measured: ms("slowest"), target: "under 4 ms" },
    beside("canvas", "a canvas"),
    beside("bitmap", "an ImageBitmap"),
    {
      work: "10,000 bullets, a tick of movement and collisions",
      measured: ms("many"),
      peer: `2,500 bullets: ${ms("few")}`,
      ratio: ratio("many", "few"),
      target: "linear: 4x",
    },
  ];
}
