/** What the ladder has to say after a game. */

import { isAbove, levelToOffer, summitOf } from "../../game/ladder.js";
import { bestOf, bestText, hasPar, parText } from "../../game/par.js";
import { levelOf } from "../../game/seats.js";
import { sentences } from "../../game/words.js";

/** @import { Score } from "../../game/score.js" */
/** @import { Phrase } from "../../types.js" */
/** @typedef {{remark: Phrase, level: string | undefined}} LevelPrompt `level` is the one to offer */

/**
 * @param {Score} score
 * @param {Score[]} scores under its rules
 * @returns {LevelPrompt}
 */
export function afterScore(score, scores) {
  const { rules, side, opponent, winner } = score;
  const level = levelToOffer(score, scores);
  const played = levelOf(opponent);
  /** @type {Phrase} */
  const remark = (t) => {
    if (!played) return "";
    if (hasPar(score)) {
      return sentences(parText(score, t), bestText(bestOf(scores, side) ?? score, t));
    }
    if (winner === side) {
      if (score.aided) return t("result.aided");
      if (!level) return t(`ladder.summit.${side}`);
      return score.aided === false ? t("result.unaided") : "";
    }
    return side === "fox" && isAbove(played, summitOf(rules, side)) ? t("ladder.no-shame") : "";
  };
  return { remark, level };
}
