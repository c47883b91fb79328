/** @import { GameState as Declared, Phase } from "./types.js" */

/** @implements {Declared} */
export class GameState {
  /** @type {Phase} */
  #phase = "ACTIVE";
  #busy = false;
  /** @type {(() => void)[]} */
  #requestBuffer = [];
  /** @type {(() => void) | undefined} */
  #whenInactive;

  get phase() {
    return this.#phase;
  }

  /** @param {() => void} frame */
  pass(frame) {
    if (this.#busy || this.#phase === "INACTIVE") return false;
    this.#run(() => {
      this.#handleWaitingInput();
      frame();
    });
    return true;
  }

  /** @param {() => void} request */
  input(request) {
    this.#requestBuffer.push(request);
    if (this.#phase === "ACTIVE" && !this.#busy) this.#run(() => this.#handleWaitingInput());
  }

  /** @param {() => void} whenInactive */
  requestInactive(whenInactive) {
    if (this.#phase !== "ACTIVE") return false;
    this.#phase = "BEING_INACTIVE";
    this.#whenInactive = whenInactive;
    if (!this.#busy) this.#goInactiveIfAsked();
    return true;
  }

  requestActive() {
    if (this.#phase !== "INACTIVE") return false;
    this.#phase = "BEING_ACTIVE";
    this.#run(() => this.#handleWaitingInput());
    return true;
  }

  #handleWaitingInput() {
    while (this.#requestBuffer.length > 0) this.#requestBuffer.shift()?.();
    if (this.#phase === "BEING_ACTIVE") this.#phase = "ACTIVE";
  }

  /** @param {() => void} gameCode */
  #run(gameCode) {
    this.#busy = true;
    try {
      gameCode();
    } finally {
      this.#busy = false;
      this.#goInactiveIfAsked();
    }
  }

  #goInactiveIfAsked() {
    const whenInactive = this.#whenInactive;
    if (whenInactive) {
      this.#whenInactive = undefined;
      this.#phase = "INACTIVE";
      whenInactive();
    }
  }
}
