/** Reads version 1: three keys, or one file, of settings, games and results. */

import { otherSide, turnOf } from "../game/notation.js";
import { computer, PERSON, seatsFor } from "../game/seats.js";
import { isObject, isText, listOf, orNull, shaped } from "./checks.js";
import { V2 } from "./local.js";

/** @import { Game } from "../game/game.js" */
/** @import { Contents } from "./formats.js" */
/** @import { LocalStore } from "./local.js" */

const PARTS = { settings: isObject, games: Array.isArray, results: isObject };
const isConvertible = shaped({ position: orNull(isText), moves: listOf(isText) });

/** @type {(opponent: string) => import("../game/seats.js").Seat} */
const seatOf = (opponent) => (opponent === "human" ? PERSON : computer(opponent));

/**
 * @param {{settings?: object, games?: any[], results?: object}} parts
 * @returns {Pick<Contents, "settings" | "games" | "scores">}
 */
export function fromVersion1({ settings = {}, games = [], results = {} }) {
  const now = Date.now();
  return {
    settings: Object.entries(settings).map(([name, value]) => [
      name,
      name === "opponent" ? seatOf(value) : value,
    ]),
    // They have no dates, but they are in order.
    games: games.map((old, age) => [
      old?.id,
      isConvertible(old) && gameFrom(old, now - age, results),
    ]),
    scores: Object.entries(results).map(([id, old]) => {
      const [rules, opponent, side, winner] = Array.isArray(old) ? old : [];
      return [id, { rules, side, opponent: seatOf(opponent), winner, date: null }];
    }),
  };
}

/**
 * @param {any} old
 * @param {number} updated
 * @param {object} results
 * @returns {Game}
 */
function gameFrom(old, updated, results) {
  const { id, rules, position, moves, side, opponent, scoredAs, ending, tags, comments } = old;
  const { finished } = old;
  // `opponent` could be changed after the end, but `scoredAs` could not.
  const played = seatsFor({ side, opponent: seatOf(scoredAs ?? opponent) });
  const first = position ? turnOf(position) : "geese";
  const roster = [first, otherSide(first)]
    .map((side, since) => ({ side, seat: played[side], since }))
    .slice(0, moves.length);
  const isNamed = Object.keys(tags ?? {}).length > 0;
  const unscored = isNamed ? "import" : position ? "set-up" : "branch";
  const scored = !finished && Object.hasOwn(results, id) ? "replay" : "new";
  return {
    id,
    revision: 0,
    started: null,
    updated,
    origin: scoredAs === null ? unscored : scored,
    rules,
    position,
    moves,
    inherited: 0,
    seats: finished ? played : seatsFor({ side, opponent: seatOf(opponent) }),
    roster: isNamed && opponent === "human" ? [] : roster,
    finished,
    result: ending,
    tags,
    comments,
  };
}

/**
 * What its keys hold that version 2 has not taken over, and so perhaps changed or cleared since.
 * @param {LocalStore} local
 * @returns {{contents: Partial<Contents>, unread: string[]}}
 */
export function readVersion1(local) {
  const unread = [];
  /** @type {Record<string, any>} */
  const parts = {};
  for (const [name, check] of Object.entries(PARTS)) {
    const key = `foxgeese.${name}`;
    const stored = local.get(key);
    if (stored?.version === 1 && check(stored[name])) parts[name] = stored[name];
    else if (local.text(key) !== null) unread.push(key);
  }
  const { settings, games, scores } = fromVersion1(parts);
  const marks = local.get(`${V2}list.migrated`);
  const taken = new Set(Array.isArray(marks) ? marks : []);
  const contents = {
    settings,
    scores: scores.filter(([id]) => !taken.has(`score ${id}`)),
    games: games.filter(
      ([id, game]) => !(game && taken.has(["game", id, game.finished, ...game.moves].join(" "))),
    ),
  };
  return { contents, unread };
}
