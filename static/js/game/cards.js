/** The rule sets that New game offers by picture. docs/rules.md names their sources. */

/** By name, each as a backend prints it. */
export const CARDS = /** @type {const} */ ([
  ["classic", "classic"],
  ["seventeen", "geese=17"],
  ["open-field", "diagonals,chains,retreat,min-geese=4,quiet-limit=200,fox-places"],
  ["nimble-fox", "chains,fox-diagonals"],
  ["hen-house", "geese=17,diagonals,forced-capture,fox-first,breakthrough"],
  ["fair", "quiet-limit=6,fox-diagonals,breakthrough"],
]);

/** @param {string} rules */
export const cardOf = (rules) => CARDS.find(([, each]) => each === rules)?.[0];
