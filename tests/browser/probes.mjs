// Scripts that run in a page before its own, to watch or to stand in for parts of the browser.

/** Counts animation frames and canvas uploads in `window.counts`. */
export function countFrames() {
  const counts = (window.counts = { frames: 0, uploads: 0 });
  const { requestAnimationFrame } = window;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  window.requestAnimationFrame = (callback) => requestAnimationFrame((time) => callback(time, counts.frames++));
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    counts.uploads++;
    putImageData.apply(this, args);
  };
}

/** Frames come only from `runFrames(hertz, count)`. */
export function manualFrames() {
  let [waiting, last, time] = [new Map(), 0, 1000];
  window.requestAnimationFrame = (callback) => waiting.set(++last, callback) && last;
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.runFrames = (hertz, count) => {
    while (count--) {
      const due = waiting;
      waiting = new Map();
      time += 1000 / hertz;
      due.forEach((callback) => callback(time));
    }
  };
}

/**
 * Frames and timers run only inside `window.clock.advance(milliseconds, hertz)`. `performance.now` gains that time on
 * top of the real one, so that a slice of long work still meets its deadline.
 */
export function manualClock() {
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame.bind(window);
  const frames = new Map();
  const timers = new Map();
  let lastId = 0;
  let time = 0;
  let seenScroll = 0;
  // A page may also have scrolled away and back.
  addEventListener("scroll", () => (seenScroll = undefined));

  const schedule = (callback, delay, period) => {
    timers.set(++lastId, { callback, due: time + Math.max(Number(delay) || 0, 0), period });
    return lastId;
  };
  window.setTimeout = (callback, delay, ...args) => schedule(() => callback(...args), delay);
  window.setInterval = (callback, delay, ...args) => schedule(() => callback(...args), delay, Math.max(delay, 1));
  window.clearTimeout = (id) => void timers.delete(id);
  window.clearInterval = window.clearTimeout;
  window.requestAnimationFrame = (callback) => {
    frames.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void frames.delete(id);
  performance.now = () => realNow() + time;

  async function run(callback) {
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
    // As after any task, promises that the callback settled get their turn.
    await null;
  }

  /** Observers hear of a scroll only after the browser's own next frame, which this clock must not outrun. */
  async function letScrollBeSeen() {
    await new Promise(realFrame);
    await new Promise(realFrame);
    seenScroll = scrollY;
  }

  async function advance(milliseconds, hertz = 60) {
    if (scrollY !== seenScroll) await letScrollBeSeen();
    for (let left = Math.round((milliseconds * hertz) / 1000); left > 0; left--) {
      time += 1000 / hertz;
      for (const [id, timer] of [...timers].sort(([, a], [, b]) => a.due - b.due)) {
        if (timer.due > time || !timers.has(id)) continue;
        if (timer.period) timer.due += timer.period;
        else timers.delete(id);
        await run(timer.callback);
      }
      for (const [id, callback] of [...frames]) {
        if (frames.delete(id)) await run(() => callback(1000 + time));
      }
    }
  }

  window.clock = { advance, pending: () => ({ frames: frames.size, timers: timers.size }) };
}

/** Keeps each wasm instance's exports in `window.instances`, and makes `tick` trap in those marked `broken`. */
export function watchInstances() {
  window.instances = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    const watched = { ...exports };
    watched.tick = (micros) => {
      if (watched.broken) throw new WebAssembly.RuntimeError("unreachable");
      return exports.tick(micros);
    };
    window.instances.push(watched);
    return Object.create(WebAssembly.Instance.prototype, { exports: { value: watched } });
  };
}

/** Counts audio contexts and the notes that they start, in `window.sounds`. */
export function countSounds() {
  const sounds = (window.sounds = { contexts: 0, notes: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      sounds.contexts++;
    }
    createBufferSource() {
      sounds.notes++;
      return super.createBufferSource();
    }
  };
}

/** Two gamepads in `window.pads`, whose buttons and axes a test sets. */
export function fakeGamepads() {
  const pad = () => ({
    mapping: "standard",
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  });
  window.pads = [pad(), pad()];
  navigator.getGamepads = () => [null, ...window.pads];
}

/** To be evaluated: hides or shows the tab, as far as the page can tell. */
export function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}
