/** What the ladder has to say to the player, before a game and after it. */

import { isAbove, levelToOffer, summitOf } from "../../game/ladder.js";
import { levelOf, RUNGS } from "../../game/seats.js";
import { levelName, sentences } from "../../game/words.js";

/** @import { Score } from "../../game/score.js" */
/** @import { Choice } from "../../game/seats.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Note } from "../types.js" */

/**
 * A few words on how a level plays.
 * @param {string} level
 * @param {Translate} t
 */
export const styleOf = (level, t) => t(`level.${RUNGS.indexOf(level) + 1 || level}`);

/**
 * Introduces an opponent. A fox that takes on more than it can beat is told so.
 * @param {Choice & {rules: string}} choice
 * @param {Translate} t
 */
export function introduce({ rules, side, opponent }, t) {
  const level = levelOf(opponent);
  if (!level) return "";
  const summit = summitOf(rules, side);
  if (side === "fox" && isAbove(level, summit)) {
    return t("ladder.out-of-reach", { summit: levelName(summit, t) });
  }
  const rung = RUNGS.indexOf(level) + 1;
  return sentences(rung > 0 && t("ladder.rung", { rung, of: RUNGS.length }), styleOf(level, t));
}

/**
 * What follows a scored game: word of the summit, or the offer of another level.
 * @param {Score} score
 * @param {Score[]} scores
 * @param {(level: string) => unknown} start
 * @returns {Note}
 */
export function afterScore(score, scores, start) {
  const { rules, side, opponent, winner } = score;
  const offered = levelToOffer(score, scores);
  const atSummit = winner === side && levelOf(opponent) !== null && !offered;
  const outOfReach = side === "fox" && isAbove(levelOf(opponent) ?? "", summitOf(rules, side));
  return {
    text: (t) => {
      if (atSummit) return t(`ladder.summit.${side}`);
      return outOfReach && winner !== side ? t("ladder.no-shame") : "";
    },
    actions: offered
      ? [
          {
            label: (t) => t("ladder.try", { level: levelName(offered, t) }),
            run: () => start(offered),
          },
        ]
      : [],
  };
}
