// Turns a script's packed wasm into instances: compiled once, instantiated for each element.

/** @import { Core, Manifest } from "../types" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

const PAGE_BYTES = 65536;

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {Manifest} manifest */
async function compile({ unpacker, wasm, size }) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(unpacker)));
  const memory = /** @type {WebAssembly.Memory} */ (exports["memory"]);
  const input = memory.grow(Math.ceil((2 * size) / PAGE_BYTES)) * PAGE_BYTES;
  const output = input + size;
  new Uint8Array(memory.buffer).set(bytesOf(wasm), input);
  /** @type {Function} */ (exports["unpack"])(input, output, size);
  return WebAssembly.compile(new Uint8Array(memory.buffer, output, size));
}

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
