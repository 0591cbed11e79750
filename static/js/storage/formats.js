/** What the page keeps, and the checks that stored or imported entries must pass. */

import { ORIGINS } from "../game/game.js";
import { SIDES } from "../game/notation.js";
import { computer, LEVELS } from "../game/seats.js";
import { isFlag, isText, listOf, mapOf, oneOf, orNull, shaped, wholeUpTo } from "./checks.js";

/** @import { Mode, Side } from "../backend/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Score } from "../game/score.js" */
/** @import { Seat } from "../game/seats.js" */
/** @import { Check } from "./checks.js" */

/**
 * @typedef {object} SettingValues
 * @property {Side} side with `opponent` and `rules`, the last choice of a game
 * @property {Seat} opponent
 * @property {string} rules
 * @property {number} thinkingMs 0 leaves it to the level
 * @property {Mode} mode
 * @property {string} language empty until the player chooses one
 * @property {"auto" | "light" | "dark"} theme
 * @property {boolean} motion
 * @property {boolean} sounds
 * @property {boolean} threats whether geese in danger are marked in every game
 * @property {boolean} beginnerThreats and whether they are against the lowest levels
 * @property {boolean} shortcuts
 * @property {boolean} flipped
 */

/**
 * Each kind of entry. A game and its score are both named by the game's id.
 * @typedef {{setting: unknown, game: Game, score: Score, list: string[]}} Entries
 */

/** @typedef {{settings: [string, any][], games: any[], scores: [string, any][]}} Contents Unchecked. */

/** @type {SettingValues} */
export const DEFAULT_SETTINGS = {
  side: "geese",
  opponent: computer("easy"),
  rules: "classic",
  thinkingMs: 0,
  mode: "server",
  language: "",
  theme: "auto",
  motion: true,
  sounds: false,
  threats: false,
  beginnerThreats: true,
  shortcuts: true,
  flipped: false,
};

const isCount = wholeUpTo(Number.MAX_SAFE_INTEGER);
const isTime = wholeUpTo(8.64e15); // the last that a Date can hold
const isSide = oneOf(SIDES);
const isReason = oneOf([
  ...["fox-trapped", "too-few-geese", "geese-blocked", "quiet-limit"],
  ...["resignation", "agreement", "unstated"],
]);
/** @type {Check} */
const isSeat = (seat) =>
  seat?.kind === "person" || (seat?.kind === "computer" && LEVELS.includes(seat.level));

/** @type {Record<keyof SettingValues, Check>} */
const SETTING_CHECKS = {
  side: isSide,
  opponent: isSeat,
  rules: isText,
  thinkingMs: isCount,
  mode: oneOf(["server", "device"]),
  language: isText,
  theme: oneOf(["auto", "light", "dark"]),
  motion: isFlag,
  sounds: isFlag,
  threats: isFlag,
  beginnerThreats: isFlag,
  shortcuts: isFlag,
  flipped: isFlag,
};

const isGame = shaped({
  id: isText,
  revision: isCount,
  started: orNull(isTime),
  updated: isTime,
  origin: oneOf(ORIGINS),
  rules: isText,
  position: orNull(isText),
  moves: listOf(isText),
  inherited: isCount,
  seats: shaped({ geese: isSeat, fox: isSeat }),
  roster: listOf(shaped({ side: isSide, seat: isSeat, since: isCount })),
  finished: isFlag,
  result: orNull(shaped({ winner: orNull(isSide), reason: isReason })),
  tags: mapOf(isText),
  comments: mapOf(isText),
});

/** @type {Record<keyof Entries, (value: any, name: string) => boolean>} */
export const CHECKS = {
  setting: (value, name) =>
    Object.entries(SETTING_CHECKS).some(([known, check]) => known === name && check(value)),
  game: (value, name) => isGame(value) && value.id === name,
  score: shaped({
    rules: isText,
    side: isSide,
    opponent: isSeat,
    winner: orNull(isSide),
    date: orNull(isTime),
  }),
  list: listOf(isText),
};
