// Joins the shell, wasm-bindgen's glue and a game's wasm into one classic script.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "@swc/core";
import { build, transform } from "esbuild";
import { listingOf } from "./listing.mjs";
import { browserFloor, ROOT } from "./project.mjs";
import { readPackage } from "./wasm.mjs";

/** @import { BuildOptions, Plugin } from "esbuild" */
/** @import { Core, Declaration } from "../../www/types" */
/** @import { Compiled } from "./wasm.mjs" */

/** @satisfies {BuildOptions} esbuild's output is ASCII, so a page in any encoding reads it alike */
export const MINIFIED = { minify: true, target: browserFloor(), legalComments: "none" };

/** Those of the shell's parts that Cargo.toml may leave out of a game. */
const OPTIONAL_PARTS = [
  "bar-charts",
  "line-charts",
  "row-forms",
  "inset",
  "flags",
  "xml",
  "autostart",
  "steering",
  "own-frame",
];

/**
 * The `HAS_` constants that the shell's modules read.
 * @param {Record<string, boolean>} parts whether each is included
 */
export function constantsFor(parts) {
  const nameOf = (/** @type {string} */ part) => `HAS_${part.toUpperCase().replace("-", "_")}`;
  return Object.fromEntries(Object.entries(parts).map(([part, isUsed]) => [nameOf(part), String(isUsed)]));
}

/** @type {Plugin} gives a style sheet to the script as minified text */
const cssAsText = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { ...MINIFIED, loader: "css" });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/**
 * wasm-bindgen's module holds one instance in its variables. Inside a function it holds a new one for each call,
 * which is linked as a bundler would link it.
 * @param {string} glue
 * @returns {string} the body of a function that takes a compiled `module` and resolves to a `Core`
 */
function wrapGlue(glue) {
  const names = [...glue.matchAll(/^export function (\w+)/gm)].map(([, name]) => name);
  return `${glue.replace(/^export /gm, "")}
    const core = { ${names.join(", ")} };
    return WebAssembly.instantiate(module, { "./core_bg.js": core }).then(({ exports }) => {
      core.__wbg_set_wasm(exports);
      exports.__wbindgen_start();
      return core;
    });`;
}

/**
 * Runs a game's wasm, to ask what it declares.
 * @param {Compiled} game
 * @returns {Promise<Declaration>}
 */
export async function declarationOf({ glue, wasm }) {
  /** @type {Core} */
  const core = await new Function("module", wrapGlue(glue))(await WebAssembly.compile(new Uint8Array(wasm)));
  return core.declaration();
}

/**
 * @param {Compiled} game
 * @param {Declaration} declaration
 */
export async function gameScript({ id, glue, deflated }, declaration) {
  const { title, aspect, shapedBy, options } = listingOf(declaration);
  const switches = declaration.options.filter(({ kind }) => kind.type === "toggle");
  const toggles = Object.fromEntries(switches.map((setting) => [setting.name, setting.default === "on"]));
  const known = { id, title, aspect, shapedBy, toggles, options };
  const shell = await shellFor(declaration);
  // The wasm is put in afterwards, as the minifier picks its names by the letters that it sees.
  const generated = await shrink(
    `run({ ...${JSON.stringify(known)}, glue(module) { ${wrapGlue(glue)} }, wasm: WASM })`,
  );
  const manifest = generated.slice("run".length).replace("WASM", `"${deflated.toString("base64")}"`);
  return `/* Pocket Arcade: ${title}. MIT OR Apache-2.0 */\n(manifest=>{${shell}})${manifest}\n`;
}

/**
 * The shell, without the parts that this game has no use for. It reads a variable called `manifest`.
 * @param {Declaration} declaration
 */
async function shellFor({ id, isPlayed, takesBots, daily, examples, zooms }) {
  const without = readPackage().without[id] ?? [];
  const parts = {
    ...Object.fromEntries(OPTIONAL_PARTS.map((part) => [part, !without.includes(part)])),
    bots: takesBots,
    daily: !!daily,
    editing: !isPlayed,
    editor: examples.length > 0,
    zoom: zooms,
  };
  const { outputFiles } = await build({
    ...MINIFIED,
    bundle: true,
    entryPoints: [join(ROOT, "www/shell/main.js")],
    define: constantsFor(parts),
    plugins: [cssAsText],
    write: false,
  });
  return shrink(outputFiles[0].text);
}

/**
 * After esbuild, this minifier takes off another 4%.
 * @param {string} script
 */
async function shrink(script) {
  const compress = { passes: 4, sequences: false };
  const { code } = await minify(script, { ecma: 2022, compress, format: { asciiOnly: true } });
  return code;
}
