// The longest task on the main thread while a player does something heavy, with real clicks, keys and files.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { downloadFrom, eventually, Game, html, tag } from "../tests/browser/harness.mjs";
import { soup } from "./lib/soup.mjs";
import { countFromHere, longestTask } from "./lib/tasks.mjs";

/** Milliseconds that a piece of work may take in all. */
const PATIENCE = 120_000;
/** Milliseconds after the work that still count: what it sets off, such as a first draw or a save, comes then. */
const AFTERMATH = 1000;

/** A collection of rooms with one box each. */
function collection(count, width, height) {
  const wall = "#".repeat(width);
  const floor = (things) => `#${things.padEnd(width - 2)}#`;
  const room = [wall, floor("@$ ."), ...Array(height - 3).fill(floor("")), wall].join("\n");
  return Array.from({ length: count }, (_, index) => `${room}\nTitle: Room ${index + 1}\n`).join("\n");
}

/** A page of the site, so that the next one runs in the same process, which is the one being traced. */
const blankPage = (arcade, options) => arcade.post("", options);

// Each of these sets the scene, and gives the page and the act to be timed.

function visitPost(body) {
  return async ({ arcade }) => {
    arcade.site.files.set("/stall.html", html(`<script src="sokoban.js"></script>${body}`));
    const page = await blankPage(arcade);
    async function act() {
      await page.goto(`${arcade.site.url}stall.html`);
      await page.evaluate(() => document.querySelector("arcade-sokoban").ready);
    }
    return { page, act };
  };
}

async function openMenu({ arcade }) {
  const page = await blankPage(arcade, { viewport: { width: 1280, height: 1400 } });
  async function act() {
    await page.goto(arcade.site.url);
    await page.waitForFunction(
      () => document.querySelector(".preview") && !document.querySelector(".preview:not(.live)"),
    );
  }
  return { page, act };
}

async function openDaily({ arcade }) {
  // Without motion the previews stand still, and add nothing of their own.
  const page = await arcade.visit("index.html", { reducedMotion: "reduce" });
  const link = page.locator("#daily").getByRole("link", { name: "Sokoban" });
  await link.scrollIntoViewIfNeeded();
  await page.waitForTimeout(2 * AFTERMATH);
  async function act() {
    await link.click();
    await Game.find(page, "#seat arcade-sokoban");
  }
  return { page, act };
}

/** Goes as far as the file chooser. The result picks the file, from disk, and waits for the game to show it. */
async function readyToOpen({ folder }, game, menuItem, text) {
  const path = join(folder, "large.txt");
  writeFileSync(path, text);
  const before = await game.state();
  await game.choose(menuItem);
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.button("Choose a file").click()]);
  return async () => {
    await chooser.setFiles(path);
    await game.until((state) => state.hash !== before.hash, undefined, PATIENCE);
  };
}

function openLevels(count, width, height) {
  return async (scene) => {
    const game = await scene.arcade.open("sokoban", { save: "" });
    return { page: game.page, act: await readyToOpen(scene, game, "Open levels", collection(count, width, height)) };
  };
}

async function lifeReadyToOpen(scene, side, attributes) {
  const game = await scene.arcade.open("life", attributes);
  return { game, open: await readyToOpen(scene, game, "Open a pattern", soup(side, "B3/S23")) };
}

function openSoup(side) {
  return async (scene) => {
    const { game, open } = await lifeReadyToOpen(scene, side, {});
    return { page: game.page, act: open };
  };
}

/** Lone cells, the same on every run. */
function scattered(count, side) {
  const place = (index, factor) => (BigInt(index + 1) * factor) ** 3n % BigInt(side - 11);
  const line = (_, index) => `${place(index, 0x9e3779b97f4an)} ${place(index, 0xbf58476d1ce5n)}`;
  return `#Life 1.06\n${Array.from({ length: count }, line).join("\n")}`;
}

function openScattered(count, side, outcome) {
  return async ({ arcade }) => {
    arcade.site.files.set("/scattered.lif", scattered(count, side));
    const game = await arcade.open("life");
    async function act() {
      await game.element.evaluate((element) => element.setAttribute("src", "scattered.lif"));
      await game.element.getByText(outcome).first().waitFor({ state: "attached", timeout: PATIENCE });
    }
    return { page: game.page, act };
  };
}

function exportSoup(side) {
  return async (scene) => {
    const { game, open } = await lifeReadyToOpen(scene, side, {});
    await open();
    await game.choose("Save as a file");
    async function act() {
      await game.button("RLE").click();
      await game.button("Download").waitFor({ timeout: PATIENCE });
      const { text } = await downloadFrom(game.button("Download"));
      if (!text.includes(`x = ${side}, y = ${side}`)) throw Error("The export is not the soup");
    }
    return { page: game.page, act };
  };
}

