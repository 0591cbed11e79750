/** What the page keeps, and the checks that stored or imported data must pass. */

import { HUMAN, LEVELS } from "../game/game.js";

/** @import { Game } from "../game/game.js" */
/** @import { Side } from "../game/notation.js" */

export const VERSION = 1;

/**
 * @typedef {object} Settings
 * @property {Side} side
 * @property {string} opponent
 * @property {string} rules
 * @property {number} thinkingMs 0 leaves it to the level
 * @property {"server" | "device"} mode
 * @property {string} language empty until the player chooses one
 * @property {"auto" | "light" | "dark"} theme
 * @property {boolean} motion
 * @property {boolean} sounds
 * @property {boolean} threats
 * @property {boolean} shortcuts
 * @property {boolean} flipped
 */

/** @typedef {[rules: string, opponent: string, side: Side, winner: Side | null]} Result */
/** @typedef {Record<string, Result>} Results By game id, so that no game can count twice. */
/** @typedef {Game & {finished: boolean}} SavedGame */
/** @typedef {{settings: Settings, results: Results, games: SavedGame[]}} Contents */

/** @typedef {(value: any) => boolean} Check */

/** @type {(...allowed: unknown[]) => Check} */
const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
const mapOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** @type {(checks: Record<string, Check>) => Check} */
const shaped = (checks) => (value) =>
  value instanceof Object && Object.entries(checks).every(([name, check]) => check(value[name]));

/** @type {Check} */
const isObject = (value) => value instanceof Object && !Array.isArray(value);
/** @type {Check} */
const isText = (value) => typeof value === "string";
const isFlag = oneOf(true, false);
const isSide = oneOf("geese", "fox");
const isOpponent = oneOf(HUMAN, ...LEVELS);

/** @type {Contents} */
export const DEFAULTS = {
  settings: {
    side: "geese",
    opponent: "easy",
    rules: "classic",
    thinkingMs: 0,
    mode: "server",
    language: "",
    theme: "auto",
    motion: true,
    sounds: false,
    threats: false,
    shortcuts: true,
    flipped: false,
  },
  results: {},
  games: [],
};

/** @type {Record<keyof Contents, Check>} */
const CHECKS = {
  settings: shaped({
    side: isSide,
    opponent: isOpponent,
    rules: isText,
    thinkingMs: (value) => Number.isInteger(value) && value >= 0,
    mode: oneOf("server", "device"),
    language: isText,
    theme: oneOf("auto", "light", "dark"),
    motion: isFlag,
    sounds: isFlag,
    threats: isFlag,
    shortcuts: isFlag,
    flipped: isFlag,
  }),
  results: mapOf(shaped({ 0: isText, 1: isOpponent, 2: isSide, 3: orNull(isSide) })),
  games: listOf(
    shaped({
      id: isText,
      rules: isText,
      position: orNull(isText),
      moves: listOf(isText),
      side: isSide,
      opponent: isOpponent,
      scoredAs: orNull(isOpponent),
      ending: orNull(shaped({ winner: orNull(isSide), reason: oneOf("resignation", "agreement") })),
      tags: mapOf(isText),
      comments: mapOf(isText),
      finished: isFlag,
    }),
  ),
};

/**
 * Takes one part out of a stored value or a backup; undefined if it is not there in good order.
 * @template {keyof Contents} Name
 * @param {string} text
 * @param {Name} name
 * @returns {Contents[Name] | undefined}
 */
export function unpack(text, name) {
  try {
    const { version, [name]: found } = JSON.parse(text);
    // A setting that is newer than the data keeps its default.
    const part =
      name === "settings" && isObject(found) ? { ...DEFAULTS.settings, ...found } : found;
    return version === VERSION && CHECKS[name](part) ? part : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Partial<Contents>} parts */
export function pack(parts) {
  return JSON.stringify({ version: VERSION, ...parts });
}
