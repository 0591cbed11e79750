/**
 * Settings, results and recent games, each under a key of its own so that damage stays local.
 * Every change starts from what is stored now, since another tab may have written since.
 */

import { DEFAULTS, pack, unpack } from "./formats.js";

/** @import { Game } from "../game/game.js" */
/** @import { Contents, SavedGame } from "./formats.js" */

const PREFIX = "foxgeese.";
const GAMES_KEPT = 12;

export class Store {
  /** Parts that could not be written, and so live only here. @type {Partial<Contents>} */
  #unsaved = {};
  /** Parts that could not be read, and so must not be overwritten. @type {Set<string>} */
  #unread = new Set();
  #onTrouble;

  /** @param {(trouble: "blocked" | "damaged") => void} onTrouble called once at most */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /**
   * @template {keyof Contents} Name
   * @param {Name} name
   * @returns {Contents[Name]}
   */
  read(name) {
    const unsaved = this.#unsaved[name];
    if (unsaved) return unsaved;
    try {
      const text = localStorage.getItem(PREFIX + name);
      if (text === null) return DEFAULTS[name];
      const part = unpack(text, name);
      if (part) return part;
      this.#setAside(name, text);
      localStorage.removeItem(PREFIX + name);
    } catch {
      this.#unread.add(name);
      this.#report("blocked");
    }
    return DEFAULTS[name];
  }

  /**
   * @template {keyof Contents} Name
   * @param {Name} name
   * @param {(current: Contents[Name]) => Contents[Name]} change
   */
  update(name, change) {
    const part = change(this.read(name));
    this.#unsaved[name] = part;
    if (this.#unread.has(name)) return;
    try {
      localStorage.setItem(PREFIX + name, pack({ [name]: part }));
      delete this.#unsaved[name];
    } catch {
      this.#report("blocked");
    }
  }

  /**
   * Makes a game the one to resume. Those before it stay, unless nothing happened in them.
   * @param {SavedGame} game
   */
  saveGame(game) {
    this.update("games", (games) => {
      const others = games.filter(
        ({ id, moves, position }) => id !== game.id && (moves.length > 0 || position !== null),
      );
      if (others.length >= GAMES_KEPT) {
        // A scored game that is still under way is the last to go.
        const spare = others.map(({ finished, scoredAs }) => finished || scoredAs === null);
        others.splice(spare.lastIndexOf(true), 1);
      }
      return [game, ...others];
    });
  }

  /** @param {Game} game one that the backend refuses to play */
  discardGame(game) {
    try {
      this.#setAside("games", pack({ games: [{ finished: false, ...game }] }));
    } catch {
      // The player has been told; there is no room to keep it.
    }
    this.update("games", (games) => games.filter(({ id }) => id !== game.id));
  }

  /** @param {() => void} listener called when another tab has changed something */
  subscribe(listener) {
    window.addEventListener("storage", listener);
  }

  /**
   * Keeps unreadable data where its owner, or a later release, can still find it.
   * @param {keyof Contents} name
   * @param {string} text
   */
  #setAside(name, text) {
    this.#report("damaged");
    localStorage.setItem(`${PREFIX}${name}.damaged`, text);
  }

  /** @param {"blocked" | "damaged"} trouble */
  #report(trouble) {
    const tell = this.#onTrouble;
    this.#onTrouble = () => {};
    tell(trouble);
  }
}
