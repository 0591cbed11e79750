/** @import { Database } from "./database.js" */

/** A screen's own work, as plain data under a name of its choice. The screen checks the shape. */
export class Drafts {
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** @param {string} name */
  get(name) {
    return this.#database.read((tx) => tx.get("drafts", name));
  }

  /** @type {(name: string, value: unknown) => Promise<void>} */
  set(name, value) {
    return this.#database.write((tx) => tx.set("drafts", name, value));
  }

  /** @param {string} name */
  delete(name) {
    return this.set(name, undefined);
  }
}
