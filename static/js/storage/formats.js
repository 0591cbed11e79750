/** What the page keeps, and the checks that stored or imported entries must pass. */

import { ORIGINS } from "../game/game.js";
import { SIDES } from "../game/notation.js";
import { computer, LEVELS } from "../game/seats.js";
import { isFlag, isText, listOf, mapOf, oneOf, orNull, shaped, wholeUpTo } from "./checks.js";

/** @import { Mode, Side } from "../backend/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Score } from "../game/score.js" */
/** @import { Seat } from "../game/seats.js" */
/** @import { Attempt } from "../learn/puzzles/types.js" */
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
 * A seat in a match that the server keeps.
 * @typedef {object} Ticket
 * @property {string | null} token null until the answer to joining has come
 * @property {string | null} key the secret that it was joined with
 * @property {Side} side
 * @property {number} at when it was taken, or when `over` changed
 * @property {boolean} over whether the player has seen the match end
 */

/**
 * Each kind of entry. A game and its score are both named by the game's id.
 * @typedef {object} Entries
 * @property {unknown} setting
 * @property {Game} game
 * @property {Score} score
 * @property {{at: number}} lesson
 * @property {Attempt} attempt
 * @property {Ticket} match
 * @property {string[]} list
 */

/**
 * What a file or an earlier version holds, unchecked. `others` are lessons, attempts and matches.
 * @typedef {object} Contents
 * @property {[string, any][]} settings
 * @property {any[]} games
 * @property {[string, any][]} scores
 * @property {[kind: keyof Entries, name: string, value: any][]} [others]
 */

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
/** @type {Check} It must fit into a header. */
const isSecret = (text) => isText(text) && /^[!-~]+$/.test(text);
const isSide = oneOf(SIDES);
const isReason = oneOf([
  ...["fox-trapped", "too-few-geese", "geese-blocked", "quiet-limit"],
  ...["resignation", "agreement", "unstated"],
]);
/** @type {Check} */
const isSeat = (seat) =>
  ["person", "friend"].includes(seat?.kind) ||
  (seat?.kind === "computer" && LEVELS.includes(seat.level));

/** @type {Record<keyof SettingValues, Check>} */
const SETTING_CHECKS = {
  side: isSide,
  opponent: (seat) => isSeat(seat) && seat.kind !== "friend",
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
  lesson: shaped({ at: isTime }),
  attempt: shaped({
    puzzle: isText,
    rating: isCount,
    at: isTime,
    zone: (zone) => zone === undefined || Number.isFinite(zone),
    solved: isFlag,
    day: (day) => day === undefined || (isText(day) && /^\d{4}-\d\d-\d\d$/.test(day)),
  }),
  match: shaped({
    token: orNull(isSecret),
    key: orNull(isSecret),
    side: isSide,
    at: isTime,
    over: isFlag,
  }),
  list: listOf(isText),
};
