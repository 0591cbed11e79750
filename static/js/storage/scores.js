/** @import { Score } from "../game/score.js" */
/** @import { Database } from "./database.js" */

/** The results of scored games, by the game's id. `SavedGames.save` adds them. */
export class Scores {
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** @param {string} gameId */
  of(gameId) {
    return this.#database.read((tx) => tx.get("scores", gameId));
  }

  async all() {
    const entries = await this.#database.read((tx) => tx.entries("scores"));
    return entries.map(([, score]) => score);
  }

  /** @param {string} rules */
  async under(rules) {
    return (await this.all()).filter((score) => score.rules === rules);
  }

  isEmpty() {
    return this.#database.read(async (tx) => (await tx.keys("scores", 1)).size === 0);
  }

  /**
   * @param {string} rules
   * @returns {Promise<[string, Score][]>} what was cleared, for `restore`
   */
  clear(rules) {
    return this.#database.write(async (tx) => {
      const cleared = (await tx.entries("scores")).filter(([, score]) => score.rules === rules);
      for (const [id] of cleared) tx.set("scores", id, undefined);
      return cleared;
    });
  }

  /** @param {[string, Score][]} cleared */
  restore(cleared) {
    return this.#database.write((tx) => {
      for (const [id, score] of cleared) tx.set("scores", id, score);
    });
  }
}
