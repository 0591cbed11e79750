/** The text and the numbers of a rule set. What the rules do is the backend's business. */

/** @import { Options } from "../backend/types.js" */

/** The options that are either on or off. */
export const SWITCHES = /** @type {const} */ (["diagonals", "forced_capture", "chains", "retreat"]);

/** @type {(options: Options) => number} */
export const capturesNeeded = ({ geese, min_geese }) => geese - min_geese + 1;

/** @param {Options} options */
export function writeRules(options) {
  return [
    `geese=${options.geese}`,
    ...SWITCHES.filter((name) => options[name]).map((name) => name.replace("_", "-")),
    `min-geese=${options.min_geese}`,
    `quiet-limit=${options.quiet_limit}`,
  ].join(",");
}
