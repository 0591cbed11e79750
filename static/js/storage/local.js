/** localStorage, for the few things that are needed at once. Each entry is JSON under its own key. */

import { parse } from "./checks.js";

/** The keys of version 2. Its settings and seats are still in use, shared with its tabs. */
export const V2 = "foxgeese.v2.";
export const V3 = "foxgeese.v3.";

/** What the browser will not save lives in memory instead. */
export class LocalStore {
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** What cannot be read must not be overwritten. */
  #isReadable = true;
  #onBlocked;

  /** @param {() => void} onBlocked */
  constructor(onBlocked) {
    this.#onBlocked = onBlocked;
  }

  get isSaved() {
    return this.#unsaved.size === 0;
  }

  /** @param {string} key */
  text(key) {
    const unsaved = this.#unsaved.get(key);
    return unsaved === undefined ? this.#read(() => localStorage.getItem(key)) : unsaved;
  }

  /** @param {string} key */
  get(key) {
    return parse(this.text(key));
  }

  /**
   * @param {string} prefix
   * @returns {string[]} the rest of each key that begins with it
   */
  names(prefix) {
    const keys = this.#read(() => Object.keys(localStorage)) ?? [];
    return [...keys.filter((key) => !this.#unsaved.has(key)), ...this.#unsaved.keys()]
      .filter((key) => key.startsWith(prefix) && this.#unsaved.get(key) !== null)
      .map((key) => key.slice(prefix.length));
  }

  /**
   * @param {string} key
   * @param {unknown} value undefined removes the entry
   */
  set(key, value) {
    const text = JSON.stringify(value) ?? null;
    if (this.#isReadable) {
      try {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
        return void this.#unsaved.delete(key);
      } catch {
        // It is full.
      }
    }
    this.#unsaved.set(key, text);
    this.#onBlocked();
  }

  /** @type {<T>(read: () => T) => T | null} */
  #read(read) {
    try {
      return read();
    } catch {
      this.#isReadable = false;
      this.#onBlocked();
      return null;
    }
  }
}
