/** A game as an immutable value. Its facts are recorded as they happen, and never rewritten. */

import { SIDES } from "./notation.js";
import { isRemote, sameSeat } from "./seats.js";

/** @import { Outcome } from "../backend/types.js" */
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
 * @property {Seats} seats who moves from now on
 * @property {Appearance[]} roster who has moved so far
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
 * The roster, with those who now hold these sides.
 * @param {Game} game
 * @param {readonly Side[]} sides
 */
function enrolled({ roster, seats, moves }, sides) {
  const newcomers = sides
    .filter((side) => !roster.some((old) => old.side === side && sameSeat(old.seat, seats[side])))
    .map((side) => ({ side, seat: seats[side], since: moves.length }));
  return [...roster, ...newcomers];
}

/** @type {(game: Game, side: Side, move: string) => Game} */
export const withMove = (game, side, move) =>
  revise(game, { moves: [...game.moves, move], roster: enrolled(game, [side]) });

/** @type {(game: Game, seats: Seats) => Game} */
export const withSeats = (game, seats) => revise(game, { seats });

/** @type {(game: Game, earlier: Game) => Game} Returns to the moves that it had before an undo. */
export const withMovesOf = (game, { moves, inherited, roster, comments }) =>
  revise(game, { moves, inherited, roster, comments });

/** @type {(game: Game, result: Outcome) => Game} Its last move ended it, so the time stays. */
export const endedOnBoard = (game, result) =>
  revise(game, { finished: true, result, updated: game.updated });

/** @type {(game: Game, result: Outcome) => Game} Those who resign or agree have a part in it. */
export const endedOffBoard = (game, result) =>
  revise(game, { finished: true, result, roster: enrolled(game, SIDES) });

/**
 * Takes back all but the first plies. A finished game and a record's own moves stay as they are,
 * and play goes on in a copy.
 * @param {Game} game
 * @param {number} plies
 * @param {boolean} wasScored
 */
export function takeBack(game, plies, wasScored) {
  const cutsRecord = game.origin === "import" && plies < game.inherited;
  if (!game.finished && !cutsRecord) return revise(game, firstPlies(game, plies));
  const isBlank = game.origin === "new" && !isPlayed(game);
  const copy = wasScored || game.origin === "replay" ? "replay" : "branch";
  return branchOff(game, game.moves.slice(0, plies), { origin: isBlank ? "new" : copy });
}

/**
 * A game of its own that begins as another did, and goes on with other moves or none.
 * @param {Game} game
 * @param {string[]} moves
 * @param {Partial<Game>} facts
 */
export function branchOff(game, moves, facts) {
  const shared = moves.findIndex((move, ply) => move !== game.moves[ply]);
  const inherited = shared < 0 ? moves.length : shared;
  const { rules, position, seats, tags } = game;
  const start = { ...firstPlies(game, inherited), rules, position, seats, tags };
  return createGame({ ...start, origin: "branch", moves, inherited, ...facts });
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
 * Whether the player is in the middle of a match, and so gets no help from the engine.
 * @param {Game} game
 */
export const isUnaided = ({ seats, finished }) =>
  !finished && isRemote(seats) && SIDES.some((side) => seats[side].kind === "person");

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
  const isCopy = game.origin === "branch" || game.origin === "replay";
  return !isCopy || game.moves.length > game.inherited;
}
