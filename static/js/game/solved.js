import winners from "./solved.json";

/**
 * Who wins from the start with perfect play, where our solver has shown it.
 * @param {string} rules as a backend prints them
 * @param {import("../translator.js").Translate} t
 */
export function winnerText(rules, t) {
  const winner = new Map(Object.entries(winners)).get(rules);
  return winner ? t(`variants.solved.${winner}`) : t("variants.unsolved");
}
