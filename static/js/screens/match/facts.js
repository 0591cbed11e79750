/** What follows from a match's value, with no call to a backend. */

import { createGame, idOfMatchGame } from "../../game/game.js";
import { piecesAfter } from "../../game/line.js";
import { otherSide, stepOf, turnOf, writePosition } from "../../game/notation.js";
import { FRIEND, PERSON, seatsFor } from "../../game/seats.js";
import { startsWith } from "../../game/tree.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Match, Unsent } from "./types.js" */

/** @type {(a: string[], b: string[]) => boolean} */
export const sameMoves = (a, b) => a.length === b.length && startsWith(a, b);

/** @type {(match: Match) => Match["offers"][0] | undefined} The one for the player to answer. */
export const offerToAnswer = ({ side, offers }) => offers.find(({ by }) => side && by !== side);

/** @type {(match: Match) => boolean} Whether it has begun, and waits for a move or an answer. */
export const needsPlayer = (match) =>
  Boolean(offerToAnswer(match)) ||
  (!match.result && !match.open_seat && match.state.turn === match.side);

/** @type {(match: Match) => boolean} */
export const isOwnClockRunning = ({ side, clock }) => side !== null && clock?.running === side;

/**
 * The position before each move, and after the last. The earlier ones lack their quiet count.
 * @param {Match} match
 */
export function positionsOf({ position, moves, state }) {
  const earlier = moves.map((move, ply) => {
    const { foxes = [], geese = [] } = piecesAfter(position, moves.slice(0, ply)) ?? {};
    const [fox] = foxes;
    const isFoxMove = !geese.includes(stepOf(move)?.from ?? fox);
    const text = writePosition({ fox, geese }, isFoxMove ? "fox" : "geese");
    const isInChain = isFoxMove && moves[ply - 1]?.includes("x");
    return ply === 0 ? position : isInChain ? text.replace(" f ", " j ") : text;
  });
  return [...earlier, state.position];
}

/** @type {(match: Match) => Game["roster"][0]["side"][]} Who made each move. */
export const moversOf = (match) => positionsOf(match).slice(0, -1).map(turnOf);

/**
 * Whether the host withdrew the invitation. The API reports that as a resignation, but a join
 * would have added a revision to the first, the host's moves and the resignation.
 * @param {Match} match
 */
export function isCalledOff(match) {
  const { result, revision, moves } = match;
  if (result?.reason !== "resignation" || revision !== moves.length + 2) return false;
  return moversOf(match).every((mover) => mover !== result.winner);
}

/**
 * Whether an action still means what it did when the player chose it.
 * @param {Unsent} unsent
 * @param {Match} match
 */
export function isStillMeant({ request: { action }, seen, isRestored }, match) {
  if (action !== "move" && action !== "resign") return match.revision === seen.revision;
  if (match.result) return false;
  const isSamePosition = sameMoves(match.moves, seen.moves);
  if (action === "move") return isSamePosition;
  // A resignation may cross the friend's move. Withdrawing an invitation is no resignation.
  return match.open_seat === seen.open_seat && (isSamePosition || !isRestored);
}

/**
 * A match as a game of this browser. For a spectator it is like an imported one.
 * @param {Match} match
 * @param {boolean} isSetUp whether it began from another position than the usual
 * @returns {Game}
 */
export function gameOfMatch(match, isSetUp) {
  const { id, rules, moves, result, side } = match;
  const facts = { rules, moves, result, position: isSetUp ? match.position : null };
  if (!side) {
    const seats = { geese: PERSON, fox: PERSON };
    return createGame({ ...facts, seats, origin: "import", inherited: moves.length });
  }
  const seats = seatsFor({ side, opponent: FRIEND });
  const movers = moversOf(match);
  const roster = [turnOf(match.position), otherSide(turnOf(match.position))]
    .map((side) => ({ side, seat: seats[side], since: movers.indexOf(side) }))
    .filter(({ since }) => since >= 0);
  const game = createGame({ ...facts, seats, roster, origin: isSetUp ? "set-up" : "new" });
  return { ...game, id: idOfMatchGame(id) };
}
