// The places where an embed has to work.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST, Game, gameIds, serve, tag } from "./harness.mjs";
import { useArcade } from "./suite.mjs";

const arcade = await useArcade();
const csp = (policy) => ({ headers: { "content-security-policy": policy } });

/** Starts the game with a click, and goes through a form and back to play. */
async function assertPlays(game, page) {
  await game.choose("Options");
  await game.button("Apply").click();
  await game.start();
  await page.keyboard.press("ArrowRight");
  await game.until((state) => state.tick > 0);
  assert.ok(new Set((await game.pixels()).data).size > 8);
}

for (const id of gameIds()) {
  test(`${id} plays from a file, in a sandboxed frame on another origin, and under a strict policy`, async (t) => {
    const local = await arcade.visit(pathToFileURL(join(DIST, `${id}.html`)).href);
    await assertPlays(await Game.find(local, `arcade-${id}`), local);

    const other = await serve(DIST, "/deep/sub-path/");
    t.after(other.close);
    const framing = await arcade.post(
      `<iframe sandbox="allow-scripts" src="${other.url}${id}.html" width="600" height="480"></iframe>`,
    );
    await assertPlays(await Game.find(framing.frameLocator("iframe"), `arcade-${id}`), framing);

    const init = () =>
      addEventListener("securitypolicyviolation", (event) => reportError(Error(event.violatedDirective)));
    const policy = csp("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
    const strict = await arcade.post(`<script src="${id}.js"></script>${tag(id)}`, { ...policy, init });
    await assertPlays(await Game.find(strict, `arcade-${id}`), strict);
  });
}

test("a script from an origin that sends no CORS headers plays; a src from there says what to change", async (t) => {
  const other = await serve();
  t.after(other.close);
  other.files.set("/blinker.rle", "3o!");
  const body = `<script async src="${other.url}life.js"></script>${tag("life")}${tag("life", { src: `${other.url}blinker.rle` })}`;
  const page = await arcade.post(body);
  await assertPlays(await Game.find(page, "arcade-life"), page);
  assert.match(await page.getByRole("alert").textContent(), /CORS/);
});

test("where wasm is blocked or missing, the box says what to change", async () => {
  const body = `<script src="snake.js"></script>${tag("snake")}`;
  const blocked = await arcade.post(body, csp("default-src 'self'"));
  assert.match(await blocked.getByRole("alert").textContent(), /Add 'wasm-unsafe-eval' to its script-src/);
  const missing = await arcade.post(body, { init: () => delete window.WebAssembly });
  assert.match(await missing.getByRole("alert").textContent(), /needs WebAssembly/);
});

test("any other failure at start gives its own cause", async () => {
  const failures = [
    [
      "compileStreaming",
      "new WebAssembly.CompileError('invalid opcode 0xfd')",
      /could not start: .*invalid opcode 0xfd/,
    ],
    ["instantiate", "new WebAssembly.LinkError('import 3 is missing')", /could not start: .*import 3 is missing/],
    ["instantiate", "new RangeError('Out of memory: wasm memory')", /no memory left/],
  ];
  for (const [step, error, message] of failures) {
    const init = `WebAssembly.${step} = () => Promise.reject(${error})`;
    const page = await arcade.post(`<script src="snake.js"></script>${tag("snake")}`, { init });
    assert.match(await page.getByRole("alert").textContent(), message);
  }
});

test("a browser without fromBase64 plays", async () => {
  const game = await arcade.open("snake", {}, { init: () => delete Uint8Array.fromBase64 });
  await assertPlays(game, game.page);
});

for (const start of ["life.html#", "index.html#life&"]) {
  test(`${start} takes the game's own attributes, and src only from its own origin`, async (t) => {
    const other = await serve();
    t.after(other.close);
    const attributes = async (fragment) => {
      const game = await Game.find(await arcade.visit(start + fragment), "arcade-life:not([controls=none])");
      return game.element.evaluate((life) =>
        Object.fromEntries([...life.attributes].map(({ name, value }) => [name, value])),
      );
    };
    const hostile = await attributes(
      `rule=B36%2FS23&save=mine&share-url=elsewhere&onclick=x&style=x&src=${other.url}a.rle`,
    );
    assert.equal(hostile.rule, "B36/S23");
    assert.ok(hostile.save !== "mine" && hostile["share-url"] !== "elsewhere");
    assert.deepEqual([hostile.onclick, hostile.style, hostile.src], [undefined, undefined, undefined]);
    assert.equal((await attributes("src=data:,3o!")).src, undefined);
    arcade.site.files.set("/own.rle", "3o!");
    assert.equal((await attributes("src=own.rle")).src, "own.rle");
  });
}

test("a game's page follows a change of its fragment", async () => {
  const page = await arcade.visit("sokoban.html#set=classic");
  const game = await Game.find(page, "arcade-sokoban");
  await page.evaluate(() => (location.hash = "data=%23%23%23%23%23|%23+$%20%23|%23%20%20%20%23|%23%23%23%23%23"));
  await game.until((state) => state.board?.[1] === "#+$ #");
});

test("no page has inline script or style", () => {
  for (const name of readdirSync(DIST).filter((name) => name.endsWith(".html"))) {
    assert.doesNotMatch(
      readFileSync(join(DIST, name), "utf8"),
      /<script(?![^>]* src=)|<style| style=| on[a-z]+=/,
      name,
    );
  }
});

test("each script, and the shell in it, is within its size budget", (t) => {
  const BUDGETS = { snake: 140_000, cycles: 140_000 };
  for (const id of gameIds()) {
    const script = readFileSync(join(DIST, `${id}.js`), "utf8");
    // The script ends with what is generated for the game: wasm-bindgen's glue, then the wasm.
    const [whole, shell] = [script, script.slice(0, script.lastIndexOf(",glue("))].map(
      (text) => gzipSync(text, { level: 9 }).length,
    );
    t.diagnostic(`${id}.js: ${whole} bytes gzipped, of which the shell is ${shell}`);
    assert.ok(whole <= (BUDGETS[id] ?? 220_000), `${id}.js is ${whole} bytes`);
    assert.ok(shell <= 35_000, `the shell is ${shell} bytes`);
  }
});
