import winners from "./solved.json";

/**
 * Who wins from the start with perfect play, where our solver has shown it.
 * @param {string} rules as a backend prints them
 * @returns {string | undefined} a side, or "draw"
 */
export const winnerUnder = (rules) => new Map(Object.entries(winners)).get(rules);
