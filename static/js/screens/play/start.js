/** Which game an address of the Play screen means, and how a new one begins. */

import { addressOf, readAddress } from "../../address.js";
import { fullClock } from "../../game/clock.js";
import { createGame, matchOfGameId } from "../../game/game.js";
import { readRules, writeRules } from "../../game/rules.js";
import { seatsFor } from "../../game/seats.js";
import { gameOf } from "../../record/game.js";
import { readLink } from "../../record/index.js";

/** @import { TimeControl } from "../../game/clock.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Choice } from "../../game/seats.js" */
/** @import { Route } from "../../shell/router.js" */
/** @import { App } from "../../shell/types.js" */
/**
 * @typedef {Choice & Pick<Game, "rules"> & Partial<Pick<Game, "origin" | "position" | "moves">>
 *   & {clock?: TimeControl | undefined, coach?: boolean | undefined}} Plan
 */

/** @param {Plan} plan */
function gameFor({ side, opponent, moves = [], clock, coach, ...facts }) {
  return createGame({
    ...facts,
    ...(clock && { clock: fullClock(clock) }),
    ...(coach && opponent.kind === "computer" && { coach }),
    moves,
    inherited: moves.length,
    seats: seatsFor({ side, opponent }),
  });
}

/**
 * Starts a game at an address of its own, so that Back leads to the one before.
 * @param {App} app
 * @param {Plan} plan
 */
export async function startGame({ router, storage }, plan) {
  const { route } = router;
  const game = gameFor(plan);
  await storage.games.save(game);
  if (router.route === route) router.go(addressOf("play", game.id));
}

/**
 * Rejects if the address holds a link that cannot be read.
 * @param {App} app
 * @param {Route} route
 * @returns {Promise<Game | undefined>} undefined if it names a game that this browser lacks
 */
export async function gameAt({ storage, backend }, { address, memo }) {
  const { games, settings } = storage;
  const record = readLink(address);
  if (record) return games.add(await gameOf(record, backend));
  const { name, id } = readAddress(address);
  if (name === "play" && id) return games.get(id);

  // The home page notes its game, so that a reload does not bring up another tab's.
  for (const id of [memo?.game, games.lastPlayed]) {
    const stored = id && (await games.get(id));
    if (stored) return stored;
  }
  const { side, opponent, rules, coach } = settings.values;
  return gameFor({ side, opponent, coach, rules: writeRules(readRules(rules)) });
}

/**
 * The match to take up on the home page, if one was left under way.
 * @param {App} app
 * @param {Route} route
 */
export function matchAt({ storage, matchesUrl }, { address, memo }) {
  const id = matchesUrl && !address && !memo && matchOfGameId(storage.games.lastPlayed ?? "");
  return id && storage.seats.get(id)?.over === false ? id : null;
}
