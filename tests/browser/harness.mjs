// What browser tests and benchmarks share: a server on loopback, Chromium, and a game on a page.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { manualClock } from "./probes.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The built site under test. `ARCADE_DIST` names another, such as that of a past release. */
export const DIST = resolve(ROOT, process.env.ARCADE_DIST ?? "dist");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
/** Playwright's context options for a phone. */
export const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw Error(`${names[0]} is not on PATH`);
  return found;
}

/** Serves a folder on loopback. `files` maps further paths to a body, or to `{ body, headers }`. */
export async function serve(folder = DIST, prefix = "/") {
  const files = new Map();
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const onDisk = join(folder, path.slice(prefix.length));
    const isFile = path.startsWith(prefix) && statSync(onDisk, { throwIfNoEntry: false })?.isFile();
    const file = files.get(path) ?? (isFile ? readFileSync(onDisk) : undefined);
    if (file === undefined) return response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", ...file.headers });
    response.end(file.body ?? file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, files, close };
}

export const html = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <meta name="color-scheme" content="light dark"><title>A post</title><body>${body}</body></html>`;

export function tag(id, attributes = {}) {
  const escape = (value) => String(value).replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return `<arcade-${id}${written.join("")}></arcade-${id}>`;
}

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"];
const findChromium = () => process.env.CHROMIUM ?? findProgram(...CHROMIUMS);
/** The same engine without the browser's own interface, which costs a second of processor time for each window. */
export const findLightChromium = () => process.env.CHROMIUM ?? findProgram("chromium-headless-shell", ...CHROMIUMS);

/** Starts Chromium and a server for dist/. Call `close` at the end. */
export async function startArcade(args = [], executablePath = findChromium()) {
  const site = await serve();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
  let posts = 0;

  /**
   * A page in a context of its own. `init` runs before its scripts. With `manual`, frames and timers run only when the
   * test calls `advance`. Other options are Playwright's.
   */
  async function visit(url, { init, manual, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 900, height: 720 }, ...options });
    if (manual) await context.addInitScript(manualClock);
    if (init) await context.addInitScript(init);
    const page = await context.newPage();
    page.errors = [];
    page.on("pageerror", (error) => page.errors.push(error.message));
    await page.goto(new URL(url, site.url).href);
    return page;
  }

  /** Serves some HTML beside the games' scripts, and visits it. */
  function post(body, { headers, ...options } = {}) {
    const path = `/post-${posts++}.html`;
    site.files.set(path, { body: html(body), headers });
    return visit(path, options);
  }

  /** One game in a column 720 px wide, once it is ready. */
  async function open(id, attributes = {}, options = {}) {
    const body = `<script src="${id}.js"></script><main style="max-width:720px;margin:auto">${tag(id, attributes)}</main>`;
    return Game.find(await post(body, options), `arcade-${id}`);
  }

  /** Closes every page, as between two tests. */
  const reset = () => Promise.all(browser.contexts().map((context) => context.close()));
  const close = () => browser.close().finally(site.close);
  return { site, browser, visit, post, open, reset, close };
}

/** Runs that much of the frames and timers of a page, or a frame, that was opened with `manual`. */
export const advance = (page, milliseconds, hertz = 60) =>
  page.evaluate(([milliseconds, hertz]) => window.clock.advance(milliseconds, hertz), [milliseconds, hertz]);

/** Asks until the answer is truthy, and gives it. Unlike `waitForFunction`, it needs no timer of the page's. */
export async function eventually(ask, timeout = 30_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw Error(`Still not so after ${timeout} ms: ${ask}`);
    await sleep(10);
  }
}

/** Clicks a control that asks for a file, and gives it `{ name, text }`, where the text may be a Buffer. */
export async function chooseFile(control, { name, text }) {
  const [chooser] = await Promise.all([control.page().waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
}

/** Clicks a control that saves a file, and gives that file's `{ name, text }`. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** A game's element on a page. */
export class Game {
  static async find(page, selector) {
    const game = Object.assign(new Game(), { page, element: page.locator(selector).first() });
    game.canvas = game.element.locator(".field canvas");
    await game.element.evaluate((element) => customElements.whenDefined(element.localName).then(() => element.ready));
    return game;
  }

  state() {
    return this.element.evaluate((element) => element.state);
  }

  /** Calls a method of the element, and waits for its result. */
  call(method, ...args) {
    return this.element.evaluate((element, [method, args]) => element[method](...args), [method, args]);
  }

  /** Waits until `test(state, arg)` holds, and gives that state. It moves no manual clock. */
  async until(test, arg, timeout) {
    let state;
    try {
      await eventually(async () => test((state = await this.state()), arg), timeout);
    } catch (cause) {
      throw Error(`Never ${test}. The last state: ${JSON.stringify(state)?.slice(0, 400)}`, { cause });
    }
    return state;
  }

  /** With `manual`: runs that much of the page's frames and timers, and gives the state. */
  advance(milliseconds, hertz = 60) {
    return this.element.evaluate(
      (element, [milliseconds, hertz]) => window.clock.advance(milliseconds, hertz).then(() => element.state),
      [milliseconds, hertz],
    );
  }

  /** With `manual`: runs that many frames at 60 Hz. The first after a rest only starts the game's clock. */
  frames(count = 1) {
    return this.advance((count * 1000) / 60);
  }

  /** With `manual`: runs frames, `stride` at a time, until `test(state)` holds, and gives that state. */
  async runUntil(test, { stride = 6, most = 36_000 } = {}) {
    let state = await this.state();
    for (let frames = 0; !test(state); frames += stride) {
      if (frames >= most) throw Error(`Not ${test} within ${most} frames: ${JSON.stringify(state).slice(0, 400)}`);
      state = await this.frames(stride);
    }
    return state;
  }

  /** With `manual`: holds a real key down for that many frames. */
  async hold(key, frames) {
    await this.page.keyboard.down(key);
    await this.frames(frames);
    await this.page.keyboard.up(key);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** Presses the start card's button, or that of the opening pictures. */
  start() {
    return this.element.locator(":is(.start, .choices) .primary").click();
  }

  /** As `start`, and then the key for straight on, which a snake that waits needs. */
  async setOff() {
    await this.start();
    await this.page.keyboard.press("ArrowRight");
  }

  /** Chooses an item of the game's menu. */
  async choose(name) {
    await this.button("Menu").click();
    await this.element.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  }

  /** The canvas: its size, its RGBA bytes, and `at(x, y)` for one pixel's `[r, g, b]`, after one more frame. */
  async pixels() {
    const { width, height, packed } = await this.canvas.evaluate(async (canvas) => {
      await (window.clock ? window.clock.advance(1000 / 60) : new Promise(requestAnimationFrame));
      const { width, height, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let text = "";
      for (let at = 0; at < data.length; at += 8192) text += String.fromCharCode(...data.subarray(at, at + 8192));
      return { width, height, packed: btoa(text) };
    });
    const data = Buffer.from(packed, "base64");
    const at = (x, y) => [...data.subarray((Math.floor(y) * width + Math.floor(x)) * 4).subarray(0, 3)];
    return { width, height, data, at };
  }

  /** Where the centre of a canvas pixel is on the page, for the mouse or a finger. */
  async spot(x, y) {
    const box = await this.canvas.boundingBox();
    const [width, height] = await this.canvas.evaluate((canvas) => [canvas.width, canvas.height]);
    return { x: box.x + ((x + 0.5) * box.width) / width, y: box.y + ((y + 0.5) * box.height) / height };
  }

  /** Real touches: each finger goes in a line through `[from, to]`, which are `{ x, y }` on the page. */
  async touch(...fingers) {
    const session = await this.page.context().newCDPSession(this.page);
    const points = (part) =>
      fingers.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points(0) });
    for (let step = 1; step <= 8; step++)
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: points(step / 8) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** Puts one real finger down at `{ x, y }` on the page. The result can `move(to)` and must `lift()`. */
  async finger(at) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", at);
    return { move: (to) => send("touchMove", to), lift: () => send("touchEnd").then(() => session.detach()) };
  }

  /** Saves a picture as test-results/NAME.png. */
  shot(name) {
    mkdirSync(join(ROOT, "test-results"), { recursive: true });
    return this.element.screenshot({ path: join(ROOT, "test-results", `${name}.png`), animations: "allow" });
  }
}

/** The games that were built. */
export const gameIds = () => readdirSync(DIST).flatMap((name) => name.match(/^(?!index)(\w+)\.html$/)?.[1] ?? []);

export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
