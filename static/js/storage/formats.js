/** What the page keeps, and the checks that stored or imported entries must pass. */

import { ORIGINS } from "../game/game.js";
import { SIDES } from "../game/notation.js";
import { computer, LEVELS } from "../game/seats.js";
import {
  isFlag,
  isText,
  listOf,
  mapOf,
  oneOf,
  optional,
  orNull,
  shaped,
  wholeUpTo,
} from "./checks.js";

/** @import { Mode, Side } from "../backend/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Score } from "../game/score.js" */
/** @import { Seat } from "../game/seats.js" */
/** @import { Attempt } from "../screens/learn/puzzles/types.js" */
/** @import { Check } from "./checks.js" */

/**
 * @typedef {object} SettingValues
 * @property {Side} side with `opponent`, `rules` and `coach`, the last choice of a game
 * @property {Seat} opponent
 * @property {string} rules
 * @property {boolean} coach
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
 * @property {boolean} notifications whether a hidden page shows one when a match needs the player
 */

/**
 * A seat in a match that the server keeps.
 * @typedef {object} SeatToken
 * @property {string | null} token null until the answer to joining has come
 * @property {string | null} key the secret that it was joined with
 * @property {Side} side
 * @property {number} at when it was taken, or when `over` changed
 * @property {boolean} over whether the player has seen the match end
 * @property {string} [label] the player's own name for the match
 */

/**
 * The database's object stores, and the value in each. docs/storage.md gives their keys.
 * @typedef {object} Stores
 * @property {Game} games
 * @property {Pick<Game, "finished" | "updated">} listed enough to sort the games without reading them
 * @property {string} added the id of a game that is still as its record or link had it
 * @property {Pick<Game, "finished" | "revision">} deleted
 * @property {Score} scores
 * @property {{at: number}} lessons
 * @property {Attempt} attempts
 * @property {unknown} drafts
 * @property {string[]} meta
 */

/** What a file or an earlier version can hold. */
export const KINDS = /** @type {const} */ ([
  "settings",
  "games",
  "scores",
  "lessons",
  "attempts",
  "matches",
]);

/** @typedef {Record<typeof KINDS[number], [name: string, value: any][]>} Contents */

/** @type {SettingValues} */
export const DEFAULT_SETTINGS = {
  side: "geese",
  opponent: computer("easy"),
  rules: "classic",
  coach: false,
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
  notifications: false,
};

const isCount = wholeUpTo(Number.MAX_SAFE_INTEGER);
const isTime = wholeUpTo(8.64e15); // the last that a Date can hold
/** @type {Check} It must fit into a header. */
const isSecret = (text) => isText(text) && /^[!-~]+$/.test(text);
const isSide = oneOf(SIDES);
const isReason = oneOf([
  ...["fox-trapped", "too-few-geese", "fox-broke-through", "geese-blocked", "quiet-limit"],
  ...["resignation", "timeout", "agreement", "unstated"],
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
  coach: isFlag,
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
  notifications: isFlag,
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
  clock: optional(
    shaped({ seconds: isCount, increment: isCount, geese_ms: isCount, fox_ms: isCount }),
  ),
  aided: optional(isFlag),
  coach: optional(isFlag),
});

/** @type {Record<keyof Stores, (value: any, key: string) => boolean>} */
const STORE_CHECKS = {
  games: (value, id) => isGame(value) && value.id === id,
  listed: shaped({ finished: isFlag, updated: isTime }),
  added: isText,
  deleted: shaped({ finished: isFlag, revision: isCount }),
  scores: shaped({
    rules: isText,
    side: isSide,
    opponent: isSeat,
    winner: orNull(isSide),
    date: orNull(isTime),
    aided: optional(isFlag),
    moves: optional(isCount),
  }),
  lessons: shaped({ at: isTime }),
  attempts: shaped({
    puzzle: isText,
    rating: isCount,
    at: isTime,
    zone: optional(Number.isFinite),
    solved: isFlag,
    day: optional((day) => isText(day) && /^\d{4}-\d\d-\d\d$/.test(day)),
  }),
  drafts: () => true,
  meta: listOf(isText),
};

export const STORES = /** @type {(keyof Stores)[]} */ (Object.keys(STORE_CHECKS));

/** @type {Record<keyof Stores | keyof Contents, (value: any, name: string) => boolean>} */
export const CHECKS = {
  ...STORE_CHECKS,
  settings: (value, name) =>
    Object.entries(SETTING_CHECKS).some(([known, check]) => known === name && check(value)),
  matches: shaped({
    token: orNull(isSecret),
    key: orNull(isSecret),
    side: isSide,
    at: isTime,
    over: isFlag,
    label: optional(isText),
  }),
};

/**
 * Parts the entries that this release can use from the names of those that it cannot.
 * @param {Partial<Contents>} contents
 */
export function sift(contents) {
  const usable = /** @type {Contents} */ ({});
  const skipped = [];
  for (const kind of KINDS) {
    usable[kind] = [];
    for (const [name, value] of contents[kind] ?? []) {
      if (CHECKS[kind](value, name)) usable[kind].push([name, value]);
      else skipped.push(`${kind} ${name}`);
    }
  }
  return { usable, skipped };
}
