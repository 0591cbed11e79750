/** Adds what a file or an earlier version holds to the database. Doing so twice changes nothing. */

import { putGame } from "./games.js";

/** @import { Game } from "../game/game.js" */
/** @import { Contents } from "./formats.js" */
/** @import { Transaction } from "./transaction.js" */

/**
 * A game that has gone on differently here becomes a game of its own, with "+" after its id.
 * @param {Transaction} tx
 * @param {Contents} contents usable ones
 * @param {(own: Game, offered: Game) => boolean} isOutdated whether a game here gives way even
 *   though the offered one lacks some of its moves
 * @returns {Promise<Map<string, string>>} the id here of each game
 */
export async function merge(tx, contents, isOutdated = () => false) {
  /** @type {Map<string, string>} */
  const ids = new Map();
  const known = await tx.keys("games");
  const ownGame = (/** @type {string} */ id) => (known.has(id) ? tx.get("games", id) : undefined);

  /** @type {(game: Game, id: string) => Promise<string>} */
  async function place(game, id) {
    const own = await ownGame(id);
    const givesWay = own ? isOutdated(own, game) : !known.has(id);
    if (own && !givesWay && holdsAllOf(own, game)) return id;
    if (!givesWay && !(own && holdsAllOf(game, own))) return place(game, `${id}+`);
    const revision = Math.max(game.revision, own ? own.revision + 1 : 0);
    putGame(tx, { ...game, id, revision, ...(own?.aided && { aided: true }) }, own);
    known.add(id);
    return id;
  }
  for (const [id, game] of contents.games) ids.set(id, await place(game, id));

  const scored = await tx.keys("scores");
  for (const [name, score] of contents.scores) {
    // A game that is still to be scored here needs its own place on the scoreboard.
    const own = ids.has(name) ? undefined : await ownGame(name);
    const id = ids.get(name) ?? (own?.origin === "new" && !own.finished ? `${name}+` : name);
    if (!scored.has(id)) tx.set("scores", id, score);
  }
  for (const store of /** @type {const} */ (["lessons", "attempts"])) {
    const names = await tx.keys(store);
    for (const [name, value] of contents[store]) if (!names.has(name)) tx.set(store, name, value);
  }
  return ids;
}

/** @type {(game: Game, other: Game) => boolean} Whether nothing of the other is missing from it. */
const holdsAllOf = (game, other) =>
  other.moves.every((move, ply) => move === game.moves[ply]) &&
  (!other.finished ||
    (game.finished &&
      game.moves.length === other.moves.length &&
      game.result?.winner === other.result?.winner));
