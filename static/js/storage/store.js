/**
 * Version 2 of what the browser keeps: every entry is JSON under a key of its own. So a bad entry
 * costs only itself, and two tabs that change different things cannot undo each other's work.
 */

import { Emitter } from "../emitter.js";
import { CHECKS } from "./formats.js";

/** @import { Entries } from "./formats.js" */
/** @typedef {[kind: keyof Entries, name: string, value: unknown]} Entry */
/** @typedef {"blocked" | "damaged"} Trouble */

const PREFIX = "foxgeese.v2.";

/** Tells its listeners when another tab may have changed something. */
export class Store extends Emitter {
  /** Entries that could not be written, and so live only here. @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** What cannot be read must not be overwritten. */
  #readable = true;
  /** @type {Set<Trouble>} */
  #reported = new Set();
  #onTrouble;

  /** @param {(trouble: Trouble) => void} onTrouble called once at most for each kind */
  constructor(onTrouble) {
    super();
    this.#onTrouble = onTrouble;
    this.raw(PREFIX); // Finds out whether storage is blocked.
    // A page that the browser had put to sleep has missed the `storage` events.
    for (const type of ["storage", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.emit());
    }
  }

  /**
   * @template {keyof Entries} Kind
   * @param {Kind} kind
   * @param {string} name
   * @returns {Entries[Kind] | undefined} undefined too for an entry that this release cannot use
   */
  get(kind, name) {
    const value = parse(this.#text(keyOf(kind, name)));
    return CHECKS[kind](value, name) ? value : undefined;
  }

  /**
   * @template {keyof Entries} Kind
   * @param {Kind} kind
   * @returns {[name: string, value: Entries[Kind]][]}
   */
  all(kind) {
    return this.#names(kind).flatMap((name) => {
      const value = this.get(kind, name);
      return value === undefined ? [] : [[name, value]];
    });
  }

  /**
   * Whether there is such an entry, usable or not.
   * @param {keyof Entries} kind
   * @param {string} name
   */
  has(kind, name) {
    return this.#text(keyOf(kind, name)) !== null;
  }

  /** @param {keyof Entries} kind */
  hasAny(kind) {
    return this.#names(kind).length > 0;
  }

  /**
   * @template {keyof Entries} Kind
   * @param {Kind} kind
   * @param {string} name
   * @param {Entries[Kind] | undefined} value undefined removes the entry
   */
  set(kind, name, value) {
    this.keep([[kind, name, value]]);
  }

  /**
   * Saves the entries together. If the browser will not, they live in memory, and play goes on.
   * @param {Entry[]} entries
   */
  keep(entries) {
    if (this.setAll(entries)) return;
    for (const [kind, name, value] of entries) {
      this.#unsaved.set(keyOf(kind, name), JSON.stringify(value) ?? null);
    }
    this.#report("blocked");
  }

  /**
   * Saves all of the entries or, if one does not fit, none.
   * @param {Entry[]} entries
   */
  setAll(entries) {
    /** @type {[string, string | null][]} */
    const before = [];
    for (const [kind, name, value] of entries) {
      const key = keyOf(kind, name);
      const old = this.raw(key);
      if (!this.#write(key, JSON.stringify(value) ?? null)) {
        for (const [key, text] of before) this.#write(key, text);
        return false;
      }
      before.unshift([key, old]);
    }
    for (const [key] of before) this.#unsaved.delete(key);
    return true;
  }

  /** Whether all that was set has reached the browser's storage. */
  get isSaved() {
    return this.#unsaved.size === 0;
  }

  /** The id of the game in this tab, which outlasts a reload. Empty if none is known. */
  get tabGame() {
    try {
      return sessionStorage.getItem(`${PREFIX}game`) ?? "";
    } catch {
      return "";
    }
  }

  set tabGame(id) {
    try {
      sessionStorage.setItem(`${PREFIX}game`, id);
    } catch {
      // A reload then opens the latest game of any tab.
    }
  }

  /** @param {string} key any key of the browser's storage */
  raw(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      this.#readable = false;
      this.#report("blocked");
      return null;
    }
  }

  /**
   * Tells the player, once, of entries that are skipped. They stay for a release that knows them.
   * @param {string[]} others such entries outside this version's keys
   */
  reportSkipped(others) {
    const kinds = /** @type {(keyof Entries)[]} */ (Object.keys(CHECKS));
    const skipped = kinds.flatMap((kind) =>
      this.#names(kind)
        .filter((name) => this.has(kind, name) && this.get(kind, name) === undefined)
        .map((name) => keyOf(kind, name)),
    );
    const told = this.get("list", "skipped") ?? [];
    if ([...skipped, ...others].every((key) => told.includes(key))) return;
    this.set("list", "skipped", [...skipped, ...others]);
    this.#report("damaged");
  }

  /** @param {keyof Entries} kind */
  #names(kind) {
    const prefix = keyOf(kind, "");
    const stored = this.#readable ? Object.keys(localStorage) : [];
    return [...new Set([...stored, ...this.#unsaved.keys()])]
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  }

  /** @param {string} key */
  #text(key) {
    const unsaved = this.#unsaved.get(key);
    return unsaved === undefined ? this.raw(key) : unsaved;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #write(key, text) {
    if (!this.#readable) return false;
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Trouble} trouble */
  #report(trouble) {
    if (!this.#reported.has(trouble)) this.#onTrouble(trouble);
    this.#reported.add(trouble);
  }
}

/** @type {(kind: keyof Entries, name: string) => string} */
const keyOf = (kind, name) => `${PREFIX}${kind}.${name}`;

/**
 * @param {string | null} text
 * @returns {any} undefined for anything but JSON
 */
export function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
