// Writes the TypeScript declarations of the elements, from the games' own declarations.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @import { Declaration } from "../../www/types" */

/**
 * @param {string} root the checkout
 * @param {Declaration[]} games
 */
export function elementTypes(root, games) {
  const parts = games.map(({ id, actions }) => {
    const name = id[0].toUpperCase() + id.slice(1);
    const file = join(root, "src/games", id, "state.d.ts");
    const state = existsSync(file)
      ? readFileSync(file, "utf8")
      : `export type ${name}State = Record<string, unknown>;\n`;
    const names = actions.map((action) => JSON.stringify(action.name)).join(" | ") || "never";
    return `${state}
export type ${name}Element = ArcadeElement<${name}State, ${names}>;

declare global {
  interface HTMLElementTagNameMap {
    "arcade-${id}": ${name}Element;
  }
}
`;
  });
  return [readFileSync(join(root, "www/element.d.ts"), "utf8"), ...parts].join("\n");
}
