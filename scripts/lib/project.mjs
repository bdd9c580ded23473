// What the build reads from the checkout.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} path from the top of the checkout */
export const readSource = (path) => readFileSync(join(ROOT, path), "utf8");

/** The games that src/games/mod.rs lists, in the menu's order. */
export const registeredGames = () =>
  [...readSource("src/games/mod.rs").matchAll(/&(\w+)::LISTING/g)].map(([, id]) => id);

/**
 * The oldest browsers that we support, as esbuild names them: "safari >= 16.4" in package.json is "safari16.4".
 * @returns {string[]}
 */
export function browserFloor() {
  const { browserslist } = JSON.parse(readSource("package.json"));
  return browserslist.map((/** @type {string} */ query) => query.replace(" >= ", ""));
}

/** False under the development server. */
export const IS_RELEASE = process.env.TRUNK_PROFILE !== "debug";
