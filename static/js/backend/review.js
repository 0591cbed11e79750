// Reviews of games. index.js does not import this, so that it can load on demand.

import { findFault } from "./reviewer/faults.js";
import { adviserOf, reviewMoveByMove } from "./reviewer/reviewer.js";
import { NOTABLE, SURE, WON } from "./reviewer/thresholds.js";
import { weigh, weighMove, worth } from "./reviewer/turn.js";

/** @import { CallOptions, GameRequest, MoveAnalysis, SwitchingBackend } from "./types.js" */
/** @typedef {import("./reviewer/types.js").ReviewedMove} ReviewedMove */

const GRAPH_SCALE = 1000; // one goose is visible on the graph, yet a won game can still rise
const PLIES_TO_LEVEL = 100; // a trap so far off would be level with a draw on the graph
const FARTHEST_TRAP = 85; // so none is drawn further off than this
/** Two estimates often differ by one move with nothing wasted. */
const LEAST_ESTIMATED_WASTE = 2;

/**
 * Every move of a game, with a mark on the few that mattered most.
 * @param {SwitchingBackend} backend
 * @param {GameRequest} game
 * @param {import("./reviewer/types.js").ReviewOptions} [options]
 */
export async function review(backend, game, { signal, onProgress } = {}) {
  let shown = 0;
  /** @param {ReviewedMove[]} moves if the server fails, the device starts again; progress must not */
  const show = (moves) => {
    if (moves.length > shown) onProgress?.(moves);
    shown = Math.max(shown, moves.length);
  };
  const reply = await backend.reviewOnServer(game, {
    signal,
    onProgress: ({ moves }) => show(moves),
  });
  if (reply?.complete) return reply.moves;
  return reviewMoveByMove(backend, game, { signal, onProgress: show });
}

/**
 * After the move: from -1, won for the fox, to 1, won for the geese.
 * @param {ReviewedMove} move
 */
export function standingOf(move) {
  if (move.trap_in) return 1 - Math.min(move.trap_in - 1, FARTHEST_TRAP) / PLIES_TO_LEVEL;
  const forGeese = move.side === "geese" ? worth(move) : -worth(move);
  return Math.tanh(forGeese / GRAPH_SCALE) / Math.tanh(WON / GRAPH_SCALE);
}

/**
 * For each move, by how many of the geese's moves it put off the trap or, for the fox, hastened it.
 * @param {ReviewedMove[]} moves
 * @param {number | null} start the plies to the trap before the first, if that is known
 */
export function wastedMoves(moves, start) {
  return moves.map(({ side, trap_in, trap_exact }, index) => {
    const before = moves[index - 1] ?? { trap_in: start && start + 1, trap_exact: true };
    if (!trap_in || !before.trap_in) return 0;
    const lost = ((trap_in - (before.trap_in - 1)) / 2) * (side === "geese" ? 1 : -1);
    const least = trap_exact && before.trap_exact ? 1 : LEAST_ESTIMATED_WASTE;
    return lost >= least ? Math.round(lost) : 0;
  });
}

/**
 * Whether `line` begins with `best`, in the position before the move. If not, it follows the move.
 * @param {Pick<ReviewedMove, "why">} move
 */
export function lineStartsBefore({ why }) {
  return Boolean(why?.startsWith("misses-"));
}

/** @type {(move: MoveAnalysis) => boolean} A win with a lower score is often a draw. */
export const isSureWin = ({ value, exact, score }) => value === "win" && (exact || score > SURE);

/**
 * Whether a move holds a draw or a win and, if it changed the result, what was wrong with it.
 * @param {SwitchingBackend} backend
 * @param {GameRequest} before
 * @param {string} move as `legal_moves` spells it
 * @param {CallOptions} [options]
 */
export async function resultOf(backend, before, move, { signal } = {}) {
  const adviser = adviserOf(backend, signal);
  const state = await backend.state(before, { signal });
  const turn = await weighMove(0, state, move, adviser);
  const fault = turn.changedResult ? await findFault(turn, adviser, "usual") : null;
  return { holds: turn.played.value === "draw" || isSureWin(turn.played), fault };
}

/**
 * Whether another move is as good as a marked move's `best`.
 * @param {SwitchingBackend} backend
 * @param {GameRequest} before the position before the marked move
 * @param {ReviewedMove} marked
 * @param {string} move as `legal_moves` spells it
 * @param {CallOptions} [options]
 */
export async function isAsGood(backend, before, marked, move, { signal } = {}) {
  if (move === marked.best || move === marked.move) return move === marked.best;
  const adviser = adviserOf(backend, signal);
  const state = await backend.state(before, { signal });
  const choices = await adviser.analyse(state);
  const [best = choices[0], played, tried] = [marked.best, marked.move, move].map((wanted) =>
    choices.find((choice) => choice.move === wanted),
  );
  if (!tried || !played) return false;

  const turn = await weigh(marked.index, state, best, tried, adviser);
  if (turn.changedResult) return false;
  // Where the result was at stake, keeping it is enough.
  if (marked.better && tried.value === marked.value_before) return true;
  const isClose = turn.drop < NOTABLE && worth(tried) >= worth(played);
  return isClose && (await findFault(turn, adviser, "close"))?.why !== marked.why;
}
