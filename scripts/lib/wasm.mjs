// Compiles games to wasm, then binds, shrinks and deflates those that changed.

import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { deflateSync } from "node:zlib";
import { IS_RELEASE, ROOT } from "./project.mjs";

const run = promisify(execFile);
const TARGET = "wasm32-unknown-unknown";
const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
/** Panics name source files, and a published script should not tell where its builder keeps them. */
const HIDE_PATHS = JSON.stringify([`--remap-path-prefix=${join(CARGO_HOME, "registry", "src")}=crates`]);
const FOR_THE_WEB = [
  `--target=${TARGET}`,
  `--config=target.${TARGET}.rustflags=${HIDE_PATHS}`,
  "--no-default-features",
  "--features=web",
];
/** Cargo.toml says what each is for. */
const PROFILES = { quick: "quick", small: "web", fast: "web-fast" };
/**
 * For a game's bin. The linker optimises the whole once more; LLVM leaves out two steps that only lengthen wasm; and a
 * stack below a megabyte lets every address of the data after it fit three bytes.
 */
const FOR_SIZE = [
  "-Clinker-plugin-lto",
  "-Cllvm-args=-enable-load-pre=false",
  "-Clink-arg=-mllvm=-enable-load-pre=false",
  "-Clink-arg=-mllvm=-disable-lsr",
  "-Clink-arg=-zstack-size=786432",
];
/** For a game that is built for speed: enough to inline its inner loops, and half of what opt-level "s" would. */
const LESS_INLINING = ["-Cllvm-args=-inline-threshold=25", "-Clink-arg=-mllvm=-inline-threshold=25"];
/** What rustc may use for this target. Every browser that we support has these. */
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];
/** The lowest addresses are the far end of the stack, and the memory is the module's own, so it starts as zeros. */
const MEMORY = ["--low-memory-unused", "--zero-filled-memory"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];
/** Binaryen's recipe for its smallest output: optimise, rebuild the control flow, and optimise again. */
const PASSES = ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"];
/** These take out repeats that deflate packs into less. */
const SKIPPED = ["local-cse", "merge-similar-functions", "code-folding"].flatMap((pass) => ["--skip-pass", pass]);
const WASM_OPT = [
  ...SKIPPED,
  ...PASSES,
  "--generate-global-effects",
  "--gufa",
  ...PASSES,
  ...MEMORY,
  ...STRIP,
  ...FEATURES.map((name) => `--enable-${name}`),
];

/**
 * @typedef {object} Compiled
 * @property {string} id
 * @property {Buffer} wasm
 * @property {Buffer} deflated
 * @property {string} glue wasm-bindgen's JavaScript module, which a bundler is to link with the wasm
 * @property {string} types its TypeScript declarations
 */

/** @param {string[]} args */
function cargo(...args) {
  const { status, stdout, error } = spawnSync("cargo", args, {
    cwd: ROOT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (error) throw error;
  // Cargo has said why, and a stack trace would bury that.
  if (status !== 0) process.exit(1);
  return stdout;
}

/** @type {string | undefined} */
let metadata;

export function readPackage() {
  metadata ??= cargo("metadata", "--no-deps", "--format-version", "1");
  const { packages, target_directory } = JSON.parse(metadata);
  return {
    /** @type {string[]} */
    forSpeed: packages[0].metadata.web["for-speed"],
    /** @type {Record<string, string[]>} */
    without: packages[0].metadata.web.without,
    /** @type {Record<string, Record<string, string>>} */
    opensOn: packages[0].metadata.web["opens-on"],
    /** @type {(profile: string, id: string) => string} */
    linkedFile: (profile, id) => join(target_directory, TARGET, profile, `${id}.wasm`),
  };
}

/**
 * @param {string[]} ids
 * @param {{ quick: boolean }} options `quick` skips the slow optimisations, and keeps functions' names
 */
export function compileGames(ids, { quick }) {
  const { forSpeed, linkedFile } = readPackage();
  /** @param {string} id */
  function profileOf(id) {
    if (quick) return PROFILES.quick;
    return forSpeed.includes(id) ? PROFILES.fast : PROFILES.small;
  }
  const forDebugging = quick || !IS_RELEASE ? ["--cfg=panic_messages"] : [];
  for (const id of ids) {
    const flags = [
      ...forDebugging,
      ...(quick ? [] : FOR_SIZE),
      ...(profileOf(id) === PROFILES.fast ? LESS_INLINING : []),
    ];
    cargo("rustc", ...FOR_THE_WEB, "--profile", profileOf(id), "--bin", id, "--", ...flags);
  }
  return Promise.all(ids.map((id) => bind(id, linkedFile(profileOf(id), id), profileOf(id))));
}

/**
 * The games as cargo last compiled them, in whichever profile.
 * @param {string[]} ids
 */
export function lastCompiled(ids) {
  const { linkedFile } = readPackage();
  return Promise.all(
    ids.map((id) => {
      const modified = (/** @type {string} */ profile) => statSync(linkedFile(profile, id)).mtimeMs;
      const built = Object.values(PROFILES).filter((profile) => existsSync(linkedFile(profile, id)));
      const [newest] = built.sort((a, b) => modified(b) - modified(a));
      if (!newest) throw Error(`${id} has not been compiled yet: build it once without --shell`);
      return bind(id, linkedFile(newest, id), newest);
    }),
  );
}

/**
 * @param {string} id
 * @param {string} linked the file that cargo wrote
 * @param {string} profile
 * @returns {Promise<Compiled>}
 */
async function bind(id, linked, profile) {
  const folder = join(linked, "../bound", id);
  const wasm = join(folder, "core_bg.wasm");
  const deflated = join(folder, "core_bg.deflated");
  const stamp = join(folder, "stamp");
  // This file is the recipe, so a change to it binds every game again.
  const recipe = readFileSync(new URL(import.meta.url));
  const digest = createHash("sha256").update(readFileSync(linked)).update(recipe).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    const names = ["--out-dir", folder, "--out-name", "core"];
    await run("wasm-bindgen", ["--target", "bundler", ...names, linked]);
    if (profile === PROFILES.quick) {
      writeFileSync(deflated, deflateSync(readFileSync(wasm)));
    } else {
      await run("wasm-opt", [...WASM_OPT, wasm, "-o", wasm]);
      // Zopfli writes the same format as zlib, 5% smaller, in a few seconds.
      const { default: zopfli } = await import("@gfx/zopfli");
      writeFileSync(deflated, await zopfli.zlibAsync(readFileSync(wasm), { numiterations: 40, blocksplittingmax: 0 }));
    }
    writeFileSync(stamp, digest);
  }
  return {
    id,
    wasm: readFileSync(wasm),
    deflated: readFileSync(deflated),
    glue: readFileSync(join(folder, "core_bg.js"), "utf8"),
    types: readFileSync(join(folder, "core.d.ts"), "utf8"),
  };
}
