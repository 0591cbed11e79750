// Reviews of games. index.js does not import this, so that it can load on demand.

import { findFault } from "./reviewer/faults.js";
import { adviserOf, reviewMoveByMove } from "./reviewer/reviewer.js";
import { NOTABLE, WON } from "./reviewer/thresholds.js";
import { weigh, worth } from "./reviewer/turn.js";

/** @import { CallOptions, GameRequest, SwitchingBackend } from "./types.js" */
/** @typedef {import("./reviewer/types.js").ReviewedMove} ReviewedMove */

const GRAPH_SCALE = 1000; // one goose is visible on the graph, yet a won game can still rise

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
export function standingOf({ score, side }) {
  const forGeese = worth(side === "geese" ? score : -score);
  return Math.tanh(forGeese / GRAPH_SCALE) / Math.tanh(WON / GRAPH_SCALE);
}

/**
 * Whether `line` begins with `best`, in the position before the move. If not, it follows the move.
 * @param {ReviewedMove} move
 */
export function lineStartsBefore({ why }) {
  return Boolean(why?.startsWith("misses-"));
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
  const isClose = turn.drop < NOTABLE && worth(tried.score) >= worth(played.score);
  return isClose && (await findFault(turn, adviser, "close"))?.why !== marked.why;
}
