/** A game as an immutable value. Its facts are recorded as they happen, and never rewritten. */

import { sameSeat } from "./seats.js";

/** @import { Outcome } from "../backend/types.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Side } from "./notation.js" */
/** @import { Seat, Seats } from "./seats.js" */

/** @typedef {{side: Side, seat: Seat, since: number}} Appearance `since` is the first ply played. */

/** How a game came about. A `replay` takes back the end of a game that was scored. */
export const ORIGINS = /** @type {const} */ (["new", "import", "set-up", "branch", "replay"]);

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} revision grows with every change
 * @property {number | null} started in milliseconds since 1970; null where that is not known
 * @property {number} updated
 * @property {typeof ORIGINS[number]} origin
 * @property {string} rules
 * @property {string | null} position where it began; null for the usual start
 * @property {string[]} moves single hops
 * @property {number} inherited how many of the moves came with it, from a record or another game
 * @property {Seats} seats fixed when it starts
 * @property {Appearance[]} roster who has really moved: Hard may have stood in for Perfect, and an
 *   earlier release let the players change
 * @property {boolean} [aided] whether a hint, an undo, analysis or the coach was used; missing if
 *   not known
 * @property {boolean} [coach] whether the coach is on
 * @property {Clock} [clock] the times as of its last change; missing if it is not timed
 * @property {boolean} finished
 * @property {Outcome | null} result null until the end, and where version 1 left it to the board
 * @property {Record<string, string>} tags a record's tags, kept for writing it again
 * @property {Record<string, string>} comments by the number of plies before each
 */

/**
 * @param {Pick<Game, "rules" | "seats"> & Partial<Game>} facts
 * @returns {Game}
 */
export function createGame(facts) {
  const now = Date.now();
  return {
    origin: "new",
    position: null,
    moves: [],
    inherited: 0,
    roster: [],
    // Even the coach's silence tells the player something.
    aided: Boolean(facts.coach),
    result: null,
    tags: {},
    comments: {},
    ...facts,
    finished: Boolean(facts.result),
    // randomUUID would be missing on plain HTTP.
    id: [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join(""),
    revision: 0,
    started: now,
    updated: now,
  };
}

/**
 * @param {Game} game
 * @param {Partial<Game>} changes
 * @returns {Game}
 */
function revise(game, changes) {
  if (game.finished) throw new Error("A finished game never changes.");
  return { ...game, updated: Date.now(), ...changes, revision: game.revision + 1 };
}

/**
 * @param {Game} game
 * @param {Side} side
 * @param {string} move
 * @param {Seat} [seat] who made it, if not the side's own player
 */
export function withMove(game, side, move, seat = game.seats[side]) {
  const { roster, moves } = game;
  const isKnown = roster.some((old) => old.side === side && sameSeat(old.seat, seat));
  return revise(game, {
    moves: [...moves, move],
    roster: isKnown ? roster : [...roster, { side, seat, since: moves.length }],
  });
}

/** @type {(game: Game) => Game} Notes that the player has had help, which is no move. */
export const withAid = (game) =>
  game.aided || game.finished ? game : revise(game, { aided: true, updated: game.updated });

/** @type {(game: Game, earlier: Game) => Game} Returns to the moves that it had before an undo. */
export const withMovesOf = (game, { moves, inherited, roster, comments }) =>
  revise(game, { moves, inherited, roster, comments });

/** @type {(game: Game, result: Outcome) => Game} Its last move ended it, so the time stays. */
export const endedOnBoard = (game, result) =>
  revise(game, { finished: true, result, updated: game.updated });

/** @type {(game: Game, result: Outcome) => Game} By resignation, agreement or on time. */
export const endedOffBoard = (game, result) => revise(game, { finished: true, result });

/**
 * Takes back all but the first plies. A finished game and a record's own moves stay as they are,
 * and play goes on in a copy.
 * @param {Game} game
 * @param {number} plies
 * @param {boolean} wasScored
 */
export function takeBack(game, plies, wasScored) {
  const cutsRecord = game.origin === "import" && plies < game.inherited;
  if (!game.finished && !cutsRecord) {
    return revise(game, { ...firstPlies(game, plies), aided: true });
  }
  const isBlank = game.origin === "new" && !isPlayed(game);
  const copy = wasScored || game.origin === "replay" ? "replay" : "branch";
  const { rules, position, seats, tags, coach } = game;
  const start = { ...firstPlies(game, plies), rules, position, seats, tags, inherited: plies };
  // An undo gives no time back, so after a loss on time play can only go on without clocks.
  const clock = game.result?.reason !== "timeout" && game.clock;
  const extras = { ...(clock && { clock }), ...(coach && { coach }) };
  return createGame({ ...start, ...extras, origin: isBlank ? "new" : copy });
}

/**
 * @param {Game} game
 * @param {number} plies
 */
function firstPlies({ moves, inherited, roster, comments }, plies) {
  return {
    moves: moves.slice(0, plies),
    inherited: Math.min(inherited, plies),
    roster: roster.filter(({ since }) => since < plies),
    comments: Object.fromEntries(Object.entries(comments).filter(([ply]) => Number(ply) <= plies)),
  };
}

const MATCH_PREFIX = "match-";

/** @type {(match: string) => string} The same in every tab, so that a match is scored once. */
export const idOfMatchGame = (match) => MATCH_PREFIX + match;

/** @type {(id: string) => string | null} */
export const matchOfGameId = (id) =>
  id.startsWith(MATCH_PREFIX) ? id.slice(MATCH_PREFIX.length) : null;

/**
 * Whether a person has moved in it.
 * @param {Game} game
 */
export const isPlayed = ({ roster, moves }) =>
  roster.some(({ seat, since }) => seat.kind === "person" && since < moves.length);

/**
 * Whether it holds anything that New game, or the game that it came from, would not give again.
 * @param {Game} game
 */
export function isWorthKeeping(game) {
  if (game.origin === "new") return isPlayed(game);
  if (game.origin === "import" && !game.position) return game.moves.length > 0;
  const isCopy = game.origin === "branch" || game.origin === "replay";
  return !isCopy || game.moves.length > game.inherited;
}
