// Runs in the page, after `manualClock`. Whatever the browser would do in its own time happens only when the crawl asks,
// so that the same presses always lead to the same screen, however busy the machine is.

export function installStandIns() {
  const RealChannel = MessageChannel;
  const slices = [];
  const observers = new Set();
  const errands = new Set();
  let now = 0;
  let draws = 0;

  // Long work reads the time after each step of about a millisecond.
  performance.now = () => ++now;
  crypto.getRandomValues = (numbers) => numbers.fill(++draws);

  window.MessageChannel = class {
    port1 = { close() {} };
    port2 = { postMessage: () => slices.push(() => this.port1.onmessage()) };
  };

  window.ResizeObserver = class {
    #sizes = new Map();
    constructor(callback) {
      this.callback = callback;
    }
    observe(target) {
      this.#sizes.set(target, "");
      observers.add(this);
    }
    disconnect() {
      observers.delete(this);
    }
    /** Tells the callback of any new size, and says whether there was one. */
    deliver() {
      const entries = [];
      for (const [target, before] of this.#sizes) {
        const contentRect = target.getBoundingClientRect();
        const size = `${contentRect.width}x${contentRect.height}`;
        this.#sizes.set(target, size);
        if (size !== before) entries.push({ target, contentRect });
      }
      if (entries.length) this.callback(entries);
      return entries.length > 0;
    }
  };

  // So a game never scrolls out of view, and previews and the pictures of galleries stay blank.
  window.IntersectionObserver = class {
    observe() {}
    unobserve() {}
    disconnect() {}
  };

  /** Notes each call of a method that the browser answers later. */
  function watch(owner, name) {
    const method = owner[name];
    owner[name] = function (...args) {
      const answer = method.apply(this, args);
      const done = () => errands.delete(errand);
      const errand = answer.then(done, done);
      errands.add(errand);
      return answer;
    };
  }
  watch(Clipboard.prototype, "writeText");
  watch(Element.prototype, "requestFullscreen");
  watch(Document.prototype, "exitFullscreen");
  watch(WebAssembly, "instantiate");

  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new RealChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });

  /** Waits for the browser's answers, and runs at most that many slices of long work. */
  async function work(mostSlices) {
    for (let left = mostSlices; ; left--) {
      do {
        await Promise.all(errands);
        await nextTask();
      } while (errands.size);
      if (!left || !slices.length) return;
      // Late enough for the HTML to follow the game.
      if (left === 1) now += 1000;
      slices.shift()();
    }
  }

  /** Tells observers of new sizes until there are none. */
  function layOut() {
    for (let rounds = 0; [...observers].filter((observer) => observer.deliver()).length; rounds++) {
      if (rounds > 10) throw Error("The layout never comes to rest");
    }
  }

  /** Lets the game run, with few frames, since each is drawn. */
  async function pass(milliseconds) {
    const HERTZ = 20;
    await window.clock.advance(milliseconds - 1000 / HERTZ, HERTZ);
    now += 1000;
    await window.clock.advance(1000 / HERTZ, HERTZ);
  }

  window.standIns = { layOut, nextTask, pass, work, reseed: () => (draws = 0) };
}
