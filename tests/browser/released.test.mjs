// What past releases stored in a browser is all still there. See tests/released/README.md.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { narrowed } from "../released/states.mjs";
import { chooseFile, Game, gameIds, ROOT, tag } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const RELEASED = join(ROOT, "tests/released");
const releases = readdirSync(RELEASED).filter((name) => /^\d/.test(name));

const assertState = (actual, expected, what) => assert.deepEqual(narrowed(actual, expected), expected, what);

function store(page, entries) {
  return page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
}

async function enter(page, address) {
  await page.goto(new URL("#", page.url()).href);
  await page.locator("#seat > *").waitFor({ state: "detached" });
  await page.goto(new URL(`#${address}`, page.url()).href);
  return Game.find(page, `#seat arcade-${address.split("&")[0]}`);
}

async function findBest(page, { address, score, state }) {
  const game = await enter(page, address);
  await game.choose("Best scores");
  const row = game.element
    .getByRole("row")
    .filter({ has: page.getByText(score.toLocaleString("en"), { exact: true }) });
  await row.getByRole("button", { name: "Watch" }).click();
  await game.call("step", state.tick);
  assertState(await game.state(), state, `the best game of ${address}`);
}

async function findPractice(page, reached) {
  const game = await enter(page, "shooter");
  await game.choose("Practise a stage or boss");
  for (const name of reached) assert.ok(await game.element.getByRole("button", { name }).isEnabled(), name);
}

async function findKey(page, { game: id, action, code }) {
  assert.deepEqual([id, action], ["snake", "up"]);
  const game = await enter(page, "snake&seed=1");
  await game.start();
  const { head } = await game.state();
  await page.keyboard.press(code);
  assert.deepEqual((await game.frames(10)).head, [head[0], head[1] - 1]);
  assert.ok(await game.button("Turn sound on").isVisible(), "the sound is still off");
}

async function findSokoban(page, { solutions, draft }) {
  const game = await enter(page, "sokoban");
  await game.button("Name").click();
  assert.equal(await game.element.getByRole("textbox").first().inputValue(), draft.title);
  await game.button("Close").click();
  await game.button("Close editor").click();
  for (const { set, title, moves, pushes } of solutions) {
    await game.button("Levels").click();
    await game.button("Other sets").click();
    const ownSet = game.element.getByRole("row", { name: set }).getByRole("button", { name: "Open" });
    await game.element.locator(".gallery").getByRole("button", { name: set }).or(ownSet).click();
    await game.element.getByRole("button", { name: RegExp(`${title}.*${moves} moves, ${pushes} pushes`) }).click();
    assert.equal((await game.state()).title, title);
  }
}

/** Goes through the menu as its owner would, and finds all that the evening left. */
async function findEverything(page, found) {
  assert.ok(await page.getByRole("button", { name: `Theme: ${found.theme}` }).isVisible());
  for (const { address, state } of found.games) assertState(await (await enter(page, address)).state(), state, address);
  await findPractice(page, found.reached);
  for (const best of found.bests) await findBest(page, best);
  await findKey(page, found.key);
  await findSokoban(page, found);
}

test("no released file has been edited or removed", () => {
  const lines = readFileSync(join(RELEASED, "SHA256SUMS"), "utf8").trim().split("\n");
  const hashes = new Map(lines.map((line) => line.split("  ").reverse()));
  for (const [path, hash] of hashes) {
    const actual = createHash("sha256").update(readFileSync(join(ROOT, path)));
    assert.equal(actual.digest("hex"), hash, `${path} is released: add a revision beside it`);
  }
  assert.ok(releases.length);
  for (const release of releases) {
    for (const name of readdirSync(join(RELEASED, release))) assert.ok(hashes.has(`tests/released/${release}/${name}`));
  }
});

for (const release of releases) {
  const read = (name) => readFileSync(join(RELEASED, release, name), "utf8");
  const { storage, found } = JSON.parse(read("evening.json"));

  for (const id of gameIds()) {
    test(`${id}: each save of ${release} resumes in the element that wrote it`, async () => {
      const saves = JSON.parse(read("saves.json")).filter((save) => save.id === id);
      assert.ok(saves.length);
      const page = await arcade.post(`<script src="${id}.js"></script><main></main>`, { manual: true });
      for (const { name, attributes, storage, state } of saves) {
        await page.locator("main").evaluate((main) => main.replaceChildren());
        await store(page, storage);
        await page.locator("main").evaluate((main, html) => (main.innerHTML = html), tag(id, attributes));
        assertState(await page.locator("main > *").evaluate((game) => game.ready.then(() => game.state)), state, name);
      }
    });
  }

  test(`the menu finds all that ${release} left in storage`, async () => {
    const page = await arcade.visit("index.html", { manual: true });
    await store(page, storage);
    await page.reload();
    await findEverything(page, found);
  });

  test(`the menu imports all that ${release} exported`, async () => {
    const page = await arcade.visit("index.html", { manual: true });
    const file = { name: "pocket-arcade-saves.json", text: read("exported.json") };
    await chooseFile(page.getByRole("button", { name: "Import saves" }), file);
    await page.getByText(/^Imported/).waitFor();
    await page.reload();
    await findEverything(page, found);
  });
}
