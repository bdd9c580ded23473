// Compiles games to wasm, then binds, shrinks and packs those that changed.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import lzma from "lzma-native";
import { snipPanics } from "./snip.mjs";

const run = promisify(execFile);
const TARGET = "wasm32-unknown-unknown";
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];
/** What www/shell/lzma.js decodes. */
const PACKING = { lc: 3, lp: 0, pb: 0, mode: lzma.MODE_NORMAL, mf: lzma.MF_BT4, niceLen: 273, depth: 512 };

/** @typedef {{ glue: string, wasm: Buffer, packed: Buffer }} Compiled `glue` is a function body: see `reusable` */

/**
 * @param {string} root the checkout
 * @param {string[]} ids
 * @param {boolean} quick skip the slow optimisations
 * @returns {Promise<Compiled[]>}
 */
export async function compileGames(root, ids, quick) {
  const cargo = (/** @type {string[]} */ ...args) =>
    execFileSync("cargo", args, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  const { packages, target_directory } = JSON.parse(cargo("metadata", "--no-deps", "--format-version", "1"));
  const forSpeed = packages[0].metadata.web["for-speed"];
  const profileOf = (/** @type {string} */ id) => (quick ? "quick" : forSpeed.includes(id) ? "web-fast" : "web");
  const finishing = new Map();
  for (const profile of new Set(ids.map(profileOf))) {
    const games = ids.filter((id) => profileOf(id) === profile);
    const bins = games.flatMap((id) => ["--bin", id]);
    cargo("build", "--target", TARGET, "--profile", profile, "--no-default-features", "--features", "web", ...bins);
    for (const id of games) finishing.set(id, finish(join(target_directory, TARGET, profile), id, quick));
  }
  return Promise.all(ids.map((id) => finishing.get(id)));
}

/**
 * @param {string} folder
 * @param {string} id
 * @param {boolean} quick
 * @returns {Promise<Compiled>}
 */
async function finish(folder, id, quick) {
  const source = join(folder, `${id}.wasm`);
  const out = join(folder, "bound", id);
  const [glue, wasm, packed, stamp] = ["game.js", "game_bg.wasm", "packed", "stamp"].map((name) => join(out, name));
  const hash = createHash("sha256");
  for (const file of [source, new URL(import.meta.url), new URL("snip.mjs", import.meta.url)])
    hash.update(readFileSync(file));
  const digest = hash.digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    await run("wasm-bindgen", [
      "--target",
      "no-modules",
      "--no-typescript",
      "--out-name",
      "game",
      "--out-dir",
      out,
      source,
    ]);
    if (!quick) await shrink(wasm, glue);
    const encoder = lzma.createStream("rawEncoder", { filters: [{ id: lzma.FILTER_LZMA1, options: PACKING }] });
    writeFileSync(packed, await buffer(encoder.end(readFileSync(wasm))));
    writeFileSync(stamp, digest);
  }
  return { glue: reusable(readFileSync(glue, "utf8")), wasm: readFileSync(wasm), packed: readFileSync(packed) };
}

/**
 * @param {string} wasm
 * @param {string} glue
 */
async function shrink(wasm, glue) {
  const bytes = readFileSync(wasm);
  snipPanics(bytes);
  writeFileSync(wasm, bytes);
  const passes = ["-Oz", "--zero-filled-memory", "--strip-producers", "--strip-target-features", "--minify-imports"];
  const { stdout } = await run("wasm-opt", [
    ...passes,
    ...FEATURES.map((name) => `--enable-${name}`),
    wasm,
    "-o",
    wasm,
  ]);
  const renamed = new Map([...stdout.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long, short]) => [long, short]));
  writeFileSync(
    glue,
    readFileSync(glue, "utf8").replace(/\b\w+(?=: function)/g, (name) => renamed.get(name) ?? name),
  );
}

/**
 * Turns wasm-bindgen's script into the body of a function that takes a compiled `module` and resolves to a new
 * instance's exports. Its loader, which fetches, is left unused for the minifier to drop.
 * @param {string} glue
 */
function reusable(glue) {
  const body = glue.match(/\.toString\(\);\s*}([^]*)return Object\.assign\(__wbg_init/)?.[1];
  if (!body) throw Error("wasm-bindgen's output has changed shape: update scripts/lib/wasm.mjs");
  return `const exports = {};${body}
    return WebAssembly.instantiate(module, __wbg_get_imports()).then((made) => (__wbg_finalize_init(made), exports));`;
}
