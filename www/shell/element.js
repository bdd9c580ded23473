// The custom element: attributes, methods and events, and the life of a game from insertion to removal.

import { aspectOf, isOn, KEYWORDS, oneLine, refuseKeywords, SOURCES } from "./attributes.js";
import { Box } from "./box.js";
import { Cabinet } from "./cabinet.js";
import { set } from "./dom.js";
import { linkedAttributes } from "./links.js";
import { BrokenBySave, findContent, Opener } from "./saves.js";
import { STYLES } from "./styles.js";
import { Turns } from "./turns.js";
import { instantiate } from "./wasm.js";

/** @import { Core, Manifest, CommonState } from "../types" */
/** @import { Parked, Start } from "./saves.js" */

const CRASH = "The game stopped because of an internal error";

/** @type {WeakMap<Document, CSSStyleSheet>} a sheet serves only the document that it was made for */
const sheets = new WeakMap();

/** @param {Document} page */
function sheetFor(page) {
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new (page.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(STYLES);
    sheets.set(page, sheet);
  }
  return sheet;
}

/**
 * Defines a game's element, unless a script that came earlier has.
 * @param {Manifest} manifest
 */
export function define(manifest) {
  const tag = `arcade-${manifest.id}`;
  if (customElements.get(tag)) return;
  /** @type {Promise<Core> | undefined} an instance with no game, for reading saves */
  let inspector;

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
    /** @type {{ resolve: () => void, reject: (error: Error) => void } | undefined} while `ready` is pending */
    #settle;
    #turns = new Turns();
    /** @type {CommonState} as it was when the game stopped */
    #lastState = { phase: "ready", tick: 0, hash: "0".repeat(16) };
    /** @type {Parked | undefined} */
    #parked;
    /** @type {Set<string>} saves that have made an instance trap */
    #broken = new Set();

    /**
     * Tells what a save holds, or rejects as opening it would.
     * @param {string} save
     */
    static async inspect(save) {
      inspector ??= instantiate(manifest);
      try {
        return (await inspector).inspect(save);
      } catch (thrown) {
        if (typeof thrown !== "string") inspector = undefined;
        throw Error(messageOf(thrown), { cause: thrown });
      }
    }

    constructor() {
      super();
      this.#expect();
    }

    connectedCallback() {
      if (this.#life || !this.ownerDocument.defaultView) return;
      this.#shadow.adoptedStyleSheets = [sheetFor(this.ownerDocument)];
      if (isOn(this, "fill-page")) this.#followLink();
      this.#open();
    }

    disconnectedCallback() {
      // An element that is only being moved is back by then, and plays on.
      queueMicrotask(() => this.isConnected || this.#putAway());
    }

    /** Its listeners, observers and styles were all the old document's. */
    adoptedCallback() {
      this.#putAway();
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} value
     */
    attributeChangedCallback(name, before, value) {
      if (before === value) return;
      if (!(name in KEYWORDS)) this.#parked = undefined;
      if (!this.#life) return;
      this.#shape();
      if (!this.#cabinet || SOURCES.includes(name)) {
        this.#cabinet?.saver.saveAtOnce();
        return this.#open();
      }
      const { game, controls, display } = this.#cabinet;
      if (name === "autoplay") return controls.setAutoplay(isOn(this, name));
      const setting = game.about.options.find((each) => each.name === name);
      const refusal = refuseKeywords(this);
      if (refusal) game.complain(refusal);
      game.act((core) => setting && core.configure(name, oneLine(value ?? setting.default)));
      display.restyle();
      controls.followAutoplay();
    }

    get ready() {
      return this.#ready;
    }

    get state() {
      return this.#cabinet?.game.state ?? this.#lastState;
    }

    focus() {
      if (this.#cabinet) this.#cabinet.takeInput();
      else this.#box?.focus();
    }

    play() {
      this.#order((controls) => controls.play());
    }

    pause() {
      this.#interrupt();
      this.#order((controls) => controls.pause());
    }

    restart() {
      if (!this.#cabinet && !this.#settle) return this.#open();
      this.#interrupt();
      this.#order((controls) => controls.restart());
    }

    /** @param {string} action */
    input(action, down = true) {
      this.#order((controls) => controls.input(String(action), down));
    }

    /** @param {number | bigint} steps */
    async step(steps = 1) {
      const count = BigInt(steps);
      if (BigInt.asUintN(128, count) !== count) throw RangeError("step takes a whole number from 0 to 2^128 - 1");
      await this.#order((controls) => controls.step(count));
    }

    /** @param {string | Blob} source */
    async load(source) {
      await this.#order((controls) => controls.load(source));
    }

    share() {
      return this.#running().game.read((core) => core.share());
    }

    /** @returns {Record<string, string>} */
    embedAttributes() {
      return this.#running().game.read((core) => Object.fromEntries(core.embedAttributes()));
    }

    #running() {
      if (!this.#cabinet) throw Error("The game is not running: wait for ready");
      return this.#cabinet;
    }

    /** @param {(controls: Cabinet["controls"]) => unknown} work */
    #order(work) {
      const run = () => work(this.#running().controls);
      return this.#turns.take(() => (this.#cabinet ? run() : this.#ready.then(run)));
    }

    /** Ends a long `step` where it stands. */
    #interrupt() {
      if (this.#turns.isWaiting) this.#cabinet?.controls.cancel();
    }

    /** Makes `ready` a promise of the next opening, unless it already is one. */
    #expect() {
      if (this.#settle) return;
      this.#ready = new Promise((resolve, reject) => (this.#settle = { resolve, reject }));
      this.#ready.catch(() => {});
    }

    /** Replaces whatever is in the element with an empty box. */
    #reset() {
      const hadFocus = this.#box?.hasFocus;
      this.#close();
      this.#expect();
      this.#life = new AbortController();
      const { signal } = this.#life;
      const box = new Box(this.#shadow, manifest.title);
      this.#box = box;
      this.#shape();
      if (hadFocus) box.focus();
      if (isOn(this, "fill-page")) addEventListener("hashchange", () => this.#followLink(), { signal });
      return { box, signal };
    }

    /** @param {Start} start */
    #open(start = { from: "save" }) {
      if (!this.isConnected) return;
      const { box, signal } = this.#reset();
      // Attributes that are set together open one game, not one each.
      queueMicrotask(() => {
        if (!signal.aborted) this.#start(box, signal, start).catch((error) => signal.aborted || this.#fail(error));
      });
    }

    /**
     * @param {Box} box
     * @param {AbortSignal} signal
     * @param {Start} start
     */
    async #start(box, signal, start) {
      const parked = this.#parked;
      const kept = parked && "opened" in parked ? parked.opened : undefined;
      const core = kept?.core ?? (await instantiate(manifest));
      const about = core.declaration();
      const content = await findContent(this, about, signal);
      const refusal = refuseKeywords(this);
      if (refusal || signal.aborted) throw refusal;
      const opener = new Opener({ core, host: this, about, content, broken: this.#broken });
      const opened = kept ?? opener.open(start, parked && "text" in parked ? parked : undefined);
      /** @param {unknown} cause */
      const crashed = (cause) => {
        const save = this.#cabinet ? undefined : opened.resumed;
        if (!signal.aborted) this.#fail(save ? new BrokenBySave(save, cause) : Error(CRASH, { cause }));
      };
      const emit = (/** @type {string} */ name, /** @type {unknown} */ detail) => this.#emit(name, detail);
      const reopen = (/** @type {Start} */ from) => this.#open(from);
      const cabinet = new Cabinet({ host: this, box, about, opened, signal, emit, crashed, reopen });
      await cabinet.start().catch((error) => {
        throw opened.resumed ? new BrokenBySave(opened.resumed, error) : error;
      });
      if (signal.aborted) return;
      this.#cabinet = cabinet;
      this.#parked = undefined;
      this.#settle?.resolve();
      this.#settle = undefined;
      this.#emit("ready", cabinet.game.state);
    }

    /** Lets go of the game. Nothing of the element's then leads to its wasm memory. */
    #close() {
      // A reason of our own, since the default one holds a stack trace and through it the game.
      this.#life?.abort(0);
      this.#cabinet = undefined;
    }

    #putAway() {
      if (!this.#life) return;
      this.#lastState = this.state;
      if (this.#cabinet) this.#parked = this.#cabinet.saver.park();
      this.#close();
      this.#shadow.replaceChildren();
      this.#box = undefined;
      this.#life = undefined;
      this.#expect();
    }

    /** @param {unknown} thrown */
    #fail(thrown) {
      if (thrown instanceof BrokenBySave) {
        console.error(String(thrown.cause));
        this.#broken.add(thrown.text);
        return this.#open();
      }
      const message = messageOf(thrown);
      const isCrash = message === CRASH;
      if (isCrash) {
        console.error(String(/** @type {Error} */ (thrown).cause ?? thrown));
        this.#parked = undefined;
      }
      this.#reset().box.showFailure(message, isCrash ? () => this.#open() : undefined);
      this.#settle?.reject(Error(message));
      this.#settle = undefined;
      this.#emit("error", message);
    }

    /** Gives the box its shape, from attributes alone. */
    #shape() {
      this.#box?.root.style.setProperty("--aspect", String(aspectOf(this, manifest)));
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

/** @param {unknown} thrown */
function messageOf(thrown) {
  if (!(thrown instanceof Error)) return String(thrown);
  return thrown.name === "RuntimeError" ? CRASH : thrown.message;
}
