/** @import { Decision } from "../../types.js" */
/** @import { Snapshot } from "../wire.js" */

const KEPT = 256;

/** Which Decisions have been seen. An epoch and a version name a Decision as surely as its id, and also order it. */
export class Ledger {
  /** @type {Set<string>} */
  #pastEpochs = new Set();
  /** @type {Set<number>} */
  #seen = new Set();
  #epoch = "";
  /** Versions up to this are from before the connection, or too old to remember. */
  #floor = 0;

  /**
   * An empty epoch retires none: a service that has only lost sight of the player may show the same epoch again.
   *
   * @param {Snapshot} snapshot
   */
  start({ epoch, version }) {
    if (!epoch) return;
    this.#enter(epoch);
    this.#floor = Math.max(this.#floor, version);
  }

  /**
   * @param {Decision} decision
   * @returns {"newest" | "overtaken" | "spent"} an overtaken Decision's actions count, and its attributes do not
   */
  note({ epoch, version }) {
    if (this.#pastEpochs.has(epoch)) return "spent";
    this.#enter(epoch);
    if (version <= this.#floor || this.#seen.has(version)) return "spent";
    this.#seen.add(version);
    if (this.#seen.size > KEPT) {
      this.#floor = Math.min(...this.#seen);
      this.#seen.delete(this.#floor);
    }
    return version === Math.max(...this.#seen) ? "newest" : "overtaken";
  }

  /** @param {string} epoch */
  #enter(epoch) {
    if (epoch === this.#epoch) return;
    this.#pastEpochs.add(this.#epoch);
    this.#epoch = epoch;
    this.#seen.clear();
    this.#floor = 0;
  }
}
