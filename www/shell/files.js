// Files and the clipboard: text in and text out.

import { h } from "./dom.js";

/**
 * Collects a stream, and gives up as soon as it passes the limit.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} maxBytes
 */
async function collect(stream, maxBytes) {
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0, chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
    if ((size += chunk.length) > maxBytes) {
      reader.cancel();
      throw Error(`The file is larger than the limit of ${maxBytes.toLocaleString("en")} bytes`);
    }
  }
  return new Blob(chunks);
}

/**
 * Reads a file or a download, gzipped or not.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} maxBytes
 * @returns {Promise<string>}
 */
export async function readText(stream, maxBytes) {
  let blob = await collect(stream, maxBytes);
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  if (first === 0x1f && second === 0x8b) {
    blob = await collect(blob.stream().pipeThrough(new DecompressionStream("gzip")), maxBytes).catch((error) => {
      throw error instanceof TypeError ? Error("The gzip file is damaged or cut off") : error;
    });
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}

/**
 * @param {string} url
 * @param {number} maxBytes
 * @param {AbortSignal} signal
 */
export async function fetchText(url, maxBytes, signal) {
  const failure = (/** @type {string} */ advice) => Error(`Can't load src "${url}": ${advice}`);
  const response = await fetch(url, { signal }).catch(() => {
    throw failure(
      location.protocol === "file:"
        ? "a page opened from a file may not fetch. Use the data attribute, or a web server"
        : "check the address, its CORS headers and the page's connect-src, or use the data attribute",
    );
  });
  if (!response.ok) throw failure(`the server answered ${response.status}. Check the address`);
  return response.body ? readText(response.body, maxBytes) : "";
}

/** @param {(file: File) => unknown} use */
export function pickFile(use) {
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", onchange: () => picker.files?.[0] && use(picker.files[0]) });
  picker.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the clipboard took it
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
