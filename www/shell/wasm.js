// Turns a script's packed wasm into instances: compiled once, instantiated for each element.

/** @import { Core, Manifest } from "../types" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {string} packed */
async function compile(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const inflater = new DecompressionStream("deflate-raw");
  const writer = inflater.writable.getWriter();
  writer.write(bytes);
  writer.close();
  return WebAssembly.compile(await new Response(inflater.readable).arrayBuffer());
}

/**
 * @param {Manifest} manifest
 * @returns {Promise<Core>}
 */
export async function instantiate(manifest) {
  const module = await (compiled ??= compile(manifest.wasm)).catch((error) => {
    throw Error(
      /CSP|security policy|unsafe-eval/i.test(error)
        ? "This page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src"
        : "This game needs WebAssembly with SIMD. Turn WebAssembly on, or use a newer browser",
    );
  });
  const core = manifest.glue();
  await core({ module_or_path: module }).catch(() => {
    throw Error("The browser has no memory left for this game. Put fewer games on the page");
  });
  return core;
}
