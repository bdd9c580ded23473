// The custom element: attributes, methods and events, and the life of a game from insertion to removal.

import { Box } from "./box.js";
import { Cabinet } from "./cabinet.js";
import { set } from "./dom.js";
import { linkedAttributes } from "./links.js";
import { attributeLines, findContent, openGame } from "./saves.js";
import boxStyles from "./box.css";
import sheetStyles from "./sheet.css";
import { instantiate } from "./wasm.js";

/** @import { Declaration, Manifest, State } from "../types" */

/** A change to one of these opens the game anew. */
const SOURCES = ["seed", "data", "src", "shared", "save"];
/** @type {Record<string, string[]>} */
const KEYWORDS = { theme: ["auto", "light", "dark"], controls: ["full", "minimal", "none"] };
const CRASH = "The game stopped because of an internal error";

/**
 * Defines a game's element, unless a script that came earlier has.
 * @param {Manifest} manifest
 */
export function define(manifest) {
  const tag = `arcade-${manifest.id}`;
  if (customElements.get(tag)) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(boxStyles + sheetStyles);

  class ArcadeElement extends HTMLElement {
    static observedAttributes = [...SOURCES, ...Object.keys(KEYWORDS), "autoplay", ...manifest.options];

    #shadow = this.attachShadow({ mode: "open" });
    /** @type {Box | undefined} */
    #box;
    /** @type {Cabinet | undefined} */
    #cabinet;
    /** @type {AbortController | undefined} present while the element is on a page */
    #life;
    /** @type {Promise<void>} */
    #ready = Promise.resolve();
    /** @type {[resolve: () => void, reject: (error: Error) => void] | undefined} */
    #settle;
    /** @type {Promise<unknown> | undefined} the last of the calls that are waiting their turn */
    #queue;
    /** @type {State} as it was when the game stopped */
    #lastState = { phase: "ready", tick: 0, hash: "0".repeat(16) };
    #parked = "";

    constructor() {
      super();
      this.#shadow.adoptedStyleSheets = [sheet];
      this.#expect();
    }

    connectedCallback() {
      if (this.#life) return;
      if (this.hasAttribute("fill-page")) this.#followLink();
      this.#open();
    }

    disconnectedCallback() {
      // An element that is only being moved is back by then, and plays on.
      queueMicrotask(() => {
        if (this.isConnected || !this.#life) return;
        this.#parked = this.#park();
        this.#close();
        this.#box = void this.#shadow.replaceChildren();
        this.#life = undefined;
        this.#expect();
      });
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} value
     */
    attributeChangedCallback(name, before, value) {
      const cabinet = this.#cabinet;
      if (before === value) return;
      if (!(name in KEYWORDS)) this.#parked = "";
      if (!this.#life) return;
      this.#shape();
      if (!cabinet || SOURCES.includes(name)) return this.#open();
      if (name === "autoplay") return cabinet.setAutoplay(value !== null);
      const setting = cabinet.about.options.find((each) => each.name === name);
      const refusal = this.#refuseKeyword();
      if (refusal) cabinet.complain(refusal);
      cabinet.act((core) => setting && core.configure(attributeLines([[name, value ?? setting.default]])));
      cabinet.display.restyle();
      cabinet.followAutoplay();
    }

    get ready() {
      return this.#ready;
    }

    get state() {
      return this.#cabinet?.state ?? this.#lastState;
    }

    focus() {
      this.#box?.focus();
    }

    play() {
      this.#order((cabinet) => cabinet.play());
    }

    pause() {
      this.#interrupt();
      this.#order((cabinet) => cabinet.pause());
    }

    restart() {
      if (!this.#cabinet && !this.#settle) return this.#open();
      this.#interrupt();
      this.#order((cabinet) => cabinet.restart());
    }

    /** @param {string} action */
    input(action, down = true) {
      this.#order((cabinet) => cabinet.input(String(action), down));
    }

    /** @param {number | bigint} steps */
    async step(steps = 1) {
      const count = BigInt(steps);
      if (BigInt.asUintN(128, count) !== count) throw RangeError("step takes a whole number from 0 to 2^128 - 1");
      await this.#order((cabinet) => cabinet.step(count));
    }

    /** @param {string | Blob} source */
    async load(source) {
      await this.#order((cabinet) => cabinet.load(source));
    }

    share() {
      return this.#running().call((core) => core.share());
    }

    /** @returns {Record<string, string>} */
    embedAttributes() {
      const cabinet = this.#running();
      return cabinet.call(() => cabinet.report(3));
    }

    #running() {
      if (!this.#cabinet) throw Error("The game is not running: wait for ready");
      return this.#cabinet;
    }

    /**
     * Runs a call now if nothing is ahead of it, and otherwise in its turn.
     * @param {(cabinet: Cabinet) => unknown} work
     */
    #order(work) {
      const run = () => (this.#cabinet ? work(this.#cabinet) : this.#ready.then(() => work(this.#running())));
      const result = this.#queue ? this.#queue.then(run) : run();
      if (!(result instanceof Promise)) return result;
      /** @type {Promise<unknown>} */
      const turn = result.catch(() => {}).then(() => this.#queue === turn && (this.#queue = undefined));
      this.#queue = turn;
      return result;
    }

    /** Ends a long `step` where it stands. */
    #interrupt() {
      if (this.#queue) this.#cabinet?.act((core) => core.command("cancel", ""));
    }

    /** Makes `ready` a promise of the next opening, unless it already is one. */
    #expect() {
      if (this.#settle) return;
      this.#ready = new Promise((...settle) => (this.#settle = settle));
      this.#ready.catch(() => {});
    }

    /** Replaces whatever is in the element with an empty box. */
    #reset() {
      const hadFocus = this.#box?.hasFocus;
      this.#close();
      this.#expect();
      const { signal } = (this.#life = new AbortController());
      const box = (this.#box = new Box(this.#shadow, manifest.title));
      this.#shape();
      if (hadFocus) box.focus();
      if (this.hasAttribute("fill-page")) addEventListener("hashchange", () => this.#followLink(), { signal });
      return { box, signal };
    }

    #open() {
      if (!this.isConnected) return;
      this.#cabinet?.save();
      const { box, signal } = this.#reset();
      // Attributes that are set together open one game, not one each.
      queueMicrotask(
        () => signal.aborted || this.#start(box, signal).catch((error) => signal.aborted || this.#fail(error)),
      );
    }

    /**
     * @param {Box} box
     * @param {AbortSignal} signal
     */
    async #start(box, signal) {
      const core = await instantiate(manifest);
      /** @type {Declaration} */
      const about = JSON.parse(core.declaration());
      const content = await findContent(this, about, signal);
      const refusal = this.#refuseKeyword();
      if (refusal || signal.aborted) throw refusal;
      const owner = {
        emit: (/** @type {string} */ name, /** @type {unknown} */ detail) => this.#emit(name, detail),
        crashed: (/** @type {unknown} */ cause) => signal.aborted || this.#fail(Error(CRASH, { cause })),
      };
      const cabinet = new Cabinet(
        this,
        box,
        core,
        about,
        openGame(core, this, about, content, this.#parked),
        owner,
        signal,
      );
      await cabinet.start();
      if (signal.aborted) return;
      this.#cabinet = cabinet;
      this.#parked = "";
      this.#settle = void this.#settle?.[0]();
      this.#emit("ready", cabinet.state);
    }

    /** Lets go of the game. Nothing of the element's then leads to its wasm memory. */
    #close() {
      // A reason of our own, since the default one holds a stack trace and through it the game.
      this.#life?.abort(0);
      this.#cabinet = undefined;
    }

    /** @returns {string} the game in progress, for the element's return to a page */
    #park() {
      try {
        this.#cabinet?.save();
        this.#lastState = this.state;
        return this.#cabinet?.core.save() ?? this.#parked;
      } catch {
        // Too large to keep: the element will open afresh.
        return "";
      }
    }

    /** @param {unknown} thrown */
    #fail(thrown) {
      const message =
        thrown instanceof Error ? (thrown.name === "RuntimeError" ? CRASH : thrown.message) : String(thrown);
      if (message === CRASH) console.error(String(/** @type {Error} */ (thrown).cause ?? thrown));
      this.#reset().box.showFailure(message, message === CRASH ? () => this.#open() : undefined);
      this.#settle = void this.#settle?.[1](Error(message));
      this.#emit("error", message);
    }

    #refuseKeyword() {
      for (const [name, allowed] of Object.entries(KEYWORDS)) {
        const value = this.getAttribute(name);
        if (value && !allowed.includes(value.toLowerCase()))
          return Error(`${name} must be one of ${allowed.join(", ")}, not "${value}"`);
      }
      return undefined;
    }

    /** Gives the box its shape, from attributes alone. */
    #shape() {
      const size = this.getAttribute(manifest.shapedBy ?? "")?.match(/([1-9]\d*)\s*[x×]\s*([1-9]\d*)/i);
      const [width, height] = size ? size.slice(1).map(Number) : manifest.aspect;
      this.#box?.root.style.setProperty("--aspect", String(Math.min(Math.max(width / height, 0.75), 3)));
    }

    #followLink() {
      const linked = linkedAttributes(manifest.options);
      set(this, Object.fromEntries(ArcadeElement.observedAttributes.map((name) => [name, linked[name]])));
    }

    /**
     * @param {string} name
     * @param {unknown} detail
     */
    #emit(name, detail) {
      return this.dispatchEvent(
        new CustomEvent(`arcade-${name}`, { detail, bubbles: true, composed: true, cancelable: true }),
      );
    }
  }

  customElements.define(tag, ArcadeElement);
}
