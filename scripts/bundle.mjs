// Trunk's post-build hook: writes each game's script and page, the menu's script, and the type declarations.
// Alone, for a fast edit loop: node scripts/bundle.mjs [--quick | --shell] [--out FOLDER] [GAME...]

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { elementTypes } from "./lib/declarations.mjs";
import { internalNames } from "./lib/names.mjs";
import { compileGames, lastCompiled } from "./lib/wasm.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean", default: false },
    shell: { type: "boolean", default: false },
    out: { type: "string" },
  },
});
const out = resolve(root, values.out ?? process.env.TRUNK_STAGING_DIR ?? "dist");
const www = (/** @type {string} */ name) => join(root, "www", name);
const registered = [...readFileSync(join(root, "src/games/mod.rs"), "utf8").matchAll(/&(\w+)::ABOUT/g)];
const ids = positionals.length ? positionals : registered.map(([, id]) => id);

/** @type {import("esbuild").BuildOptions} */
const BUNDLE = { bundle: true, minify: true, target: "es2022", legalComments: "none" };

/** @type {import("esbuild").Plugin} gives a style sheet to the script as minified text */
const cssAsText = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};

/**
 * @param {string} id
 * @param {import("./lib/wasm.mjs").Compiled} compiled
 * @param {Buffer} unpacker
 * @returns {Promise<import("../www/types").Declaration>}
 */
async function writeGame(id, { glue, wasm, packed }, unpacker) {
  const core = await new Function("module", glue)(new WebAssembly.Module(wasm));
  const about = JSON.parse(core.declaration());
  const { title, aspect, options } = about;
  const shapedBy = options.find((setting) => setting.shapesBox)?.name;
  const manifest = { id, title, aspect, shapedBy, options: options.map(({ name }) => name), size: wasm.length };
  const contents = `import { define } from "./shell/element.js";
    define({ ...${JSON.stringify(manifest)}, glue(module) { ${glue} },
      unpacker: "${unpacker.toString("base64")}", wasm: "${packed.toString("base64")}" });`;
  const stdin = { contents, resolveDir: www("") };
  const [{ text }] = (await build({ ...BUNDLE, stdin, plugins: [cssAsText], write: false })).outputFiles;
  // ASCII, so that a page in any encoding reads the script alike.
  const format = { ascii_only: true, preamble: `/* Pocket Arcade: ${title}. MIT OR Apache-2.0 */` };
  const shrink = {
    ecma: 2020,
    compress: { passes: 2 },
    mangle: { properties: { regex: internalNames(root) } },
    format,
  };
  const { code } = values.quick || values.shell ? { code: text } : await minify(text, shrink);
  writeFileSync(join(out, `${id}.js`), code);
  const page = readFileSync(www("game.html"), "utf8");
  writeFileSync(join(out, `${id}.html`), page.replaceAll("GAME_TITLE", title).replaceAll("game_id", id));
  return about;
}

mkdirSync(out, { recursive: true });
const compiled = await (values.shell ? lastCompiled(root, ids) : compileGames(root, ids, values.quick));
const games = await Promise.all(ids.map((id, index) => writeGame(id, compiled.games[index], compiled.unpacker)));

const catalogue = games.map(({ id, title, tagline, daily, preview, options }) => {
  return { id, title, tagline, daily, preview, options: options.map(({ name }) => name) };
});
const entryPoints = { menu: www("menu/main.js"), style: www("menu/menu.css") };
await build({ ...BUNDLE, entryPoints, define: { CATALOGUE: JSON.stringify(catalogue) }, outdir: out });
copyFileSync(www("icon.svg"), join(out, "icon.svg"));
// Under Trunk the page is Trunk's own copy, which has the reload script.
if (!process.env.TRUNK_STAGING_DIR) copyFileSync(www("index.html"), join(out, "index.html"));
writeFileSync(join(out, "elements.d.ts"), elementTypes(root, games));
