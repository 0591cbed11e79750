import { AMPLE_QUIET_LIMIT } from "../definitions.js";
import { readRules } from "./rules.js";
import winners from "./solved.json" with { type: "json" };

/**
 * Who wins from the start with perfect play, where our solver has shown it.
 * @param {string} rules as a backend prints them
 * @returns {string | undefined} a side, or "draw"
 */
export function winnerUnder(rules) {
  const { retreat, quiet_limit } = readRules(rules);
  const geeseHaveTime = !retreat && quiet_limit >= AMPLE_QUIET_LIMIT;
  return new Map(Object.entries(winners)).get(rules) ?? (geeseHaveTime ? "geese" : undefined);
}

/**
 * @param {string} rules
 * @param {import("../translator.js").Translate} t
 */
export function winnerText(rules, t) {
  const winner = winnerUnder(rules);
  return winner ? t(`variants.solved.${winner}`) : t("variants.unsolved");
}
