/** @import { Value } from "../types.js" */

/**
 * @typedef {{ word: string, bracketed: boolean }} Step
 * @typedef {{ value: unknown, write?: (value: unknown) => void }} Place
 */

const STEP = /(?:^|(?<!^)\.)([\p{L}_$][\p{L}\p{N}_$]*)|\[([^\]]+)\]/guy;
/** What a path may enter: the game's own data, and never the page, a function or the runtime. */
const DATA = /^\[object (Object|Map|Set|\w*Array)\]$/;

/** A way into a game's objects, such as `ghosts[*].speed`. A null on the way leads nowhere, and is no fault. */
export class Path {
  #text;
  /** @type {Step[]} */
  #steps;

  /** @param {string} text */
  constructor(text) {
    const matches = [...text.matchAll(STEP)];
    const parsed = matches.reduce((length, match) => length + match[0].length, 0);
    if (parsed < text.length) throw new Error(`'${text}' is not a path from character ${parsed + 1} on`);
    this.#text = text;
    this.#steps = matches.map(([, name, key]) => ({ word: name ?? key ?? "", bracketed: name === undefined }));
  }

  get isPlural() {
    return this.#text.includes("[*]");
  }

  /** @param {unknown} root */
  values(root) {
    return this.#places(root).map(valueOf).filter(isPresent);
  }

  /**
   * As `values`, with a collection at the end replaced by what it holds.
   *
   * @param {unknown} root
   */
  elements(root) {
    const values = this.values(root);
    if (this.isPlural || typeof values[0] !== "object") return values;
    return this.#advance(values[0], { word: "*", bracketed: true }).map(valueOf).filter(isPresent);
  }

  /**
   * Sets every place at the end, and pushes how to undo each.
   *
   * @param {unknown} root
   * @param {Value} value
   * @param {(() => void)[]} undo
   * @returns {boolean} false if the path leads nowhere at present
   */
  set(root, value, undo) {
    const places = this.#places(root);
    for (const { value: previous, write } of places) {
      if (!write) throw new Error(`path ${this} ends in a Set, whose members cannot be replaced`);
      if (isPresent(previous) && typeof previous !== typeof value) {
        throw new Error(`${JSON.stringify(value)} does not fit the game's ${typeof previous} at ${this}`);
      }
      write(value);
      undo.push(() => write(previous));
    }
    return places.length > 0;
  }

  toString() {
    return this.#text;
  }

  /** @param {unknown} root */
  #places(root) {
    /** @type {Place[]} */
    let places = [{ value: root }];
    for (const step of this.#steps) {
      places = places.flatMap(({ value }) => (isPresent(value) ? this.#advance(value, step) : []));
    }
    return places;
  }

  /**
   * @param {any} owner
   * @param {Step} step
   * @returns {Place[]}
   */
  #advance(owner, { word, bracketed }) {
    if (!DATA.test(Object.prototype.toString.call(owner)) || word in Object.prototype) {
      throw new Error(`path ${this} leaves the game's own data at '${word}'`);
    }
    const all = bracketed && word === "*";
    if (all && owner instanceof Set) return [...owner].map((value) => ({ value }));
    if (bracketed && owner instanceof Map) {
      const keys = all ? [...owner.keys()] : [word, Number(word)].filter((key) => owner.has(key));
      return keys.map((key) => ({ value: owner.get(key), write: (value) => owner.set(key, value) }));
    }
    if (!bracketed && !(word in owner)) {
      throw new Error(`path ${this} finds no '${word}' among ${Object.keys(owner).slice(0, 40).join(", ")}`);
    }
    const keys = all ? Object.keys(owner) : [word].filter((key) => key in owner);
    return keys.map((key) => ({ value: owner[key], write: (value) => (owner[key] = value) }));
  }
}

/** @param {Place} place */
function valueOf(place) {
  return place.value;
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== null && value !== undefined;
}
