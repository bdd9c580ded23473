// Compiles games to wasm, and runs wasm-bindgen and wasm-opt on those that changed.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { deflateRawSync } from "node:zlib";
import zopfli from "@gfx/zopfli";

const run = promisify(execFile);
const TARGET = "wasm32-unknown-unknown";
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];
const BINDGEN = ["--target", "no-modules", "--no-typescript", "--remove-name-section", "--remove-producers-section"];

/** @typedef {{ glue: string, wasm: Buffer, deflated: Buffer }} Compiled */

/**
 * @param {string} root the checkout
 * @param {string[]} ids
 * @param {boolean} quick skip the slow optimisations
 * @returns {Promise<Compiled[]>}
 */
export async function compileGames(root, ids, quick) {
  const profile = quick ? "quick" : "web";
  const build = ["build", "--target", TARGET, "--profile", profile, "--no-default-features", "--features", "web"];
  // Panic locations would otherwise carry the builder's home folder into every script.
  const remap = JSON.stringify([`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`]);
  const config = ["--config", `target.${TARGET}.rustflags=${remap}`];
  execFileSync("cargo", [...build, ...config, ...ids.flatMap((id) => ["--bin", id])], { cwd: root, stdio: "inherit" });
  const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", TARGET, profile);
  return Promise.all(ids.map((id) => finish(folder, id, quick)));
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
  const [glue, wasm, deflated, stamp] = [`${id}.js`, `${id}_bg.wasm`, "deflated", "stamp"].map((name) =>
    join(out, name),
  );
  const recipe = readFileSync(new URL(import.meta.url));
  const digest = createHash("sha256").update(readFileSync(source)).update(recipe).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    mkdirSync(out, { recursive: true });
    await run("wasm-bindgen", [...BINDGEN, "--out-dir", out, source]);
    if (!quick) await run("wasm-opt", ["-Os", ...FEATURES.map((name) => `--enable-${name}`), wasm, "-o", wasm]);
    const bytes = readFileSync(wasm);
    writeFileSync(deflated, quick ? deflateRawSync(bytes) : await zopfli.deflateAsync(bytes, { numiterations: 3 }));
    writeFileSync(stamp, digest);
  }
  return { glue: readFileSync(glue, "utf8"), wasm: readFileSync(wasm), deflated: readFileSync(deflated) };
}
