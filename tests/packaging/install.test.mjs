// The ways to get the project: trunk serve, scripts/build, the npm package from a tarball or a git URL, and cargo install.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { findProgram, Game, gameIds, ROOT, serve, sleep } from "../browser/harness.mjs";
import { scratchFolder, useArcade } from "../browser/suite.mjs";
import { env, freshClone, run } from "./clone.mjs";

const arcade = await useArcade();

async function assertInstalledPagesPlay(t, source) {
  const project = scratchFolder(t);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", "--no-audit", "--no-fund", source);
  run(project, "node", "--input-type=module", "--eval", 'import "pocket-arcade"');
  const site = await serve(join(project, "node_modules/pocket-arcade/dist"));
  t.after(site.close);
  for (const id of gameIds()) {
    const game = await Game.find(await arcade.visit(`${site.url}${id}.html`), `arcade-${id}`);
    await game.start();
    await game.page.keyboard.press("ArrowRight");
    await game.until((state) => state.tick > 0);
    await game.page.close();
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The environment of someone who has installed Trunk, and never run one of our scripts. */
function plainEnvironment() {
  const PATH = env.PATH.split(delimiter).filter((folder) => !folder.includes("/pocket-arcade/"));
  return { ...env, PATH: PATH.join(delimiter), NO_COLOR: undefined };
}

test("plain trunk serve brings up the menu in a fresh clone, and the page reloads on a change", async (t) => {
  const clone = freshClone(t);
  const port = await freePort();
  const options = { cwd: clone, env: plainEnvironment(), detached: true, stdio: "ignore" };
  const server = spawn(findProgram("trunk"), ["serve", "--port", port], options);
  try {
    const address = `http://127.0.0.1:${port}/`;
    const deadline = Date.now() + 20 * 60_000;
    while (!(await fetch(address).catch(() => {}))?.ok) {
      assert.ok(server.exitCode === null && Date.now() < deadline, "the server did not come up");
      await sleep(500);
    }
    const page = await arcade.visit(address);
    await page.getByRole("link", { name: /^Snake \w/ }).click();
    const game = await Game.find(page, "#seat arcade-snake");
    await game.setOff();
    await game.until((state) => state.phase === "over");
    appendFileSync(join(clone, "www/menu/main.js"), "document.title = 'Changed';\n");
    await page.waitForFunction(() => document.title === "Changed", null, { timeout: 300_000 });
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
});

test("scripts/build writes the site in a fresh clone, with NO_COLOR set", (t) => {
  const clone = freshClone(t);
  const options = { cwd: clone, env: { ...plainEnvironment(), NO_COLOR: "1" }, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync("scripts/build", options);
  assert.equal(status, 0, stdout + stderr);
  assert.ok(!(stdout + stderr).includes("\x1b["), "the output has colours");
  for (const id of gameIds()) assert.ok(existsSync(join(clone, `dist/${id}.js`)), id);
});

test("the tarball from npm pack in a fresh clone plays", async (t) => {
  const packed = scratchFolder(t);
  run(freshClone(t), "npm", "pack", "--pack-destination", packed);
  await assertInstalledPagesPlay(t, join(packed, readdirSync(packed)[0]));
});

test("the package installed from a git URL plays", (t) =>
  assertInstalledPagesPlay(t, `git+${pathToFileURL(freshClone(t))}`));

test("cargo install --git gives the command line alone", (t) => {
  const home = scratchFolder(t);
  // Installing moves the program out of the shared build folder, where other tests look for it.
  t.after(() => run(ROOT, "cargo", "build"));
  run(home, "cargo", "install", "--debug", "--root", home, "--git", pathToFileURL(freshClone(t)).href);
  assert.deepEqual(readdirSync(join(home, "bin")), ["pocket-arcade"]);
  assert.match(run(home, "bin/pocket-arcade", "sokoban", "list", join(ROOT, "levels/sokoban/classic.1.txt")), /#@/);
});
