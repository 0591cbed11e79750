/** Words and numbers for a rule set. What the rules do is the backend's business. */

import { capturesNeeded } from "../game/present.js";

/** @import { Options } from "../backend/types.js" */
/** @import { Translate } from "../translator.js" */

/** The options that are either on or off. */
export const SWITCHES = /** @type {const} */ (["diagonals", "forced_capture", "chains", "retreat"]);

/**
 * The numbers that the rules' text quotes.
 * @param {Options} options
 */
export function ruleNumbers(options) {
  return { geese: options.geese, captures: capturesNeeded(options), limit: options.quiet_limit };
}

/** @param {Options} options */
export function writeRules(options) {
  return [
    `geese=${options.geese}`,
    ...SWITCHES.filter((name) => options[name]).map((name) => name.replace("_", "-")),
    `min-geese=${options.min_geese}`,
    `quiet-limit=${options.quiet_limit}`,
  ].join(",");
}

/**
 * @param {string} rules as a backend prints them
 * @param {Translate} t
 */
export function rulesName(rules, t) {
  const names = rules.split(",").map((word) => {
    const [name, count = ""] = word.split("=");
    return t(`rules.name.${name}`, { count });
  });
  return names.join(" · ");
}
