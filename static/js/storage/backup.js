/** All that the browser keeps as one file, to keep or to take to another browser. */

import { isObject } from "./checks.js";
import { CHECKS } from "./formats.js";
import { parse } from "./store.js";
import { fromVersion1 } from "./version1.js";

/** @import { Game } from "../game/game.js" */
/** @import { Contents } from "./formats.js" */
/** @import { Entry, Store } from "./store.js" */

const VERSION = 3;

/** The file's names for the entries that are simply added, unless they are here already. */
const OTHERS = /** @type {const} */ ([
  ["lesson", "lessons"],
  ["attempt", "attempts"],
  ["match", "matches"],
]);

/** @param {Store} store */
export function writeBackup(store) {
  return JSON.stringify({
    version: VERSION,
    settings: Object.fromEntries(store.all("setting")),
    scores: Object.fromEntries(store.all("score")),
    games: store.all("game").map(([, game]) => game),
    ...Object.fromEntries(
      OTHERS.map(([kind, field]) => [field, Object.fromEntries(store.all(kind))]),
    ),
  });
}

/**
 * @param {string} text
 * @returns {Contents | null} null if it is no backup that this release can read
 */
export function readBackup(text) {
  const { version, settings, results, scores, games, ...rest } = parse(text) ?? {};
  if (!isObject(settings)) return null;
  if (version === 1 && isObject(results)) return fromVersion1({ settings, results });
  if (![2, VERSION].includes(version) || !isObject(scores) || !Array.isArray(games)) return null;
  const kinds = version === VERSION ? OTHERS : [];
  if (!kinds.every(([, field]) => isObject(rest[field]))) return null;
  const others = kinds.flatMap(([kind, field]) =>
    Object.entries(rest[field]).map((entry) => /** @type {Entry} */ ([kind, ...entry])),
  );
  return { settings: Object.entries(settings), scores: Object.entries(scores), games, others };
}

/**
 * Adds a backup to what is stored, so that importing twice changes nothing.
 * @param {Store} store
 * @param {Contents} contents
 * @returns {{games: number, scores: number, skipped: number} | null} null if nothing could be saved
 */
export function restoreBackup(store, contents) {
  const settings = contents.settings.filter(([name, value]) => CHECKS.setting(value, name));
  const scores = contents.scores.filter(([id, score]) => CHECKS.score(score, id));
  /** @type {Game[]} */
  const games = contents.games.filter((game) => CHECKS.game(game, game?.id));
  const offered = contents.others ?? [];
  const others = offered.filter(([kind, name, value]) => CHECKS[kind](value, name));

  /** @type {Entry[]} */
  const entries = others.filter(([kind, name]) => !store.has(kind, name));
  for (const [name, value] of settings) {
    // A file never takes a game from the device to the server, nor unchooses a language.
    const isHarmless = value !== "" && !(name === "mode" && value === "server");
    if (isHarmless) entries.push(["setting", name, value]);
  }
  const ids = new Map(games.map((game) => [game.id, placeFor(store, game)]));
  for (const game of games) {
    const id = ids.get(game.id) ?? game.id;
    const own = store.get("game", id);
    if (own && holdsAllOf(own, game)) continue;
    const revision = Math.max(game.revision, own ? own.revision + 1 : 0);
    entries.push(["game", id, { ...game, id, revision }]);
  }
  for (const [name, score] of scores) {
    // A game that is still to be scored here needs its own place on the scoreboard.
    const own = store.get("game", name);
    const id = ids.get(name) ?? (own?.origin === "new" && !own.finished ? `${name}+` : name);
    if (!store.has("score", id)) entries.push(["score", id, score]);
  }
  if (!store.setAll(entries)) return null;
  const all = contents.settings.length + contents.scores.length + contents.games.length;
  const skipped =
    all - settings.length - scores.length - games.length + offered.length - others.length;
  return { games: games.length, scores: scores.length, skipped };
}

/**
 * The id for an imported game. One that has gone on differently here becomes a game of its own.
 * @param {Store} store
 * @param {Game} game
 * @returns {string}
 */
function placeFor(store, game, id = game.id) {
  const own = store.get("game", id);
  const fits = own ? holdsAllOf(own, game) || holdsAllOf(game, own) : !store.has("game", id);
  return fits ? id : placeFor(store, game, `${id}+`);
}

/** @type {(game: Game, other: Game) => boolean} Whether nothing of the other is missing from it. */
const holdsAllOf = (game, other) =>
  other.moves.every((move, ply) => move === game.moves[ply]) &&
  (!other.finished ||
    (game.finished &&
      game.moves.length === other.moves.length &&
      game.result?.winner === other.result?.winner));
