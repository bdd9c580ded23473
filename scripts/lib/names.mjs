// Finds the property names that the minifier may shorten.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What crosses into the wasm, the page or storage is spelled out in one of these. */
const CONTRACTS = ["www/types.d.ts", "www/element.d.ts"];
const MEMBER = /^ {2}(?:async |get )?(\w+)(?:\(.*\{$| = |;)|\bthis\.(\w+) = /gm;

/**
 * @param {string} root
 * @returns {RegExp} matches the members of the shell's classes that no contract names
 */
export function internalNames(root) {
  const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");
  const sources = readdirSync(join(root, "www/shell")).map((name) => read(`www/shell/${name}`));
  // A key of an object literal may become an attribute's name.
  const keys = sources.flatMap((source) => source.match(/\w+(?=:)/g) ?? []);
  const named = new Set([...keys, ...CONTRACTS.flatMap((path) => read(path).match(/\w+/g))]);
  const members = sources
    .flatMap((source) => source.match(/^export class [^]*?^\}/gm) ?? [])
    .flatMap((body) => [...body.matchAll(MEMBER)].map((match) => match[1] ?? match[2]));
  return RegExp(`^(${members.filter((name) => !named.has(name)).join("|")})$`);
}
