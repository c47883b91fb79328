/** @import { Ack, Decision } from "../../types.js" */
import { LONGEST_TEXT } from "../wire.js";

/**
 * What became of one part of a Decision. An `unhandled` part rejects the Decision only if no other part was `done`.
 *
 * @typedef {"done" | "skipped" | "expired" | "unhandled" | "failed"} Result
 */

/** What has come of one Decision so far. */
export class Outcome {
  /**
   * Its attributes that wait for a moment; it is acknowledged when none is left.
   *
   * @type {string[]}
   */
  awaited = [];
  /** @type {Set<Result>} */
  #results = new Set();
  /** @type {string[]} */
  #reasons = [];

  /**
   * @param {Decision} decision
   * @param {number} receivedAt
   */
  constructor(decision, receivedAt) {
    this.decision = decision;
    this.receivedAt = receivedAt;
  }

  /**
   * @param {Result} result
   * @param {string} [reason]
   */
  note(result, reason) {
    this.#results.add(result);
    if (reason) this.#reasons.push(reason);
  }

  /** Whether the game's developer should hear of it. */
  get hasFault() {
    return this.#results.has("failed") || this.#results.has("unhandled");
  }

  /** @returns {Ack} */
  ack() {
    const reason = this.#reasons.join("; ").slice(0, LONGEST_TEXT);
    return { version: this.decision.version, status: this.#status(), ...(reason && { reason }) };
  }

  #status() {
    if (this.#results.has("failed")) return "rejected";
    if (this.#results.has("done")) return "applied";
    if (this.#results.has("unhandled")) return "rejected";
    return this.#results.has("expired") ? "expired" : "applied";
  }
}
