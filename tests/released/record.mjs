// Records what a release stores and shares, from its built site: `node tests/released/record.mjs VERSION`.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { downloadFrom, Game, gameIds, PHONE, ROOT, startArcade, tag } from "../browser/harness.mjs";
import { CASES } from "./cases.mjs";
import { PLAYERS } from "./players.mjs";
import { lasting } from "./states.mjs";
import { spendAnEvening } from "./visit.mjs";

const MANIFEST = join(ROOT, "tests/released/SHA256SUMS");
const [version] = process.argv.slice(2);
assert.match(version ?? "", /^\d+\.\d+\.\d+$/, "Give the release's version, such as 0.2.0");
const folder = join(ROOT, "tests/released", version);
assert.ok(!existsSync(folder), `${folder} is there already, and a release is recorded only once`);

const storageOf = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));

async function show(page, id, attributes) {
  await page.locator("main").evaluate((main, html) => (main.innerHTML = html), tag(id, attributes));
  return Game.find(page, `arcade-${id}`);
}

/** The state at the end of a shared text, in an element that has nothing stored. */
async function endOf(page, id, shared, ticks) {
  await page.evaluate(() => localStorage.clear());
  const game = await show(page, id, { shared });
  if (ticks) await game.call("step", ticks);
  return lasting(await game.state());
}

async function record(page, example, { links, saves }) {
  const { id, play, attributes } = example;
  const described = Object.entries(attributes).map(([name, value]) => (name === "data" ? "own" : `${name}=${value}`));
  const name = [id, ...described, `(${play})`].join(" ");
  await page.evaluate(() => localStorage.clear());
  const game = await show(page, id, { ...attributes, save: "mine" });
  await PLAYERS[play](game, example);
  const played = lasting(await game.advance(4000));
  const link = await game.call("share");
  const storage = await storageOf(page);
  const [key, save] =
    Object.entries(storage).find(([key]) => key.includes(":save:")) ?? assert.fail(`${name}: no save`);

  const resumed = lasting(await (await show(page, id, { ...attributes, save: "mine" })).state());
  const needs = Object.entries(storage).filter(([other]) => other === key || !other.includes(":best:"));
  saves.push({
    name,
    id,
    attributes: { ...attributes, save: "mine" },
    storage: Object.fromEntries(needs),
    state: resumed,
  });

  const state = await endOf(page, id, link, played.tick);
  if (played.tick) assert.deepEqual(state, played, name);
  links.push({ name, text: link, state });
  if (save !== link)
    links.push({ name: `${name}, its save`, text: save, state: await endOf(page, id, save, resumed.tick) });
}

/** One entry a line, which keeps the file small and a search readable. */
const lines = (entries) => `[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]\n`;

/** Adds the files that the manifest does not have yet. It never changes a line. */
function extendManifest() {
  const listed = existsSync(MANIFEST) ? readFileSync(MANIFEST, "utf8") : "";
  const files = [join(ROOT, "levels"), join(ROOT, "tests/recordings"), folder]
    .flatMap((top) => readdirSync(top, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)));
  for (const path of files.sort().filter((path) => !listed.includes(`  ${path}\n`))) {
    const hash = createHash("sha256").update(readFileSync(join(ROOT, path)));
    appendFileSync(MANIFEST, `${hash.digest("hex")}  ${path}\n`);
  }
}

const arcade = await startArcade();
try {
  const menu = await arcade.visit("index.html", { manual: true });
  const found = await spendAnEvening(menu);
  const exported = await downloadFrom(menu.getByRole("button", { name: "Export saves" }));
  const evening = { storage: await storageOf(menu), found };
  await arcade.reset();

  const scripts = gameIds().map((id) => `<script src="${id}.js"></script>`);
  const body = `${scripts.join("")}<main style="max-width:720px"></main>`;
  const desktop = await arcade.post(body, { manual: true });
  const phone = await arcade.post(body, { manual: true, ...PHONE });
  const recorded = { links: [], saves: [] };
  for (const [index, example] of CASES.entries()) {
    const seeded = { ...example, attributes: { ...example.attributes, seed: 100 + index } };
    await record(example.play === "touch" ? phone : desktop, seeded, recorded);
    console.log(recorded.saves.at(-1).name);
  }

  mkdirSync(folder);
  writeFileSync(join(folder, "links.json"), lines(recorded.links));
  writeFileSync(join(folder, "saves.json"), lines(recorded.saves));
  writeFileSync(join(folder, "evening.json"), `${JSON.stringify(evening, null, 1)}\n`);
  writeFileSync(join(folder, "exported.json"), exported.text);
  extendManifest();
} finally {
  await arcade.close();
}
