import { CHECKS, STORES } from "./formats.js";

/** @import { IDBPTransaction } from "idb" */
/** @import { Stores } from "./formats.js" */

/** @typedef {Record<keyof Stores, Map<string, unknown>>} Changes An undefined value deletes. */
/** @typedef {IDBPTransaction<unknown, string[], "readonly" | "readwrite">} Stored */

export const noChanges = () =>
  /** @type {Changes} */ (Object.fromEntries(STORES.map((store) => [store, new Map()])));

/** Reads see its own changes first, then those held in memory, and then what is stored. */
export class Transaction {
  /** The entries met that this release cannot use. @type {string[]} */
  skipped = [];
  #changes = noChanges();
  #stored;
  #unsaved;

  /**
   * @param {Stored | undefined} stored
   * @param {Changes} unsaved
   */
  constructor(stored, unsaved) {
    this.#stored = stored;
    this.#unsaved = unsaved;
    stored?.done.catch(() => {}); // The request that fails tells of it.
  }

  /**
   * @template {keyof Stores} Store
   * @param {Store} store
   * @param {string} key
   * @returns {Promise<Stores[Store] | undefined>} undefined too for an entry that cannot be used
   */
  async get(store, key) {
    const value = await this.#raw(store, key);
    return value !== undefined && this.#isUsable(store, key, value) ? value : undefined;
  }

  /** @type {(store: keyof Stores, key: string) => Promise<boolean>} Usable or not. */
  async has(store, key) {
    return (await this.#raw(store, key)) !== undefined;
  }

  /**
   * @param {keyof Stores} store
   * @param {number} [limit] on those read from the browser
   */
  async keys(store, limit) {
    const stored = await this.#stored?.objectStore(store).getAllKeys(null, limit);
    const keys = new Set(/** @type {string[]} */ (stored));
    for (const [key, value] of this.#pending(store)) {
      if (value === undefined) keys.delete(key);
      else keys.add(key);
    }
    return keys;
  }

  /**
   * @template {keyof Stores} Store
   * @param {Store} store
   * @returns {Promise<[key: string, value: Stores[Store]][]>} the usable ones
   */
  async entries(store) {
    const stored = this.#stored?.objectStore(store);
    const [keys = [], values = []] = await Promise.all([stored?.getAllKeys(), stored?.getAll()]);
    const all = new Map(keys.map((key, index) => [String(key), values[index]]));
    for (const [key, value] of this.#pending(store)) all.set(key, value);
    return [...all].filter(
      ([key, value]) => value !== undefined && this.#isUsable(store, key, value),
    );
  }

  /**
   * @template {keyof Stores} Store
   * @param {Store} store
   * @param {string} key
   * @param {Stores[Store] | undefined} value undefined deletes the entry
   */
  set(store, key, value) {
    this.#changes[store].set(key, value);
  }

  get changes() {
    return STORES.flatMap((store) =>
      [...this.#changes[store]].map((entry) => /** @type {const} */ ([store, ...entry])),
    );
  }

  /** @returns {Promise<boolean>} whether the browser has saved the changes: all of them, or none */
  async commit() {
    const stored = /** @type {IDBPTransaction<unknown, string[], "readwrite">} */ (this.#stored);
    if (!stored) return false;
    const requests = this.changes.map(async ([name, key, value]) => {
      const store = stored.objectStore(name);
      await (value === undefined ? store.delete(key) : store.put(value, key));
    });
    try {
      await Promise.all([...requests, stored.done]);
      return true;
    } catch {
      try {
        stored.abort(); // A request that throws at once leaves the others to be committed.
      } catch {
        // The browser has aborted it already.
      }
      return false;
    }
  }

  /** @type {(store: keyof Stores, key: string) => Promise<any>} */
  async #raw(store, key) {
    const pending = [this.#changes[store], this.#unsaved[store]].find((map) => map.has(key));
    return pending ? pending.get(key) : this.#stored?.objectStore(store).get(key);
  }

  /** @param {keyof Stores} store */
  #pending(store) {
    return [...this.#unsaved[store], ...this.#changes[store]];
  }

  /** @type {(store: keyof Stores, key: string, value: unknown) => boolean} */
  #isUsable(store, key, value) {
    const isUsable = CHECKS[store](value, key);
    if (!isUsable) this.skipped.push(`${store} ${key}`);
    return isUsable;
  }
}
