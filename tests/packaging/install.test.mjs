// The ways to get the project: scripts/serve, the npm package from a tarball or a git URL, and cargo install.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, gameIds, ROOT, serve, sleep, TARGET } from "../browser/harness.mjs";
import { scratchFolder, useArcade } from "../browser/suite.mjs";

const arcade = await useArcade();
/** Copies share the checkout's build folder, or each would compile every dependency again. */
const env = { ...process.env, CARGO_TARGET_DIR: TARGET };
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** A git repository of the sources as they are now, with nothing built or installed. */
function freshClone(t) {
  const clone = scratchFolder(t);
  for (const file of run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n")) {
    cpSync(join(ROOT, file), join(clone, file), { preserveTimestamps: true });
  }
  run(clone, "git", "init", "--quiet");
  run(clone, "git", "add", ".");
  run(clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--quiet", "--message=Copy");
  return clone;
}

async function assertInstalledPagesPlay(t, source) {
  const project = scratchFolder(t);
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", "--no-audit", "--no-fund", source);
  const site = await serve(join(project, "node_modules/pocket-arcade/dist"));
  t.after(site.close);
  for (const id of gameIds()) {
    const game = await Game.find(await arcade.visit(`${site.url}${id}.html`), `arcade-${id}`);
    await game.start();
    await game.page.keyboard.press("ArrowRight");
    await game.until((state) => state.tick > 0);
    await game.page.close();
  }
  return project;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("scripts/serve brings up the menu in a fresh clone, and the page reloads on a change", async (t) => {
  const [clone, port] = [freshClone(t), await freePort()];
  const server = spawn("scripts/serve", ["--port", port], { cwd: clone, env, detached: true, stdio: "ignore" });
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
    await game.start();
    await game.until((state) => state.phase === "over");
    appendFileSync(join(clone, "www/menu/main.js"), "document.title = 'Changed';\n");
    await page.waitForFunction(() => document.title === "Changed", null, { timeout: 300_000 });
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
});

test("the tarball from npm pack plays, and its declarations type the elements", async (t) => {
  const packed = scratchFolder(t);
  run(freshClone(t), "npm", "pack", "--pack-destination", packed);
  const project = await assertInstalledPagesPlay(t, join(packed, readdirSync(packed)[0]));
  writeFileSync(
    join(project, "post.ts"),
    `import type { SnakeElement } from "pocket-arcade";
    const snake: SnakeElement = document.createElement("arcade-snake");
    export const x: number = snake.state.head[0] + document.createElement("arcade-shooter").state.lives;
    snake.addEventListener("arcade-error", (event) => event.detail.trim());
    // @ts-expect-error: not one of Snake's actions
    snake.input("fire");`,
  );
  run(
    project,
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--target",
    "es2022",
    "--module",
    "preserve",
    "post.ts",
  );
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
