// Writes each game's script and page, the menu, the essay and the npm package's files. Trunk runs it after each change.
//
// Alone, for a fast edit loop: node scripts/bundle.mjs [--quick | --shell] [--out FOLDER] [GAME...]
//   --quick  compiles without the slow optimisations
//   --shell  compiles nothing: it puts www/ around the wasm that was last compiled
// Those two leave the type declarations and the package's files as they are.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { writeBoundary } from "./lib/declarations.mjs";
import { listingOf } from "./lib/listing.mjs";
import { writePackage } from "./lib/package.mjs";
import { IS_RELEASE, readSource, registeredGames, ROOT } from "./lib/project.mjs";
import { constantsFor, declarationOf, gameScript, MINIFIED } from "./lib/script.mjs";
import { writeSite } from "./lib/site.mjs";
import { compileGames, lastCompiled } from "./lib/wasm.mjs";

/** @import { Declaration } from "../www/types" */
/** @import { Compiled } from "./lib/wasm.mjs" */

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean", default: false },
    shell: { type: "boolean", default: false },
    out: { type: "string" },
  },
});
const ids = positionals.length ? positionals : registeredGames();
const out = resolve(ROOT, flags.out ?? process.env.TRUNK_STAGING_DIR ?? "dist");
const www = (/** @type {string} */ name) => join(ROOT, "www", name);

/** @param {Compiled} game */
async function writeGame(game) {
  const declaration = await declarationOf(game);
  const page = readSource("www/game.html").replaceAll("GAME_TITLE", declaration.title).replaceAll("game_id", game.id);
  writeFileSync(join(out, `${game.id}.html`), page);
  writeFileSync(join(out, `${game.id}.js`), await gameScript(game, declaration));
  return declaration;
}

/** @param {Declaration[]} declarations */
async function writeMenu(declarations) {
  await build({
    ...MINIFIED,
    bundle: true,
    entryPoints: { menu: www("menu/main.js"), style: www("menu/menu.css") },
    define: {
      CATALOGUE: JSON.stringify(declarations.map(listingOf)),
      IS_RELEASE: String(IS_RELEASE),
      ...constantsFor({ xml: false, "own-frame": true }),
    },
    outdir: out,
  });
  // Under Trunk the page is Trunk's own copy, which has the reload script.
  if (!process.env.TRUNK_STAGING_DIR) copyFileSync(www("index.html"), join(out, "index.html"));
}

async function writeEssay() {
  const outdir = join(out, "essay");
  // The essay shows its own functions to the reader, so they keep their names and their lines.
  await build({
    ...MINIFIED,
    minify: false,
    bundle: true,
    entryPoints: { essay: www("essay/main.js") },
    loader: { ".css": "text" },
    outdir,
  });
  await build({ ...MINIFIED, bundle: true, entryPoints: [www("essay/essay.css")], outdir });
  copyFileSync(www("essay/index.html"), join(outdir, "index.html"));
}

mkdirSync(out, { recursive: true });
const games = await (flags.shell ? lastCompiled(ids) : compileGames(ids, flags));
const declarations = await Promise.all(games.map(writeGame));
await writeMenu(declarations);
await writeEssay();
await writeSite(out, ids);
// A quick build links only the parts of the crate whose code it calls, so some types are missing from it.
if (!flags.quick && !flags.shell) {
  writeBoundary(games[0]);
  writePackage(out, games, declarations);
}
