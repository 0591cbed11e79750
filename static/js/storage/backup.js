/** Games, scores and settings as one file, to keep or to take to another browser. */

import { isObject } from "./checks.js";
import { CHECKS } from "./formats.js";
import { parse } from "./store.js";
import { fromVersion1 } from "./version1.js";

/** @import { Contents, Entries } from "./formats.js" */
/** @import { Store } from "./store.js" */

const VERSION = 2;

/** @param {Store} store */
export function writeBackup(store) {
  return JSON.stringify({
    version: VERSION,
    settings: Object.fromEntries(store.all("setting")),
    scores: Object.fromEntries(store.all("score")),
    games: store.all("game").map(([, game]) => game),
  });
}

/**
 * @param {string} text
 * @returns {Contents | null} null if it is no backup that this release can read
 */
export function readBackup(text) {
  const { version, settings, results, scores, games } = parse(text) ?? {};
  if (!isObject(settings)) return null;
  if (version === 1 && isObject(results)) return fromVersion1({ settings, results });
  if (version !== VERSION || !isObject(scores) || !Array.isArray(games)) return null;
  return { settings: Object.entries(settings), scores: Object.entries(scores), games };
}

/**
 * Adds a backup to what is stored, so that importing twice changes nothing.
 * @param {Store} store
 * @param {Contents} contents
 * @returns {{games: number, scores: number, skipped: number} | null} null if nothing could be saved
 */
export function restoreBackup(store, { settings, scores, games }) {
  /** @typedef {[kind: keyof Entries, name: string, value: any]} Entry */
  const all = /** @type {Entry[]} */ ([
    ...settings.map((setting) => ["setting", ...setting]),
    ...scores.map((score) => ["score", ...score]),
    ...games.map((game) => ["game", game?.id, game]),
  ]);
  const usable = all.filter(([kind, name, value]) => CHECKS[kind](value, name));

  /** @param {Entry} entry */
  function isWanted([kind, name, value]) {
    // A file never takes a game from the device to the server, nor unchooses a language.
    if (kind === "setting") return value !== "" && !(name === "mode" && value === "server");
    const own = kind === "game" && store.get(kind, name);
    return own ? carriesOn(value, own) : !store.has(kind, name);
  }
  if (!store.setAll(usable.filter(isWanted))) return null;
  const count = (/** @type {keyof Entries} */ wanted) =>
    usable.filter(([kind]) => kind === wanted).length;
  return { games: count("game"), scores: count("score"), skipped: all.length - usable.length };
}

/** @type {(game: Entries["game"], own: Entries["game"]) => boolean} With no move of ours lost. */
const carriesOn = (game, own) =>
  !own.finished &&
  game.revision > own.revision &&
  own.moves.every((move, ply) => move === game.moves[ply]);
