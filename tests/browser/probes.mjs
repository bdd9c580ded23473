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
    return { exports: watched };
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
    createGain() {
      sounds.notes++;
      return super.createGain();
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
