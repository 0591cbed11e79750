/** Goes through a game and finds the moves that changed its result. */

import { turnOf } from "./notation.js";

/** @import { Backend, MoveAnalysis, Side } from "../backend/types.js" */

/**
 * @typedef {object} Judgement
 * @property {number} ply the number of moves before this one
 * @property {Side} side
 * @property {MoveAnalysis} played
 * @property {MoveAnalysis} best
 * @property {boolean} exact
 * @property {boolean} changedResult
 * @property {number} standing after the move: from -1, won for the fox, to 1, won for the geese
 */

/** Two estimates this close may fall on either side of "win" by chance. */
const MARGIN = 150;
const SCORE_SCALE = 600;

/**
 * @param {Backend} backend
 * @param {{rules: string, moves: string[], positions: string[]}} game
 * @param {{timeMs: number, signal: AbortSignal}} limits the time is for each position
 * @returns {AsyncGenerator<Judgement>}
 */
export async function* review(backend, { rules, moves, positions }, { timeMs, signal }) {
  for (const [ply, move] of moves.entries()) {
    const position = positions[ply];
    const reply = await backend.analysis({ rules, position, time_ms: timeMs }, { signal });
    signal.throwIfAborted();
    const [best] = reply.moves;
    const played = reply.moves.find((choice) => choice.move === move) ?? best;
    const exact = best.exact && played.exact;
    const side = turnOf(position);
    yield {
      ply,
      side,
      played,
      best,
      exact,
      changedResult: played.value !== best.value && (exact || best.score - played.score >= MARGIN),
      standing: Math.tanh(played.score / SCORE_SCALE) * (side === "geese" ? 1 : -1),
    };
  }
}
