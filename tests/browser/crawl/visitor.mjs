// Someone at the menu page, who can open a scene afresh, press a control by real input, and retrace a trail of presses.

import { eventually } from "../harness.mjs";
import { installInspector } from "./inspector.mjs";
import { installStandIns } from "./stand-ins.mjs";

/** In slices of long work. What takes longer than a glance is a screen of its own. What outlasts patience stays so. */
const GLANCE = 2;
const PATIENCE = 2000;
/** In milliseconds: how long a file may take to be read. */
const READING = 20_000;
/** Fewer pixels to draw and compare. Layout is in CSS pixels, and stays the same. */
const PIXEL_RATIO = 0.5;

/** Painting would take a third of the time, and nobody looks. What is transparent is still laid out, and still hit. */
function spareThePaint() {
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = "0"));
}

export class Visitor {
  /** What the page has logged as an error, or failed to catch. */
  complaints = [];
  downloads = 0;
  /** Has a touch screen even in a scene that is worked by mouse. */
  hasTouch = false;
  #page;
  #address;
  #choosers = [];
  #scene;
  #session;
  #size;
  #isTouchEmulated = false;
  #downloadsAwaited = 0;
  #visits = 0;

  static async arrive(arcade) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const init = [installStandIns, installInspector, spareThePaint].map((install) => `(${install})();`).join("\n");
    const page = await arcade.visit("index.html", { init, manual: true, permissions, viewport: null });
    const visitor = new Visitor();
    visitor.#page = page;
    visitor.#address = page.url();
    visitor.#session = await page.context().newCDPSession(page);
    page.on("console", (message) => message.type() === "error" && visitor.complaints.push(message.text()));
    page.on("pageerror", (error) => visitor.complaints.push(error.message));
    page.on("download", () => visitor.downloads++);
    page.on("filechooser", (chooser) => visitor.#choosers.push(chooser));
    return visitor;
  }

  /** As Playwright's `evaluate`, for JSON alone, at a fraction of the cost. */
  async evaluate(work, ...args) {
    const expression = `Promise.resolve((${work})(...${JSON.stringify(args)})).then(JSON.stringify)`;
    const { result, exceptionDetails } = await this.#session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
    });
    if (exceptionDetails) throw Error(result.description);
    return result.value && JSON.parse(result.value);
  }

  async resize(size) {
    if (size === this.#size) return;
    this.#size = size;
    const metrics = { ...size, deviceScaleFactor: PIXEL_RATIO, mobile: false };
    await this.#session.send("Emulation.setDeviceMetricsOverride", metrics);
    await eventually(() => this.evaluate(({ width, height }) => innerWidth === width && innerHeight === height, size));
  }

  /** Opens a scene with nothing left of the last: a game by a change of address, and the front page by loading it. */
  async open(scene) {
    const { storage = {}, ticks, viewport, byTouch } = scene;
    const enabled = this.hasTouch || !!byTouch;
    if (enabled !== this.#isTouchEmulated) await this.#session.send("Emulation.setTouchEmulationEnabled", { enabled });
    this.#isTouchEmulated = enabled;
    this.#scene = scene;
    const address = scene.address && `#${scene.address}&visit=${this.#visits++}`;
    await this.resize(viewport);
    await this.evaluate((scene) => window.inspector.open(scene), { address, storage, ticks });
    if (!address) await this.#page.goto(this.#address);
  }

  /** Opens a scene and repeats the presses. It gives false if one of those controls is not there this time. */
  async retrace(scene, trail) {
    await this.open(scene);
    for (const step of trail) {
      if (!(await this.press(step))) return false;
      if ((await this.settle()) && !step.isHurried) await this.waitForWork();
    }
    return true;
  }

  /** What is on screen now. */
  look() {
    return this.evaluate(() => window.inspector.look());
  }

  /** Lets a press take effect, gives a file if one is asked for, and says whether long work is under way. */
  async settle() {
    const status = await this.evaluate((slices) => window.inspector.settle(slices), GLANCE);
    if (status.givesFile) {
      this.#downloadsAwaited++;
      await eventually(() => this.downloads >= this.#downloadsAwaited);
    }
    if (!status.wantsFile) return status.isBusy;
    await this.#giveFile();
    return this.settle();
  }

  waitForWork() {
    return this.evaluate((slices) => window.inspector.settle(slices), PATIENCE);
  }

  async #giveFile() {
    const chooser = await eventually(() => this.#choosers.pop());
    const before = await this.look();
    await chooser.setFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(this.#scene.file) });
    const deadline = Date.now() + READING;
    await eventually(async () => {
      const { front, behind } = await this.look();
      return front !== before.front || behind !== before.behind || Date.now() > deadline;
    }, Infinity);
  }

  /** Works a control in the way that its role asks. It gives the control as it was found, or nothing. */
  async press(step) {
    const { keyboard } = this.#page;
    if (step.key) return keyboard.press(step.key).then(() => step);
    if (step.wait) return this.evaluate((wait) => window.standIns.pass(wait), step.wait).then(() => step);
    const target = await this.evaluate((step) => window.inspector.reach(step), step);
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
        await Promise.all([target.leavesPage && this.#page.waitForEvent("load"), this.#stroke(at(0.5))]);
    }
    return target;
  }

  #focus(step) {
    return this.evaluate((step) => window.inspector.find(step).node.focus(), step);
  }

  #valueOf(step) {
    return this.evaluate((step) => window.inspector.find(step)?.node.value, step);
  }

  /** Where the click has opened the browser's picker, that takes the keys, some time later. */
  async #pickColour(step, before) {
    const isOpen = () => this.evaluate((step) => window.inspector.find(step).node.matches(":open"), step);
    if (!(await isOpen())) return;
    const pressUntil = (key, test) => eventually(() => this.#page.keyboard.press(key).then(test));
    await pressUntil("ArrowDown", async () => (await this.#valueOf(step)) !== before);
    await pressUntil("Enter", async () => !(await isOpen()));
  }

  /** Goes down at the first point and up at the last, with the scene's mouse or finger. */
  async #stroke(first, ...rest) {
    if (this.#scene.byTouch) {
      const touch = (type, ...touchPoints) => this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", first);
      for (const point of rest) await touch("touchMove", point);
      await touch("touchEnd");
      // The browser makes a click of a tap after it has answered the touch, but before any later input.
      await this.#session.send("Input.dispatchKeyEvent", { type: "keyUp" });
    } else {
      const mouse = (type, point) =>
        this.#session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
      await Promise.all([
        mouse("mousePressed", first),
        ...rest.map((point) => mouse("mouseMoved", point)),
        mouse("mouseReleased", rest.at(-1) ?? first),
      ]);
    }
  }
}
