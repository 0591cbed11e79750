import { isWorthKeeping } from "../game/game.js";
import { scoreOf } from "../game/score.js";
import { isText } from "./checks.js";
import { V2, V3 } from "./local.js";

/** @import { Game } from "../game/game.js" */
/** @import { Database } from "./database.js" */
/** @import { Stores } from "./formats.js" */
/** @import { LocalStore } from "./local.js" */
/** @import { Transaction } from "./transaction.js" */

export const LAST_PLAYED = `${V3}last-played`;
/** In sessionStorage, so that each tab keeps its own game through a reload. */
const LAST_PLAYED_IN_TAB = `${V2}game`;

/**
 * Unfinished games, then the others, each with the latest first.
 * @type {(a: Stores["listed"], b: Stores["listed"]) => number}
 */
export const inListOrder = (a, b) => +a.finished - +b.finished || b.updated - a.updated;

/** The player's games. Only the player deletes one. */
export class SavedGames {
  #database;
  #local;

  /**
   * @param {Database} database
   * @param {LocalStore} local
   */
  constructor(database, local) {
    this.#database = database;
    this.#local = local;
  }

  /** @param {string} id */
  get(id) {
    return this.#database.read((tx) => tx.get("games", id));
  }

  /**
   * Stores a game, and its score if it has just ended.
   * @param {Game} game
   * @returns {Promise<boolean>} false, with nothing changed, if the game has gone on without this
   *   tab, or was deleted and has not gone on since
   */
  save(game) {
    const { id } = game;
    return this.#database.write(async (tx) => {
      const stored = await tx.get("games", id);
      if (JSON.stringify(stored) === JSON.stringify(game)) return true;
      if (!stored && (await tx.has("games", id))) return false;
      const last = stored ?? (await tx.get("deleted", id));
      if (last && (last.finished || last.revision >= game.revision)) return false;
      putGame(tx, game, stored);
      const score = scoreOf(game);
      if (score && !(await tx.has("scores", id))) tx.set("scores", id, score);
      return true;
    });
  }

  /**
   * Stores the game of a link or a record, unless it is here already and has not gone on since.
   * @param {Game} game
   * @returns {Promise<Game>} the stored one
   */
  add(game) {
    return this.#database.write(async (tx) => {
      const id = await tx.get("added", contentOf(game));
      const stored = id === undefined ? undefined : await tx.get("games", id);
      if (stored && contentOf(stored) === contentOf(game)) return stored;
      putGame(tx, game);
      return game;
    });
  }

  /**
   * The first games of the list, and how many it has in all.
   * @param {number} limit
   * @returns {Promise<{games: Game[], total: number}>}
   */
  list(limit) {
    return this.#database.read(async (tx) => {
      const listed = await tx.entries("listed");
      listed.sort(([, a], [, b]) => inListOrder(a, b));
      const read = await Promise.all(listed.slice(0, limit).map(([id]) => tx.get("games", id)));
      const games = read.filter((game) => game !== undefined);
      return { games, total: listed.length - read.length + games.length };
    });
  }

  /**
   * Its score stays.
   * @param {string} id
   * @returns {Promise<Game | undefined>} what was deleted, for `restore`
   */
  delete(id) {
    return this.#database.write(async (tx) => {
      const game = await tx.get("games", id);
      if (!game) return undefined;
      tx.set("games", id, undefined);
      tx.set("listed", id, undefined);
      if (isAsAdded(game)) tx.set("added", contentOf(game), undefined);
      tx.set("deleted", id, { finished: game.finished, revision: game.revision });
      return game;
    });
  }

  /** @param {Game} game as `delete` gave it */
  restore(game) {
    return this.#database.write(async (tx) => {
      if (!(await tx.has("games", game.id))) putGame(tx, game);
    });
  }

  /** The id of the game last on the Play screen: this tab's, or else any tab's. */
  get lastPlayed() {
    const id = inSession(() => sessionStorage.getItem(LAST_PLAYED_IN_TAB));
    const shared = this.#local.get(LAST_PLAYED);
    return id || (isText(shared) ? /** @type {string} */ (shared) : null);
  }

  set lastPlayed(id) {
    inSession(() => sessionStorage.setItem(LAST_PLAYED_IN_TAB, id ?? ""));
    this.#local.set(LAST_PLAYED, id);
  }
}

/**
 * Writes a game, and keeps the stores that point to it in sync.
 * @param {Transaction} tx
 * @param {Game} game
 * @param {Game} [before] the one that it replaces
 */
export function putGame(tx, game, before) {
  const { id, finished, updated } = game;
  tx.set("games", id, game);
  tx.set("listed", id, isWorthKeeping(game) ? { finished, updated } : undefined);
  if (before && isAsAdded(before)) tx.set("added", contentOf(before), undefined);
  if (isAsAdded(game)) tx.set("added", contentOf(game), id);
}

/** @type {(game: Game) => boolean} */
const isAsAdded = ({ origin, moves, inherited }) =>
  origin === "import" && moves.length === inherited;

/** @type {(game: Game) => string} All that a record says of it. */
function contentOf({ rules, position, moves, result, tags, comments }) {
  const ending = result && [result.winner, result.reason];
  return JSON.stringify([rules, position, moves, ending, Object.entries(tags).sort(), comments]);
}

/** @type {<T>(use: () => T) => T | undefined} Where it is blocked, tabs share one last game. */
function inSession(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
