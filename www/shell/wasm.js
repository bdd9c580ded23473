// Turns a script's packed wasm into instances: compiled once, instantiated for each element.

import { unpack } from "./lzma.js";

/** @import { Core, Manifest } from "../types" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {Manifest} manifest */
const compile = async ({ wasm, size }) => WebAssembly.compile(unpack(atob(wasm), size));

/**
 * @param {Manifest} manifest
 * @returns {Promise<Core>}
 */
export async function instantiate(manifest) {
  const module = await (compiled ??= compile(manifest)).catch((error) => {
    throw Error(
      /CSP|security policy|unsafe-eval/i.test(error)
        ? "This page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src"
        : "This game needs WebAssembly with SIMD. Turn WebAssembly on, or use a newer browser",
    );
  });
  return manifest.glue(module).catch(() => {
    throw Error("The browser has no memory left for this game. Put fewer games on the page");
  });
}
