const KEPT = 100;
const QUIET_MILLIS = 60_000;

/** Gathers problems as they happen and tells them in a tick, the same one at most once a minute. */
export class Problems {
  #listener;
  #clock;
  /** @type {string[]} */
  #untold = [];
  /** @type {Map<string, number>} */
  #lastTold = new Map();

  /**
   * @param {(problem: string) => void} listener
   * @param {() => number} clock
   */
  constructor(listener, clock) {
    this.#listener = listener;
    this.#clock = clock;
  }

  /** @param {string} problem */
  report = (problem) => {
    const now = this.#clock();
    if (now - (this.#lastTold.get(problem) ?? -Infinity) < QUIET_MILLIS || this.#untold.length >= KEPT) return;
    if (this.#lastTold.size >= KEPT) this.#lastTold.clear();
    this.#lastTold.set(problem, now);
    this.#untold.push(problem);
  };

  tell() {
    if (this.#untold.length === 0) return;
    for (const problem of this.#untold.splice(0)) {
      try {
        this.#listener(problem);
      } catch (error) {
        console.warn(`Flowband: ${problem}`, error);
      }
    }
  }
}

/** @param {unknown} error whatever was thrown */
export function describe(error) {
  return error instanceof Error ? error.message : String(error);
}
