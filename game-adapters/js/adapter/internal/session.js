/** @import { Ack, Decision, Flowband, Values } from "../types.js" */
/** @import { Settings } from "./settings.js" */
import { AdaptationDriver } from "./driving/adaptation-driver.js";
import { Attributes } from "./driving/attributes.js";
import { Outbox } from "./link/outbox.js";
import { Receiver } from "./link/receiver.js";
import { Sender } from "./link/sender.js";
import { Transport } from "./link/transport.js";
import { describe, Problems } from "./problems.js";
import { Sensors } from "./sensors.js";
import { usableValues } from "./wire.js";

/**
 * Joins sensing, the link and driving for one launch of a game.
 *
 * @implements {Flowband}
 */
export class Session {
  #settings;
  #problems;
  #sensors;
  #attributes;
  #driver;
  #outbox;
  #receiver;
  #sender;
  #closing = new AbortController();
  /** @type {Promise<void> | undefined} */
  #closed;
  #ticking = false;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
    this.#problems = new Problems(settings.onProblem, settings.clock);
    const { report } = this.#problems;
    const { signal } = this.#closing;
    const transport = new Transport(settings);
    this.#sensors = new Sensors(settings, report);
    this.#attributes = new Attributes(settings, report);
    this.#driver = new AdaptationDriver(settings, this.#attributes, this.#acknowledge, report);
    this.#outbox = new Outbox(settings, report);
    this.#receiver = new Receiver(settings, transport, signal, report);
    this.#sender = new Sender(this.#outbox, transport, this.#receiver.answered, signal, report);
    this.#flushWhenHidden(signal);
  }

  tick() {
    if (this.#closed || this.#ticking) return;
    this.#ticking = true;
    try {
      const now = this.#settings.clock();
      const samples = this.#sensors.sampleDue(now);
      if (samples) this.send(samples);
      this.#takeArrivals();
      this.#driver.tick(now);
      this.#problems.tell();
    } finally {
      this.#ticking = false;
    }
  }

  /** @param {Values} values */
  send(values) {
    if (values instanceof Object) {
      this.#enqueue({ values: usableValues(values, this.#problems.report) });
    } else {
      this.#problems.report(`send takes values by sensor, as in send({ died: true }), not ${String(values)}`);
    }
  }

  /** @param {Values} values */
  sendWithSensors(values) {
    this.send({ ...this.#sensors.sampleAll(this.#settings.clock()), ...values });
  }

  /** @param {string} name */
  moment(name) {
    if (this.#closed) return;
    // What has arrived since the last tick belongs to this moment, not to the next.
    this.#takeArrivals();
    this.#driver.moment(name);
  }

  reapply() {
    this.#driver.reapply();
  }

  /** @param {string} name */
  attribute(name) {
    return this.#attributes.ask(name);
  }

  flush() {
    return this.#sender.flush();
  }

  close() {
    this.#closing.abort();
    this.#closed ??= this.#sender.drain().then(() => this.#problems.tell());
    return this.#closed;
  }

  /** @param {{ values: Values } | { ack: Ack }} content */
  #enqueue(content) {
    if (this.#closed) return;
    this.#outbox.add(content);
    this.#sender.wake();
  }

  #takeArrivals() {
    for (let arrival = this.#receiver.poll(); arrival; arrival = this.#receiver.poll()) {
      if ("pack" in arrival) {
        this.#sensors.follow(arrival.pack);
        this.#attributes.follow(arrival.pack);
      } else if ("snapshot" in arrival) {
        this.#driver.resync(arrival.snapshot);
      } else {
        this.#driver.take(arrival.decision, arrival.receivedAt);
      }
    }
  }

  /** @type {(decision: Decision, ack: Ack) => void} */
  #acknowledge = (decision, ack) => {
    this.#enqueue({ ack });
    try {
      this.#settings.onDecision?.(decision, ack);
    } catch (error) {
      this.#problems.report(`onDecision threw: ${describe(error)}`);
    }
  };

  /**
   * Being hidden is the last thing that a page can count on hearing of; a phone ends it later without a word.
   *
   * @param {AbortSignal} signal
   */
  #flushWhenHidden(signal) {
    if (!globalThis.document) return;
    document.addEventListener("visibilitychange", () => document.hidden && this.flush(), { signal });
    addEventListener("pagehide", () => this.flush(), { signal });
  }
}
