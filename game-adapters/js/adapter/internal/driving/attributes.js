/** @import { Value } from "../../types.js" */
/** @import { Settings } from "../settings.js" */
/** @import { AttributeSpec, Pack } from "../wire.js" */
import { Path } from "../path.js";
import { describe } from "../problems.js";

/** @typedef {[name: string, value: Value][]} Changes */

const RUNTIME_TYPES = new Map([
  ["number", "number"],
  ["integer", "number"],
  ["boolean", "boolean"],
  ["text", "string"],
]);

/** The values in force in the game, and the Drivers that put them there: all of a change, or none of it. */
export class Attributes {
  #drivers;
  #root;
  #report;
  /** @type {Map<string, AttributeSpec>} */
  #specs = new Map();
  /** @type {Map<string, Value>} */
  #inForce = new Map();
  /** @type {Set<string>} */
  #asked = new Set();
  /**
   * In force, but not yet in the game: their paths met a null or an empty collection.
   *
   * @type {Set<string>}
   */
  unplaced = new Set();

  /**
   * @param {Settings} settings
   * @param {(problem: string) => void} report
   */
  constructor({ drivers, root }, report) {
    this.#drivers = drivers;
    this.#root = root;
    this.#report = report;
  }

  /** @param {Pack} pack */
  follow(pack) {
    this.#specs = pack.attributes;
  }

  /** @param {string} name */
  ask(name) {
    this.#asked.add(name);
    return this.#inForce.get(name);
  }

  /** @param {string} name */
  momentOf(name) {
    return this.#specs.get(name)?.apply_at;
  }

  /**
   * Whether anything in the game would notice a change.
   *
   * @param {string} name
   */
  isUsed(name) {
    return this.#drivers.has(name) || this.#asked.has(name) || Boolean(this.#root && this.#specs.get(name)?.path);
  }

  /**
   * Those of the values that are not in force. Throws if one that the pack or the game knows could harm the game.
   *
   * @param {Record<string, Value>} values
   * @returns {Changes}
   */
  changesTo(values) {
    return Object.entries(values).filter(([name, value]) => {
      const fault = faultOf(value, this.#specs.get(name)?.type);
      if (fault && (this.isUsed(name) || this.#specs.has(name))) throw new Error(`${name}: ${value} is not ${fault}`);
      return !fault && value !== this.#inForce.get(name);
    });
  }

  /**
   * Throws, having undone what it did, if any Driver fails.
   *
   * @param {Changes} changes
   */
  change(changes) {
    /** @type {(() => void)[]} */
    const undo = [];
    const placed = changes.map(([name, value]) => {
      try {
        return this.#drive(name, value, undo);
      } catch (cause) {
        undo.reverse().forEach((step) => this.#attempt(step, "A Driver could not put back its previous value"));
        throw new Error(`${name}: ${describe(cause)}`, { cause });
      }
    });
    changes.forEach(([name, value], index) => {
      this.#inForce.set(name, value);
      if (placed[index]) this.unplaced.delete(name);
      else this.unplaced.add(name);
    });
  }

  /** @param {(name: string) => boolean} which */
  setAgain(which) {
    for (const [name, value] of this.#inForce) {
      if (which(name)) this.#attempt(() => this.change([[name, value]]), "An attribute could not be set again");
    }
  }

  /**
   * @param {string} name
   * @param {Value} value
   * @param {(() => void)[]} undo
   * @returns {boolean} false if its path leads nowhere at present
   */
  #drive(name, value, undo) {
    const driver = this.#drivers.get(name);
    const spec = this.#specs.get(name);
    if (!driver) return !this.#root || !spec?.path || new Path(spec.path).set(this.#root(), value, undo);
    const previous = this.#inForce.get(name) ?? spec?.default;
    if (previous !== undefined) undo.push(() => driver(previous));
    driver(value);
    return true;
  }

  /**
   * @param {() => void} step
   * @param {string} otherwise
   */
  #attempt(step, otherwise) {
    try {
      step();
    } catch (error) {
      this.#report(`${otherwise}: ${describe(error)}`);
    }
  }
}

/**
 * What the value should have been; empty if it is.
 *
 * @param {unknown} value
 * @param {string} [type] the pack's word for it
 */
function faultOf(value, type = "") {
  if (typeof value === "number" && !Number.isFinite(value)) return "a finite number";
  const expected = RUNTIME_TYPES.get(type);
  if (expected) return typeof value === expected ? "" : `a ${expected}`;
  return typeof value === "object" ? "a single value" : "";
}
