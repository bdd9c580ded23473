// Keeps a page's calls in order: each runs at once if nothing is ahead of it, and otherwise in its turn.

export class Turns {
  /** @type {Promise<unknown> | undefined} the last of the calls that are unfinished */
  #last;

  get isWaiting() {
    return !!this.#last;
  }

  /** @param {() => unknown} work which keeps later calls waiting if it gives a promise */
  take(work) {
    const result = this.#last ? this.#last.then(work) : work();
    if (!(result instanceof Promise)) return result;
    const finish = () => {
      if (this.#last === turn) this.#last = undefined;
    };
    /** @type {Promise<void>} */
    const turn = result.then(finish, finish);
    this.#last = turn;
    return result;
  }
}
