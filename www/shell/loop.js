// Asks for frames only while the game wants them, and slices long work so that the page stays responsive.

/** @import { Cabinet } from "./cabinet.js" */

const SLICE_MILLISECONDS = 9;

/** Unlike a timer, a message is not delayed. */
function yieldToBrowser() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export class Loop {
  #cabinet;
  #request = 0;
  /** When the last frame was, or 0 after a rest, so that rest is never caught up. */
  #lastTime = 0;
  /** @type {Promise<void> | undefined} */
  #working;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    cabinet.signal.addEventListener("abort", () => this.stop());
  }

  wake() {
    this.#request ||= requestAnimationFrame((time) => this.#frame(time));
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#request = this.#lastTime = 0;
  }

  /** @param {number} time */
  #frame(time) {
    const cabinet = this.#cabinet;
    const micros = this.#lastTime && Math.round(time * 1000) - Math.round(this.#lastTime * 1000);
    this.#request = 0;
    cabinet.gamepads.poll();
    cabinet.act((core) => {
      core.tick(Math.min(Math.max(micros, 0), 1e6));
      if (cabinet.isBusy && !this.#working) this.#slice();
      cabinet.display.draw();
    }, true);
    this.#lastTime = this.#request && time;
  }

  /** @returns {boolean} whether work remains */
  #slice() {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    let more = this.#cabinet.isBusy;
    while (more && performance.now() < deadline) more = this.#cabinet.core.work();
    return more;
  }

  /**
   * Does the game's long work. Short work is finished before this returns, and then there is no promise.
   * @returns {Promise<void> | undefined}
   */
  finishWork() {
    return this.#working ?? (this.#slice() ? this.workInBackground() : undefined);
  }

  workInBackground() {
    const cabinet = this.#cabinet;
    const work = async () => {
      try {
        do await yieldToBrowser();
        while (!cabinet.signal.aborted && cabinet.call(() => this.#slice(), true));
      } finally {
        this.#working = undefined;
      }
      cabinet.act(() => {});
    };
    if (!this.#working) (this.#working = work()).catch((error) => cabinet.complain(error));
    return this.#working;
  }
}
