/** The engine's view of a game's positions. It is the review's view, so that the two agree. */

import { isSureWin } from "../../backend/review.js";
import { adviserOf } from "../../backend/reviewer/reviewer.js";
import { inChain, turnOf } from "../../game/notation.js";

/** @import { Adviser } from "../../backend/reviewer/types.js" */
/** @import { MoveAnalysis, SwitchingBackend } from "../../backend/types.js" */
/** @import { Session } from "../../session/session.js" */

/**
 * An adviser for one game, which analyses each position once.
 * @param {SwitchingBackend} backend
 * @param {AbortSignal} signal
 * @returns {Adviser}
 */
export function cachingAdviser(backend, signal) {
  const adviser = adviserOf(backend, signal);
  /** @type {Map<string, MoveAnalysis[]>} */
  const known = new Map();
  return {
    ...adviser,
    async analyse(state) {
      const choices = known.get(state.position) ?? (await adviser.analyse(state));
      known.set(state.position, choices);
      return choices;
    },
  };
}

/**
 * The last ply at which a person at this board was to move and sure to win, or null.
 * @param {Session} session
 * @param {Adviser} adviser
 */
export async function findLostWin(session, adviser) {
  const { positions } = session;
  for (let ply = positions.length - 2; ply >= 0 && positions === session.positions; ply--) {
    if (!session.isHere(turnOf(positions[ply])) || inChain(positions[ply])) continue;
    const [best] = await adviser.analyse(session.stateAt(ply));
    if (isSureWin(best)) return ply;
  }
  return null;
}
