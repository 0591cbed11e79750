/** All that the browser keeps as one file, to keep or to take to another browser. */

import { isWorthKeeping } from "../game/game.js";
import { isObject, parse } from "./checks.js";
import { sift } from "./formats.js";
import { merge } from "./merge.js";
import { fromVersion1 } from "./version1.js";

/** @import { Contents } from "./formats.js" */
/** @import { Storage } from "./index.js" */

/** @typedef {Record<"games" | "scores" | "lessons" | "puzzles" | "matches", number>} Counts */

const VERSION = 3;

/**
 * @param {Storage} storage
 * @param {{withSeats: boolean}} options whoever has a seat's token can play in that seat
 * @returns {Promise<{text: string, counts: Counts}>}
 */
export async function writeBackup({ database, settings, seats }, { withSeats }) {
  const contents = await database.read(async (tx) => ({
    games: (await tx.entries("games")).filter(([, game]) => isWorthKeeping(game)),
    scores: await tx.entries("scores"),
    lessons: await tx.entries("lessons"),
    attempts: await tx.entries("attempts"),
    matches: withSeats ? seats.all : [],
  }));
  const named = Object.entries(contents).map(([kind, all]) => [kind, Object.fromEntries(all)]);
  const file = {
    version: VERSION,
    settings: settings.chosen,
    ...Object.fromEntries(named),
    games: contents.games.map(([, game]) => game),
  };
  return { text: JSON.stringify(file), counts: count(contents) };
}

/**
 * @param {string} text
 * @returns {Partial<Contents> | "later" | null} null if it is no export, and "later" if it is one
 *   of a later release
 */
export function readBackup(text) {
  const { version, settings, results, games, ...rest } = parse(text) ?? {};
  if (!isObject(settings)) return null;
  if (version === 1 && isObject(results)) return fromVersion1({ settings, results });
  if (version > VERSION) return "later";
  const kinds = version === 2 ? ["scores"] : ["scores", "lessons", "attempts", "matches"];
  const isWhole = Array.isArray(games) && kinds.every((kind) => isObject(rest[kind]));
  if (![2, VERSION].includes(version) || !isWhole) return null;
  return {
    settings: Object.entries(settings),
    games: games.map((game) => [game?.id, game]),
    ...Object.fromEntries(kinds.map((kind) => [kind, Object.entries(rest[kind])])),
  };
}

/**
 * Adds a file to what is stored, and takes over its settings.
 * @param {Storage} storage
 * @param {Partial<Contents>} contents
 * @returns {Promise<{counts: Counts, skipped: number} | null>} how much of the file is now here, or
 *   null, with nothing changed, if it could not be saved
 */
export async function restoreBackup(storage, contents) {
  const { usable, skipped } = sift(contents);
  usable.games = usable.games.filter(([, game]) => isWorthKeeping(game));
  const ids = await storage.database.tryWrite((tx) => merge(tx, usable));
  if (!ids) return null;
  for (const [id, seat] of usable.matches) storage.seats.adopt(id, seat);
  // A file never takes a game from the device to the server, nor unchooses a language.
  const settings = usable.settings.filter(
    ([name, value]) => value !== "" && !(name === "mode" && value === "server"),
  );
  storage.settings.change(Object.fromEntries(settings));
  storage.emit();
  const counts = { ...count(usable), games: new Set(ids.values()).size };
  return { counts, skipped: skipped.length };
}

/** @type {(contents: Omit<Contents, "settings">) => Counts} */
const count = ({ games, scores, lessons, attempts, matches }) => ({
  games: games.length,
  scores: scores.length,
  lessons: new Set(lessons.map(([id]) => id.split(".")[0])).size, // a finish has one for each result
  puzzles: new Set(attempts.map(([, { puzzle }]) => puzzle)).size,
  matches: matches.length,
});
