/** A hint comes in two steps: the idea, and then the move. */

import { stepOf } from "../../game/notation.js";
import { moveName, reasonText, sentences } from "../../game/words.js";

/** @import { MoveAnalysis, Side } from "../../backend/types.js" */
/** @import { Phrase } from "../../types.js" */

/**
 * Where there is no reason to give, the geese at least learn which of them to move.
 * @param {MoveAnalysis} best
 * @param {Side} side
 * @returns {Phrase}
 */
export function ideaOf({ reason, move }, side) {
  if (reason) return (t) => t(`idea.${reason}`);
  return (t) => t(`hint.plain.${side}`, { point: stepOf(move)?.from ?? "" });
}

/** @type {(best: MoveAnalysis) => Phrase} */
export const answerOf = (best) => (t) =>
  sentences(t("hint.move", { move: moveName(best.move, t) }), reasonText(best, t));
