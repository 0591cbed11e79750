/** The player's games and scores. Every answer comes from storage as it is now. */

import { isWorthKeeping, matchOfGameId } from "../game/game.js";
import { scoreOf } from "../game/score.js";

/** @import { Game } from "../game/game.js" */
/** @import { Entry, Store } from "./store.js" */

const GAMES_KEPT = 200;

export class Library {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} id */
  game(id) {
    return this.#store.get("game", id);
  }

  /** The latest first. */
  get games() {
    const games = this.#store.all("game").map(([, game]) => game);
    return games.sort((a, b) => b.updated - a.updated);
  }

  /** The game that was last opened or played, in any tab. @returns {Game | undefined} */
  get latest() {
    const [id] = this.#store.get("list", "open") ?? [];
    return this.game(id) ?? this.games[0];
  }

  /** The game to take up: this tab's own after a reload, or else the latest. */
  get current() {
    return this.game(this.#store.tabGame) ?? this.latest;
  }

  /** The id of the match to take up instead, if one was left under way. */
  get currentMatch() {
    const id = this.#store.tabGame || this.#store.get("list", "open")?.[0];
    return id && !this.game(id) ? matchOfGameId(id) : null;
  }

  /** Whether all of it will be there after a reload. */
  get isSaved() {
    return this.#store.isSaved;
  }

  /** @param {string} id a game's */
  score(id) {
    return this.#store.get("score", id);
  }

  get scores() {
    return this.#store.all("score").map(([, score]) => score);
  }

  /**
   * Stores a game as the one on the board, and its score if it has just ended.
   * @param {Game} game
   * @param {Game | null} before the one that was on the board, which goes if it is blank
   * @returns {boolean} false, with nothing changed, if the stored game has gone on without this tab
   */
  save(game, before) {
    const { id } = game;
    const stored = this.game(id);
    if (JSON.stringify(stored) !== JSON.stringify(game)) {
      if (stored && (stored.finished || stored.revision >= game.revision)) return false;
      const score = !this.#store.has("score", id) && scoreOf(game);
      /** @type {Entry[]} */
      const scored = score ? [["score", id, score]] : [];
      this.#store.keep([["game", id, game], ...scored]);
    }
    this.putOnBoard(id);

    const replaced = before && before.id !== id && this.game(before.id);
    if (replaced && !isWorthKeeping(replaced)) this.#store.set("game", replaced.id, undefined);
    // A blank game pushes none out.
    const isAdded = isWorthKeeping(game) && !(stored && isWorthKeeping(stored));
    if (isAdded) this.prune();
    return true;
  }

  /** @param {string} id of the game that a reload, or the next visit, takes up */
  putOnBoard(id) {
    this.#store.set("list", "open", [id]);
    this.#store.tabGame = id;
  }

  /** Drops the oldest games. Their scores stay. */
  prune() {
    const [open] = this.#store.get("list", "open") ?? [];
    for (const { id } of this.games.filter(isWorthKeeping).slice(GAMES_KEPT)) {
      if (id !== open) this.#store.set("game", id, undefined);
    }
  }

  /**
   * @param {string} rules
   * @returns {() => void} puts the scores back
   */
  clearScores(rules) {
    const cleared = this.#store.all("score").filter(([, score]) => score.rules === rules);
    for (const [id] of cleared) this.#store.set("score", id, undefined);
    return () => {
      for (const [id, score] of cleared) this.#store.set("score", id, score);
    };
  }
}
