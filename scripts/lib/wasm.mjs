// Compiles games to wasm, then binds, shrinks and packs those that changed.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import lzma from "lzma-native";
import { snipPanics } from "./snip.mjs";
import { withoutRelocations } from "./wasm-file.mjs";

const run = promisify(execFile);
const TARGET = "wasm32-unknown-unknown";
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];
const PASSES = [
  "--low-memory-unused",
  "--zero-filled-memory",
  "-Oz",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];
/** A change to these builds every game again. */
const RECIPE = ["wasm.mjs", "snip.mjs", "wasm-file.mjs"].map((name) => new URL(name, import.meta.url));
/** What src/bin/unpack.rs decodes. */
const PACKING = { lc: 3, lp: 0, pb: 0, mode: lzma.MODE_NORMAL, mf: lzma.MF_BT4, niceLen: 273, depth: 512 };

/** @typedef {{ glue: string, wasm: Buffer, packed: Buffer }} Compiled `glue` is a function body: see `reusable` */

/**
 * @param {string} root the checkout
 * @param {string[]} ids
 * @param {boolean} quick skip the slow optimisations
 * @returns {Promise<{ games: Compiled[], unpacker: Buffer }>}
 */
export async function compileGames(root, ids, quick) {
  const cargo = (/** @type {string[]} */ ...args) =>
    execFileSync("cargo", args, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  const { packages, target_directory } = JSON.parse(cargo("metadata", "--no-deps", "--format-version", "1"));
  const forSpeed = packages[0].metadata.web["for-speed"];
  const profileOf = (/** @type {string} */ id) => (quick ? "quick" : forSpeed.includes(id) ? "web-fast" : "web");
  const build = (/** @type {string} */ profile, /** @type {string[]} */ names) => {
    const bins = names.flatMap((name) => ["--bin", name]);
    const features = ["web", ...ids].join();
    cargo("build", "--target", TARGET, "--profile", profile, "--no-default-features", "--features", features, ...bins);
    return join(target_directory, TARGET, profile);
  };
  const finishing = new Map();
  for (const profile of new Set(ids.map(profileOf))) {
    const games = ids.filter((id) => profileOf(id) === profile);
    const folder = build(profile, games);
    for (const id of games) finishing.set(id, finish(folder, id, quick));
  }
  const unpacker = await finishUnpacker(build(quick ? "quick" : "web", ["unpack"]));
  return { games: await Promise.all(ids.map((id) => finishing.get(id))), unpacker };
}

/**
 * The games as cargo last compiled them, in whichever profile.
 * @param {string} root the checkout
 * @param {string[]} ids
 */
export async function lastCompiled(root, ids) {
  const folders = ["quick", "web", "web-fast"].map((profile) => join(root, "target", TARGET, profile));
  const newest = (/** @type {string} */ id) => {
    const age = (/** @type {string} */ folder) =>
      statSync(join(folder, `${id}.wasm`), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const [folder] = folders.filter(age).sort((a, b) => age(b) - age(a));
    if (!folder) throw Error(`${id} has not been compiled yet: build it once without --shell`);
    return folder;
  };
  const games = await Promise.all(ids.map((id) => finish(newest(id), id, newest(id) === folders[0])));
  return { games, unpacker: await finishUnpacker(newest("unpack")) };
}

/** @param {string} wasm a file, which is replaced */
const shrink = (wasm) => run("wasm-opt", [...PASSES, ...FEATURES.map((name) => `--enable-${name}`), wasm, "-o", wasm]);

/** @param {string} folder */
async function finishUnpacker(folder) {
  const wasm = join(folder, "unpack-shrunk.wasm");
  writeFileSync(wasm, withoutRelocations(readFileSync(join(folder, "unpack.wasm"))));
  await shrink(wasm);
  return readFileSync(wasm);
}

/**
 * @param {string} folder
 * @param {string} id
 * @param {boolean} quick
 * @returns {Promise<Compiled>}
 */
async function finish(folder, id, quick) {
  const linked = readFileSync(join(folder, `${id}.wasm`));
  const out = join(folder, "bound", id);
  const [source, glue, wasm, packed, stamp] = ["game.wasm", "game.js", "game_bg.wasm", "packed", "stamp"].map((name) =>
    join(out, name),
  );
  const digest = RECIPE.reduce(
    (hash, file) => hash.update(readFileSync(file)),
    createHash("sha256").update(linked),
  ).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    if (!quick) snipPanics(linked);
    mkdirSync(out, { recursive: true });
    writeFileSync(source, withoutRelocations(linked));
    await run("wasm-bindgen", ["--target", "no-modules", "--no-typescript", "--out-dir", out, source]);
    if (!quick) await shrink(wasm);
    // The hash in an import's name can't be compressed, and the names differ without it.
    for (const file of [glue, wasm]) {
      const text = readFileSync(file, "latin1").replace(/(?<=__wbg_\w+_)[0-9a-f]{16}/g, "0".repeat(16));
      writeFileSync(file, text, "latin1");
    }
    const encoder = lzma.createStream("rawEncoder", { filters: [{ id: lzma.FILTER_LZMA1, options: PACKING }] });
    writeFileSync(packed, await buffer(encoder.end(readFileSync(wasm))));
    writeFileSync(stamp, digest);
  }
  return { glue: reusable(readFileSync(glue, "utf8")), wasm: readFileSync(wasm), packed: readFileSync(packed) };
}

/**
 * Turns wasm-bindgen's script into the body of a function that takes a compiled `module` and resolves to a new
 * instance's exports. Its loader, which fetches, is left unused for the minifier to drop.
 * @param {string} glue
 */
function reusable(glue) {
  const body = glue.match(/\.toString\(\);\s*}([^]*)return Object\.assign\(__wbg_init/)?.[1];
  // Its other way to pass a string copies a letter at a time, which is slow for a large file.
  const encodesWhole = "if (realloc === undefined)";
  if (!body?.includes(encodesWhole))
    throw Error("wasm-bindgen's output has changed shape: update scripts/lib/wasm.mjs");
  return `const exports = {};${body.replace(encodesWhole, "if (true)")}
    return WebAssembly.instantiate(module, __wbg_get_imports()).then((made) => (__wbg_finalize_init(made), exports));`;
}
