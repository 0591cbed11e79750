/** The text and the numbers of a rule set. What the rules do is the backend's business. */

/** @import { Options } from "../backend/types.js" */

/** The options that are either on or off. */
export const SWITCHES = /** @type {const} */ ([
  "diagonals",
  "forced_capture",
  "chains",
  "retreat",
  "fox_first",
]);

const AS_PRINTED = /** @type {const} */ ([
  "geese",
  "diagonals",
  "forced_capture",
  "chains",
  "retreat",
  "min_geese",
  "quiet_limit",
  "fox_first",
]);

/** @type {(options: Options) => number} */
export const capturesNeeded = ({ geese, min_geese }) => geese - min_geese + 1;

/** @param {Options} options */
export function writeRules(options) {
  return AS_PRINTED.flatMap((name) => {
    const [word, value = false] = [name.replace("_", "-"), options[name]];
    if (typeof value !== "boolean") return `${word}=${value}`;
    return value ? word : [];
  }).join(",");
}
