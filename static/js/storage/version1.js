/**
 * Reads version 1: three keys, or one file, of settings, games and results.
 * Its keys are never written, so a tab of that release goes on undisturbed.
 */

import { otherSide, turnOf } from "../game/notation.js";
import { computer, PERSON, seatsFor } from "../game/seats.js";
import { isObject, isText, listOf, orNull, shaped } from "./checks.js";
import { CHECKS } from "./formats.js";
import { parse } from "./store.js";

/** @import { Game } from "../game/game.js" */
/** @import { Contents } from "./formats.js" */
/** @import { Store } from "./store.js" */

const PARTS = { settings: isObject, games: Array.isArray, results: isObject };
const isConvertible = shaped({ position: orNull(isText), moves: listOf(isText) });

/** @type {(opponent: string) => import("../game/seats.js").Seat} */
const seatOf = (opponent) => (opponent === "human" ? PERSON : computer(opponent));

/**
 * @param {{settings?: object, games?: any[], results?: object}} parts
 * @returns {Contents}
 */
export function fromVersion1({ settings = {}, games = [], results = {} }) {
  const now = Date.now();
  return {
    settings: Object.entries(settings).map(([name, value]) => [
      name,
      name === "opponent" ? seatOf(value) : value,
    ]),
    // They have no dates, but they are in order.
    games: games.map((old, age) => isConvertible(old) && gameFrom(old, now - age, results)),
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
 * Takes over whatever version 1 has stored since this last looked.
 * @param {Store} store
 * @returns {string[]} the names of what had to be skipped
 */
export function migrate(store) {
  /** @type {string[]} */
  const skipped = [];
  /** @type {Record<string, any>} */
  const parts = {};
  for (const [name, check] of Object.entries(PARTS)) {
    const text = store.raw(`foxgeese.${name}`);
    const stored = parse(text);
    if (stored?.version === 1 && check(stored[name])) parts[name] = stored[name];
    else if (text !== null) skipped.push(`foxgeese.${name}`);
  }
  const { settings, games, scores } = fromVersion1(parts);

  // What was taken once is not taken again: it may have been changed or cleared here since.
  const taken = new Set(store.get("list", "migrated"));
  /** @type {string[]} */
  const found = [];
  /** @type {(isValid: boolean, mark: string, take: () => void) => void} */
  const offer = (isValid, mark, take) => {
    (isValid ? found : skipped).push(mark);
    if (isValid && !taken.has(mark)) take();
  };
  for (const [name, value] of settings) {
    offer(CHECKS.setting(value, name), `setting ${name}`, () => {
      if (!store.has("setting", name)) store.set("setting", name, value);
    });
  }
  for (const [id, score] of scores) {
    offer(CHECKS.score(score, id), `score ${id}`, () => {
      if (!store.has("score", id)) store.set("score", id, score);
    });
  }
  for (const game of games) {
    const mark = ["game", game.id, game.finished, ...(game.moves ?? [])].join(" ");
    offer(CHECKS.game(game, game.id), mark, () => takeGame(store, game));
  }
  if (store.isSaved && found.some((mark) => !taken.has(mark))) store.set("list", "migrated", found);
  return skipped;
}

/**
 * A game that has gone on in both releases becomes two.
 * @param {Store} store
 * @param {Game} game
 */
function takeGame(store, game) {
  const own = store.get("game", game.id);
  const isUntouched = own ? own.revision === 0 && !own.finished : !store.has("game", game.id);
  if (isUntouched) store.set("game", game.id, game);
  else takeGame(store, { ...game, id: `${game.id}+`, origin: "branch" });
}
