/** What a game counts for. It follows from the game's own facts, and from nothing else. */

import { isPlayed } from "./game.js";
import { otherSide, SIDES } from "./notation.js";
import { geeseMoves } from "./par.js";
import { computer, FRIEND, isRemote, LEVELS, levelOf, PERSON } from "./seats.js";

/** @import { Game } from "./game.js" */
/** @import { Side } from "./notation.js" */
/** @import { Choice, Seat } from "./seats.js" */

/**
 * A line of the scoreboard. It outlives its game. Between two people, `side` is the geese.
 * @typedef {Choice & Result & {rules: string, date: number | null, aided?: boolean}} Score
 */
/**
 * `moves` are the geese's, in a classic game that they won by a trap.
 * @typedef {{winner: Side | null, moves?: number}} Result
 */

/**
 * Those who have played a side, in order, or else the one who is about to.
 * @param {Game} game
 * @param {Side} side
 * @returns {Seat[]}
 */
export function playersOf({ roster, seats }, side) {
  const past = roster.filter((entry) => entry.side === side).map(({ seat }) => seat);
  return past.length > 0 ? past : [seats[side]];
}

/**
 * Who met whom: a person and the weakest level that played against them, a person and a friend, or
 * two people.
 * Null if people and the computer have shared a side, as an earlier release allowed.
 * @param {Game} game
 * @returns {Choice | null}
 */
export function pairingOf(game) {
  const side = SIDES.find((side) => playersOf(game, side).every(({ kind }) => kind === "person"));
  if (!side) return null;
  const levels = playersOf(game, otherSide(side)).map(levelOf);
  const weakest = LEVELS.find((level) => levels.includes(level));
  if (!weakest) return { side, opponent: isRemote(game.seats) ? FRIEND : PERSON };
  return levels.includes(null) ? null : { side, opponent: computer(weakest) };
}

/**
 * Whether the one person at this board has won.
 * @param {Game} game
 * @param {Game["result"]} outcome
 */
export function isWonHere(game, outcome) {
  const pairing = pairingOf(game);
  return pairing !== null && pairing.opponent.kind !== "person" && outcome?.winner === pairing.side;
}

/**
 * Why a game does not count, or will not if it goes on as it is; null if it does.
 * @param {Game} game
 */
export function whyUnscored(game) {
  if (game.origin !== "new") return game.origin;
  // A withdrawn invitation is a resignation too.
  if (isRemote(game.seats)) return game.finished && game.roster.length < 2 ? "unmet" : null;
  if (!pairingOf(game)) return "shared";
  return game.finished && !isPlayed(game) ? "unplayed" : null;
}

/**
 * @param {Game} game
 * @returns {Score | null}
 */
export function scoreOf(game) {
  const { rules, result, aided, updated: date } = game;
  const pairing = whyUnscored(game) ? null : pairingOf(game);
  if (!result || !pairing) return null;
  const isTrap = rules === "classic" && result.reason === "fox-trapped" && !game.position;
  return {
    ...{ ...pairing, rules, winner: result.winner, date },
    ...(aided !== undefined && { aided }),
    ...(isTrap && { moves: geeseMoves(game.moves.length) }),
  };
}