/** In the page: the soup has been stored, or the player has been told that it is too large for that. */
function hasTriedToSave(element) {
  const isSoup = ([key, text]) => key.includes(":save:") && text.length > 100_000;
  return Object.entries(localStorage).some(isSoup) || /Not saved/.test(element.shadowRoot.textContent);
}

function autosaveSoup(side) {
  return async (scene) => {
    const { game, open } = await lifeReadyToOpen(scene, side, { save: "" });
    async function act() {
      await open();
      await countFromHere(game.page);
      await eventually(() => game.element.evaluate(hasTriedToSave), PATIENCE);
    }
    return { page: game.page, act };
  };
}

async function firstPlay({ arcade }) {
  const game = await arcade.open("shooter", { seed: 1 });
  await game.element.locator(".start .primary").waitFor();
  async function act() {
    await game.start();
    await game.until((state) => state.tick > 60);
  }
  return { page: game.page, act };
}

async function openUpright({ arcade }) {
  const page = await arcade.visit("index.html", { reducedMotion: "reduce" });
  await page.locator("[data-game=shooter]").scrollIntoViewIfNeeded();
  await page.locator("[data-game=shooter] .live").waitFor();
  async function act() {
    await page.locator("#games [data-game=shooter]").click();
    const game = await Game.find(page, "#seat arcade-shooter");
    await page.waitForTimeout(AFTERMATH);
    await game.element.getByRole("button", { name: /^Campaign/ }).click();
    await game.until((state) => state.tick > 400);
  }
  return { page, act };
}

const CASES = [
  ['Sokoban: open set="hard"', visitPost(tag("sokoban", { set: "hard", seed: 1 }))],
  ["Sokoban: open the daily from the menu", openDaily],
  ["Sokoban: its preview alone", visitPost(tag("sokoban", { set: "medium", seed: 1, autoplay: "", controls: "none" }))],
  ["the menu, with all its previews", openMenu],
  ["Sokoban: open 50,000 levels", openLevels(50_000, 7, 4)],
  ["Sokoban: open 400 levels of 200 x 200", openLevels(400, 200, 200)],
  ["Life: open a 1024² soup", openSoup(1024)],
  ["Life: open a 3238² soup", openSoup(3238)],
  ["Life: refuse 300,000 cells scattered over 10^15", openScattered(300_000, 1e15, "too far apart")],
  ["Life: refuse 19,000 of them", openScattered(19_000, 1e15, "too far apart")],
  ["Life: open 2,800 of them", openScattered(2_800, 1e15, "2,800")],
  ["Life: export a 1024² soup as RLE", exportSoup(1024)],
  ["Life: export a 3238² soup as RLE", exportSoup(3238)],
  ["Life: autosave a 1024² soup", autosaveSoup(1024)],
  ["Life: autosave a 3238² soup", autosaveSoup(3238)],
  ["Shooter: the first Play", firstPlay],
  ["Shooter: its pictures in the menu, and the upright campaign's start", openUpright],
];

async function timeOnce(prepare, scene) {
  const { page, act } = await prepare(scene);
  // A new browser process is busy for a while, which a reader's is not.
  await page.waitForTimeout(AFTERMATH);
  const times = await longestTask(page, () => act().then(() => page.waitForTimeout(AFTERMATH)));
  await scene.arcade.reset();
  return times;
}

/** `STALLS` may hold a part of a row's name, to run only such rows. */
export default async function benchmark({ arcade, brief, progress, median }) {
  const folder = mkdtempSync(join(tmpdir(), "stalls-bench-"));
  const rows = [];
  for (const [work, prepare] of CASES.filter(([work]) => work.includes(process.env.STALLS ?? ""))) {
    try {
      const runs = [];
      while (runs.length < (brief ? 3 : 5)) {
        progress(work);
        runs.push(await timeOnce(prepare, { arcade, folder }));
      }
      const typical = (kind) => `${median(runs.map((run) => run[kind])).toFixed(0)} ms`;
      rows.push({ work, measured: `${typical("clock")} (processor: ${typical("processor")})`, target: "50 ms" });
    } catch (error) {
      // Another release may name its buttons otherwise. The other rows still stand.
      console.error(`${work}: ${error.message}`);
      rows.push({ work, measured: "failed", target: "50 ms" });
      process.exitCode = 1;
      await arcade.reset();
    }
  }
  rmSync(folder, { recursive: true });
  return rows;
}
