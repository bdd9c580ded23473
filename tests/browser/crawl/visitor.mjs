// Someone at the menu page, who can open a scene afresh, press a control by real input, and retrace a trail of presses.

import { eventually } from "../harness.mjs";
import { installInspector } from "./inspector.mjs";

/** In milliseconds: how long work with a progress bar is waited for. What takes longer is left running. */
const PATIENCE = 20_000;
/** In milliseconds: how long an effect may take that the browser delivers later, as of a file or the clipboard. */
export const LATE_EFFECT = 1500;

/** Waits for a condition that need not come. */
export function waitAtMost(milliseconds, ask) {
  const deadline = Date.now() + milliseconds;
  return eventually(async () => (await ask()) || Date.now() > deadline, Infinity);
}

export class Visitor {
  /** What the page has logged as an error, or failed to catch. */
  complaints = [];
  downloads = 0;
  #choosers = [];
  #scene;
  #session;
  #visits = 0;

  static async arrive(arcade, options) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await arcade.visit("icon.svg", { init: installInspector, manual: true, permissions, ...options });
    const visitor = new Visitor();
    visitor.page = page;
    visitor.site = arcade.site;
    visitor.#session = await page.context().newCDPSession(page);
    page.on("console", (message) => message.type() === "error" && visitor.complaints.push(message.text()));
    page.on("pageerror", (error) => visitor.complaints.push(error.message));
    page.on("download", () => visitor.downloads++);
    page.on("filechooser", (chooser) => visitor.#choosers.push(chooser));
    return visitor;
  }

  /** Opens a scene with nothing left of the last: a game by a change of address, and the front page by a reload. */
  async open(scene) {
    const { page } = this;
    this.#scene = scene;
    const { width, height } = page.viewportSize();
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    if (width !== scene.viewport.width || height !== scene.viewport.height) await page.setViewportSize(scene.viewport);
    const address = scene.address && `#${scene.address}&visit=${this.#visits++}`;
    if (!address || !page.url().includes("index.html")) await page.goto(`${this.site.url}index.html#${scene.address}`);
    await page.evaluate(openScene, { address, storage: scene.storage ?? {}, ticks: scene.ticks });
    if (!address) await page.reload();
  }

  /** Opens a scene and repeats the presses. It gives nothing if one of those controls is not there this time. */
  async retrace(scene, trail) {
    await this.open(scene);
    for (const step of trail) {
      if (!(await this.press(step))) return undefined;
      await this.settle(step);
    }
    return this.look();
  }

  /** What is on screen now. */
  look() {
    return this.page.evaluate(() => window.inspector.look());
  }

  /** Gives a file if one is asked for, and waits for long work. It returns what was on screen during that work. */
  async settle({ isHurried } = {}) {
    const ask = () => this.page.evaluate(() => window.inspector.settle());
    let status = await ask();
    if (status.wantsFile) {
      await this.#giveFile();
      status = await ask();
    }
    if (isHurried || !status.isBusy) return undefined;
    const meanwhile = await this.look();
    await waitAtMost(PATIENCE, async () => !(await ask()).isBusy);
    return meanwhile.isBusy ? meanwhile : undefined;
  }

  async #giveFile() {
    const chooser = await eventually(() => this.#choosers.pop());
    const before = await this.look();
    await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(this.#scene.file) });
    await waitAtMost(LATE_EFFECT, async () => {
      const { front, behind } = await this.look();
      return front !== before.front || behind !== before.behind;
    });
  }

  frames(count) {
    return this.page.evaluate((count) => window.clock.advance((count * 1000) / 60), count);
  }

  /** Works a control in the way that its role asks. It gives the control as it was found, or nothing. */
  async press(step) {
    const { keyboard } = this.page;
    if (step.key) return keyboard.press(step.key).then(() => step);
    if (step.frames) return this.frames(step.frames).then(() => step);
    const target = await this.page.evaluate((step) => window.inspector.reach(step), step);
    if (!target) return undefined;
    const at = (across, down = 0.5) => ({ x: target.x + across * target.width, y: target.y + down * target.height });
    switch (step.role) {
      case "application":
        await this.#stroke(at(0.4, 0.3), at(0.5, 0.4), at(0.6, 0.5));
        break;
      case "slider":
        await this.#stroke(at(target.fraction > 0.4 ? 0.15 : 0.5));
        break;
      case "combobox":
        await this.#focus(step);
        await keyboard.press("End");
        if ((await this.#valueOf(step)) === target.value) await keyboard.press("Home");
        break;
      case "textbox":
      case "spinbutton":
        await this.#stroke(at(0.3));
        await keyboard.press("End");
        await keyboard.press("1");
        break;
      case "colour":
        await this.#stroke(at(0.5));
        await this.#pickColour(step, target.value);
        break;
      default:
        await this.#stroke(at(0.5));
    }
    return target;
  }

  #focus(step) {
    return this.page.evaluate((step) => window.inspector.find(step).node.focus(), step);
  }

  #valueOf(step) {
    return this.page.evaluate((step) => window.inspector.find(step)?.node.value, step);
  }

  /** Where the click has opened the browser's picker, that takes the keys, some time later. */
  async #pickColour(step, before) {
    const isOpen = () => this.page.evaluate((step) => window.inspector.find(step).node.matches(":open"), step);
    if (!(await isOpen())) return;
    const pressUntil = (key, test) => eventually(() => this.page.keyboard.press(key).then(test));
    await pressUntil("ArrowDown", async () => (await this.#valueOf(step)) !== before);
    await pressUntil("Enter", async () => !(await isOpen()));
  }

  /** Goes down at the first point and up at the last, with the scene's mouse or finger. */
  async #stroke(first, ...rest) {
    const last = rest.at(-1) ?? first;
    if (this.#scene.byTouch) {
      const touch = (type, ...touchPoints) => this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", first);
      for (const point of rest) await touch("touchMove", point);
      await touch("touchEnd");
    } else {
      const mouse = (type, point) =>
        this.#session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
      await mouse("mousePressed", first);
      for (const point of rest) await mouse("mouseMoved", point);
      await mouse("mouseReleased", last);
    }
  }
}

/** Runs in the page. */
async function openScene({ address, storage, ticks }) {
  const { inspector } = window;
  for (const element of document.querySelectorAll("#seat > *, [data-crawled]")) element.remove();
  // A game saves itself as it leaves.
  await inspector.nextTask();
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, storage);
  if (!address) return;
  await new Promise((routed) => {
    addEventListener("hashchange", routed, { once: true });
    location.replace(address);
  });
  await inspector.nextTask();
  const element = document.querySelector("#seat > *");
  element.dataset.crawled = "";
  await customElements.whenDefined(element.localName);
  await element.ready;
  if (ticks) await element.step(ticks);
  await inspector.laidOut();
}
