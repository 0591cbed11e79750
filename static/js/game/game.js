/** A game as plain data: all that is needed to take it up again. */

/** @import { Side } from "./notation.js" */
/** @typedef {{winner: Side | null, reason: string}} Outcome */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} rules
 * @property {string | null} position where it began; null for the usual start
 * @property {string[]} moves single hops
 * @property {Side} side the player's, against the computer
 * @property {string} opponent a level, or HUMAN
 * @property {string | null} scoredAs the opponent whose scoreboard gets the result, if any does
 * @property {Outcome | null} ending a resignation or an agreed draw
 * @property {Record<string, string>} tags a record's tags, kept for writing it again
 * @property {Record<string, string>} comments by the number of plies before each
 */

export const HUMAN = "human";

/** The computer's levels, weakest first. */
export const LEVELS = ["easy", "medium", "hard", "perfect"];

/**
 * A game with a fresh id. It is scored if it begins at the usual start with no moves made.
 * @param {Partial<Omit<Game, "id" | "scoredAs">>} [choices]
 * @returns {Game}
 */
export function createGame(choices = {}) {
  const { rules = "classic", position = null, moves = [], side = "geese" } = choices;
  const { opponent = "easy", ending = null, tags = {}, comments = {} } = choices;
  // randomUUID would be missing on plain HTTP.
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
  const scoredAs = position === null && moves.length === 0 && !ending ? opponent : null;
  return { id, rules, position, moves, side, opponent, scoredAs, ending, tags, comments };
}

/**
 * Hands a game under way to another opponent. It then counts against the weaker of the two
 * levels, and not at all if people and the computer have shared a side.
 * @param {Game} game
 * @param {string} opponent
 * @returns {Game}
 */
export function withOpponent(game, opponent) {
  const both = [game.scoredAs, opponent];
  const comparable = both.every((name) => name !== null && name !== HUMAN);
  const weaker = comparable ? LEVELS.find((level) => both.includes(level)) : undefined;
  return { ...game, opponent, scoredAs: weaker ?? null };
}

/**
 * Keeps a game's first plies, and the comments on them.
 * @param {Game} game
 * @param {number} plies
 * @returns {Game}
 */
export function cutShort(game, plies) {
  const kept = Object.entries(game.comments).filter(([ply]) => Number(ply) <= plies);
  const moves = game.moves.slice(0, plies);
  return { ...game, moves, ending: null, comments: Object.fromEntries(kept) };
}

/** @type {(game: Game, side: Side) => boolean} */
export const isHuman = (game, side) => game.opponent === HUMAN || game.side === side;
