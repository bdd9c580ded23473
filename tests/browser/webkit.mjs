// WebKit for the tests: Debian's MiniBrowser on a screen of its own, with real clicks and keys from xdotool.
// Its WebDriver times out on a busy machine, so the page itself asks a local server for code to run.

import { execFile, execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { eventually, html } from "./harness.mjs";

/** Milliseconds that any one step may take. It is only ever reached when something is broken. */
export const PATIENCE = 180_000;
const SCREEN = { width: 1000, height: 900 };

/** Runs in the page: each request carries the last job's outcome, and is answered with the next job. */
async function runJobs() {
  window.errors = [];
  addEventListener("error", (event) => window.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
  addEventListener("mousemove", (event) => (window.lastMove = event), true);
  for (let outcome = {}; ;) {
    const job = await (await fetch("/job", { method: "POST", body: JSON.stringify(outcome) })).text();
    try {
      outcome = { value: await window.eval(job) };
    } catch (error) {
      outcome = { error: String(error) };
    }
  }
}

function findMiniBrowser() {
  const owners = execFileSync("dpkg-query", ["--search", "*/webkit2gtk-*/MiniBrowser"], { encoding: "utf8" });
  return owners.match(/\/\S+MiniBrowser/)[0];
}

/** Starts an X server on a free display, which only those with the returned environment can reach. */
async function startScreen(home, children) {
  const XAUTHORITY = join(home, "Xauthority");
  const cookie = randomBytes(16).toString("hex");
  const allow = (display) => execFileSync("xauth", ["-f", XAUTHORITY, "add", display, ".", cookie]);
  writeFileSync(XAUTHORITY, "");
  // The server takes every cookie in the file, whichever display it is filed under.
  allow(":0");
  const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`];
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-auth", XAUTHORITY, ...screen];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  children.push(server);
  const [number] = await once(server.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });
  const DISPLAY = `:${String(number).trim()}`;
  allow(DISPLAY);
  return { DISPLAY, XAUTHORITY };
}

/** Serves one page, which runs jobs. */
async function startJobServer(body) {
  const server = createServer(async (request, response) => {
    if (request.url === "/job") return server.emit("outcome", await json(request), response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.end(html(`<script>(${runJobs})()</script>${body}`));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Opens a page with this body in WebKit. Call `close` at the end. */
export async function startWebKit(body) {
  const home = mkdtempSync(join(tmpdir(), "pocket-arcade-webkit-"));
  const server = await startJobServer(body);
  const children = [];
  let env;
  /** The response that the page is waiting for. */
  let waiting;
  /** Where the page's top left is on the screen. */
  let origin;

  async function nextOutcome() {
    const [outcome, response] = await once(server, "outcome", { signal: AbortSignal.timeout(PATIENCE) });
    waiting = response;
    if ("error" in outcome) throw Error(`In WebKit: ${outcome.error}`);
    return outcome.value;
  }

  /** Runs a function in the page. Its argument and its result pass as JSON. */
  function evaluate(work, argument) {
    waiting.end(`(${work})(${JSON.stringify(argument) ?? ""})`);
    return nextOutcome();
  }

  const xdotool = (...words) => promisify(execFile)("xdotool", words.map(String), { env, timeout: PATIENCE });

  /** With no window manager, the pointer is how we learn where the page is, and the focus has to be given. */
  async function takeWindow() {
    let nudge = 0;
    origin = await eventually(async () => {
      await xdotool("mousemove", SCREEN.width / 2 + (nudge++ % 2), SCREEN.height / 2);
      return evaluate(() => {
        const move = window.lastMove;
        return move && { x: move.screenX - move.clientX, y: move.screenY - move.clientY };
      });
    }, PATIENCE);
    await xdotool("search", "--sync", "--onlyvisible", "--class", "MiniBrowser", "windowfocus", "--sync");
  }

  async function close() {
    for (const child of children.toReversed()) {
      if (child.pid && child.exitCode === null && child.kill()) await once(child, "exit");
    }
    server.close().closeAllConnections();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    // An environment of its own, so that it meets nothing of the user's desktop: no profile, bus or proxy.
    const bare = { PATH: process.env.PATH, HOME: home, DBUS_SESSION_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1" };
    env = { ...bare, ...(await startScreen(home, children)), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const address = `http://127.0.0.1:${server.address().port}/`;
    const geometry = `--geometry=${SCREEN.width}x${SCREEN.height}`;
    children.push(spawn(findMiniBrowser(), [geometry, address], { env, stdio: "ignore" }));
    await nextOutcome();
    await eventually(() => evaluate(() => document.readyState === "complete"), PATIENCE);
    await takeWindow();
  } catch (error) {
    await close();
    throw error;
  }

  return {
    evaluate,
    /** A real click at a point of the page. */
    click: ({ x, y }) => xdotool("mousemove", Math.round(origin.x + x), Math.round(origin.y + y), "click", 1),
    /** A real key, by its X name, such as "Right". */
    press: (key) => xdotool("key", key),
    close,
  };
}
