/** The text and the numbers of a rule set. What the rules do is the backend's business. */

import { EXCLUSIONS, OPTION_RANGES, PRESETS } from "../definitions.js";

/** @import { Options } from "../backend/types.js" */

export { FLOCKS } from "../definitions.js";

const NAMES = /** @type {(keyof Options)[]} */ (Object.keys(PRESETS.classic));

/** The options that are either on or off. */
export const SWITCHES = NAMES.filter((name) => typeof PRESETS.classic[name] === "boolean");

/** The options that take any whole number in a range. */
export const NUMBERS = /** @type {(keyof typeof OPTION_RANGES)[]} */ (Object.keys(OPTION_RANGES));

/** @type {(name: string) => string} An option as a rule set's text spells it. */
export const wordOf = (name) => name.replaceAll("_", "-");

/** @type {(options: Options) => number} */
export const capturesNeeded = ({ geese, min_geese }) => geese - min_geese + 1;

/**
 * Turning a switch on turns off those that cannot be combined with it.
 * @param {Options} options
 * @param {keyof Options} name
 * @param {boolean} isOn
 * @returns {Options}
 */
export function withSwitch(options, name, isOn) {
  const excluded = isOn ? EXCLUSIONS.filter((pair) => pair.includes(name)).flat() : [];
  return { ...options, ...Object.fromEntries(excluded.map((each) => [each, false])), [name]: isOn };
}

/** @param {Options} options */
export const areInRange = (options) =>
  NUMBERS.every((name) => {
    const [least, most] = OPTION_RANGES[name];
    return Number.isInteger(options[name]) && least <= options[name] && options[name] <= most;
  });

/**
 * Prints as a backend does: a preset's name, or else what differs from the classic rules.
 * @param {Options} options
 */
export function writeRules(options) {
  const changedFrom = (/** @type {Options} */ preset) =>
    NAMES.filter((name) => options[name] !== preset[name]);
  const [preset] = Object.entries(PRESETS).find(([, each]) => changedFrom(each).length === 0) ?? [];
  const words = changedFrom(PRESETS.classic).map((name) =>
    SWITCHES.includes(name) ? wordOf(name) : `${wordOf(name)}=${options[name]}`,
  );
  return preset ?? words.join(",");
}

/**
 * The reverse of `writeRules`. A word of a later release is left out.
 * @param {string} rules
 * @returns {Options}
 */
export function readRules(rules) {
  const [, preset] = Object.entries(PRESETS).find(([name]) => name === rules) ?? [];
  const changes = rules.split(",").flatMap((item) => {
    const [word, number] = item.split("=");
    const name = NAMES.find((name) => wordOf(name) === word);
    return name ? [[name, SWITCHES.includes(name) || Number(number)]] : [];
  });
  return preset ?? { ...PRESETS.classic, ...Object.fromEntries(changes) };
}
