/** @import { Settings } from "../settings.js" */

/** @typedef {{ readings: string[], lastSeq: number }} Batch */

const BATCH_READINGS = 500;
/** Browsers let a page leave 64 KiB of requests behind, so any batch can be its last. */
const BATCH_BYTES = 60_000;
const UTF_8 = new TextEncoder();

/**
 * Readings that the service has not yet taken, numbered in order. When it is full the oldest goes: what the player did
 * last says most about what they need.
 */
export class Outbox {
  #settings;
  #report;
  /** @type {string[]} */
  #readings = [];
  #lastSeq = 0;

  /**
   * @param {Settings} settings
   * @param {(problem: string) => void} report
   */
  constructor(settings, report) {
    this.#settings = settings;
    this.#report = report;
  }

  get size() {
    return this.#readings.length;
  }

  /** @param {object} content its `values` or `ack` */
  add(content) {
    const { player, group, session, clock, queue } = this.#settings;
    const reading = { player, group, session, seq: ++this.#lastSeq, at: Math.floor(clock()), ...content };
    if (this.#readings.push(JSON.stringify(reading)) > queue) {
      this.#readings.shift();
      this.#report(`The queue of ${queue} Readings is full, so the oldest are being dropped`);
    }
  }

  /**
   * The oldest Readings. They stay until settled, so a retry sends them with the same numbers.
   *
   * @returns {Batch}
   */
  batch() {
    const readings = [];
    let bytes = 0;
    for (const reading of this.#readings) {
      bytes += UTF_8.encode(reading).length + 1;
      if (readings.length === BATCH_READINGS || (bytes > BATCH_BYTES && readings.length > 0)) break;
      readings.push(reading);
    }
    return { readings, lastSeq: this.#lastSeq - this.size + readings.length };
  }

  /** @param {Batch} batch */
  settle(batch) {
    const later = this.#lastSeq - batch.lastSeq;
    this.#readings.splice(0, this.size - later);
  }
}
