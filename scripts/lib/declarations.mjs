// TypeScript declarations. tsify derives them from the Rust types, and wasm-bindgen gathers them in one file.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { readSource, ROOT } from "./project.mjs";

/** @import { Declaration } from "../../www/types" */
/** @import { Compiled } from "./wasm.mjs" */
/** @typedef {ts.InterfaceDeclaration | ts.TypeAliasDeclaration} NamedType */

/** Names that an earlier release published, and what they are called now. */
const FORMER_NAMES = { GameState: "SnakeState" };

/**
 * Writes the shell's view of Rust: the exports and all that crosses. That is the engine's, so any game's will do.
 * @param {Compiled} game
 */
export function writeBoundary({ types }) {
  mkdirSync(join(ROOT, "generated"), { recursive: true });
  writeFileSync(join(ROOT, "generated/core.d.ts"), types);
}

/**
 * @param {string} source
 * @returns {NamedType[]}
 */
function typesIn(source) {
  const { statements } = ts.createSourceFile("types.d.ts", source, ts.ScriptTarget.Latest, true);
  return statements.filter((node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node));
}

/**
 * @param {ts.Node} node
 * @returns {string[]} the types that it names, at any depth
 */
function namesIn(node) {
  const inner = node.getChildren().flatMap(namesIn);
  if (ts.isTypeReferenceNode(node)) return [node.typeName.getText(), ...inner];
  if (ts.isExpressionWithTypeArguments(node)) return [node.expression.getText(), ...inner];
  return inner;
}

/**
 * The declarations of some types, and of all that they lead to.
 * @param {string[]} roots
 * @param {NamedType[]} known
 */
function reachedFrom(roots, known) {
  const names = new Set(roots);
  const texts = [];
  // A set's loop also visits what is added on the way.
  for (const name of names) {
    const found = known.filter((type) => type.name.text === name);
    const meanings = new Set(found.map((type) => type.getFullText().trim()));
    if (meanings.size > 1) throw Error(`Two Rust types that derive Tsify are both named ${name}`);
    if (!meanings.size && roots.includes(name)) throw Error(`No Rust type named ${name} derives Tsify`);
    texts.push(...meanings);
    for (const next of found.flatMap(namesIn)) names.add(next);
  }
  return texts;
}

/** @param {string} id */
const capitalised = (id) => id[0].toUpperCase() + id.slice(1);

/** @param {Declaration} declaration */
function elementType({ id, actions }) {
  const name = capitalised(id);
  const actionNames = actions.map((action) => JSON.stringify(action.name)).join(" | ") || "never";
  return `export type ${name}Element = ArcadeElement<${name}State, ${actionNames}>;

declare global {
  interface HTMLElementTagNameMap {
    "arcade-${id}": ${name}Element;
  }
}`;
}

/**
 * The published types of the elements, their events and their `state`.
 * @param {Compiled[]} games
 * @param {Declaration[]} declarations
 */
export function elementTypes(games, declarations) {
  const states = ["CommonState", ...games.map(({ id }) => `${capitalised(id)}State`)];
  const known = games.flatMap(({ types }) => typesIn(types));
  const aliases = Object.entries(FORMER_NAMES)
    .filter(([, name]) => states.includes(name))
    .map(([former, name]) => `/** @deprecated Use \`${name}\`. */\nexport type ${former} = ${name};`);
  // What it imports is written out in full below.
  const common = readSource("www/element.d.ts").replace(/^import .*\n+/gm, "");
  return `${[common.trim(), ...reachedFrom(states, known), ...aliases, ...declarations.map(elementType)].join("\n\n")}\n`;
}
