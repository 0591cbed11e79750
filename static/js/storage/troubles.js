import { isText, listOf } from "./checks.js";
import { V3 } from "./local.js";

/** @import { LocalStore } from "./local.js" */
/** @typedef {"blocked" | "damaged"} Trouble */

/** Tells the player of each kind of trouble once a visit, and of each skipped entry only once. */
export class Troubles {
  /** @type {Set<Trouble>} */
  #told = new Set();
  #local;
  #onTrouble;

  /**
   * @param {LocalStore} local
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(local, onTrouble) {
    this.#local = local;
    this.#onTrouble = onTrouble;
  }

  blocked() {
    this.#tell("blocked");
  }

  /** @param {string[]} names of entries that stay as they are, for a release that knows them */
  skipped(names) {
    if (names.length === 0) return;
    const stored = this.#local.get(`${V3}skipped`);
    const known = new Set(listOf(isText)(stored) ? stored : []);
    if (names.every((name) => known.has(name))) return;
    this.#local.set(`${V3}skipped`, [...new Set([...known, ...names])]);
    this.#tell("damaged");
  }

  /** @param {Trouble} trouble */
  #tell(trouble) {
    if (this.#told.has(trouble)) return;
    this.#told.add(trouble);
    this.#onTrouble(trouble);
  }
}
