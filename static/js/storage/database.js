/** IndexedDB. What the browser will not save lives in memory instead, so that play goes on. */

import { openDB } from "idb";
import { Emitter } from "../emitter.js";
import { STORES } from "./formats.js";
import { askToPersist } from "./persist.js";
import { noChanges, Transaction } from "./transaction.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { Stores } from "./formats.js" */
/** @import { Troubles } from "./troubles.js" */

const NAME = "foxgeese";
const VERSION = 3;
/** Some versions of Safari never answer a request to open. */
const OPEN_TIMEOUT_MS = 5000;
/** Once one of these has an entry, there is something to keep. @type {(keyof Stores)[]} */
const WORTH_KEEPING = ["listed", "scores", "lessons", "attempts"];

/** Tells its listeners when another tab has written. */
export class Database extends Emitter {
  /** Null for good once it cannot be read: what cannot be read must not be overwritten. */
  #connection = connect();
  #unsaved = noChanges();
  /** Transactions run one by one, in memory too. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #tabs = new BroadcastChannel(NAME);
  #troubles;

  /** @param {Troubles} troubles */
  constructor(troubles) {
    super();
    this.#troubles = troubles;
    this.#tabs.onmessage = () => this.emit();
  }

  get isSaved() {
    return STORES.every((store) => this.#unsaved[store].size === 0);
  }

  /**
   * @template T
   * @param {(tx: Transaction) => T | Promise<T>} work may await only `tx`, and may be run again
   * @returns {Promise<T>}
   */
  read(work) {
    return this.#enqueue(async () => (await this.#run("readonly", work)).result);
  }

  /**
   * Saves all of the changes together, or else holds them in memory.
   * @template T
   * @param {(tx: Transaction) => T | Promise<T>} work as for `read`
   * @returns {Promise<T>}
   */
  write(work) {
    return this.#enqueue(async () => {
      const { result, tx } = await this.#run("readwrite", work);
      if (await this.#commit(tx)) return result;
      for (const [store, key, value] of tx.changes) this.#unsaved[store].set(key, value);
      this.#troubles.blocked();
      return result;
    });
  }

  /**
   * Like `write`, but gives null and changes nothing if the browser will not save it.
   * @template T
   * @param {(tx: Transaction) => T | Promise<T>} work
   * @returns {Promise<T | null>}
   */
  tryWrite(work) {
    return this.#enqueue(async () => {
      const { result, tx } = await this.#run("readwrite", work);
      return (await this.#commit(tx)) ? result : null;
    });
  }

  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  #enqueue(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @template T
   * @param {"readonly" | "readwrite"} mode
   * @param {(tx: Transaction) => T | Promise<T>} work
   */
  async #run(mode, work) {
    const runOn = async (/** @type {IDBPDatabase | null} */ connection) => {
      const tx = new Transaction(connection?.transaction(STORES, mode), this.#unsaved);
      const result = await work(tx);
      this.#troubles.skipped(tx.skipped);
      return { result, tx };
    };
    // Safari drops the connection of a page in the background, so a failure gets one new try.
    for (const isRetry of [false, true]) {
      if (isRetry) this.#connection = connect();
      const connection = await this.#connection;
      if (!connection) break;
      try {
        return await runOn(connection);
      } catch {
        connection.close();
      }
    }
    // If this throws too, the fault is in `work`, and the database is not given up.
    const inMemory = await runOn(null);
    this.#connection = Promise.resolve(null);
    this.#troubles.blocked();
    return inMemory;
  }

  /** @param {Transaction} tx */
  async #commit(tx) {
    const { changes } = tx;
    if (changes.length === 0) return true;
    if (!(await tx.commit())) return false;
    for (const [store, key] of changes) this.#unsaved[store].delete(key);
    this.#tabs.postMessage(null);
    if (changes.some(([store, , value]) => value && WORTH_KEEPING.includes(store))) askToPersist();
    return true;
  }
}

/** @returns {Promise<IDBPDatabase | null>} null if it is blocked, silent or of a later release */
function connect() {
  async function open() {
    const connection = await openDB(NAME, VERSION, {
      upgrade(created) {
        for (const store of STORES) created.createObjectStore(store);
      },
      blocking: () => connection.close(),
    });
    // A frozen tab may hold a lock, which only a request finds out.
    await connection.get("meta", "");
    return connection;
  }
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, OPEN_TIMEOUT_MS, null);
    open()
      .then(resolve, () => resolve(null))
      .finally(() => clearTimeout(timer));
  });
}
