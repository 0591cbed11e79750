/**
 * Takes over what versions 1 and 2 have in localStorage. A tab of theirs may still be open, so their
 * games, scores and progress are never written or removed there, and are looked at on every start.
 *
 * Each entry that is taken leaves a mark. A marked entry is not taken again, since the player may
 * have changed or deleted it here, and it need not even be read unless it is a game.
 */

import { opponentCode } from "../game/seats.js";
import { isText } from "./checks.js";
import { sift } from "./formats.js";
import { LAST_PLAYED } from "./games.js";
import { V2 } from "./local.js";
import { merge } from "./merge.js";
import { SETTING } from "./settings.js";
import { readVersion1 } from "./version1.js";

/** @import { Game } from "../game/game.js" */
/** @import { Database } from "./database.js" */
/** @import { Contents } from "./formats.js" */
/** @import { LocalStore } from "./local.js" */

/** The word for each kind in the keys of version 2. */
const KEYS = /** @type {const} */ ({
  settings: "setting.",
  games: "game.",
  scores: "score.",
  lessons: "lesson.",
  attempts: "attempt.",
  matches: "match.",
});
const MOVED = /** @type {const} */ (["games", "scores", "lessons", "attempts"]);

/**
 * @param {Database} database
 * @param {LocalStore} local
 * @returns {Promise<string[]>} the names of the entries that had to be skipped
 */
export async function migrate(database, local) {
  const { contents, unread } = readVersion1(local);
  const version1 = sift(contents);
  for (const [name, value] of version1.usable.settings) {
    if (local.text(SETTING + name) === null) local.set(SETTING + name, value);
  }

  const { skipped, lastPlayed } = await database.write(async (tx) => {
    const taken = new Set(await tx.get("meta", "migrated"));
    const version2 = sift(readVersion2(local, taken));
    /** @type {Set<string>} */
    const marks = new Set();
    /** A game that is here just as it was taken follows its old tab, through an undo too. */
    const isUntouched = (/** @type {Game} */ own, /** @type {Game} */ { id }) =>
      !own.finished && taken.has(markOf("games", id, own));
    const ids = new Map();
    for (const { usable } of [version2, version1]) {
      const fresh = { ...usable };
      for (const kind of MOVED) {
        fresh[kind] = usable[kind].filter((entry) => !taken.has(markOf(kind, ...entry)));
        for (const entry of fresh[kind]) marks.add(markOf(kind, ...entry));
      }
      if (MOVED.every((kind) => fresh[kind].length === 0)) continue;
      const placed = await merge(tx, fresh, usable === version2.usable ? isUntouched : undefined);
      for (const [id, here] of placed) if (!ids.has(id)) ids.set(id, here);
    }
    if (marks.size > 0) tx.set("meta", "migrated", [...taken, ...marks]);
    const open = lastOpened(local, [...version2.usable.games, ...version1.usable.games]);
    return { skipped: version2.skipped, lastPlayed: { id: open, here: ids.get(open) } };
  });

  // The old tab's game is the last one played if it has gone on, or if none has been played here.
  if (lastPlayed.here || (lastPlayed.id && local.text(LAST_PLAYED) === null)) {
    local.set(LAST_PLAYED, lastPlayed.here ?? lastPlayed.id);
  }
  return [...unread, ...version1.skipped, ...skipped];
}

/**
 * @param {LocalStore} local
 * @param {Set<string>} taken
 * @returns {Partial<Contents>}
 */
function readVersion2(local, taken) {
  const keys = local.names(V2);
  const kinds = Object.entries(KEYS).map(([kind, prefix]) => {
    const entries = keys
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length))
      .filter((name) => kind === "games" || !taken.has(markOf(kind, name)))
      .map((name) => [name, local.get(V2 + prefix + name)]);
    return [kind, entries];
  });
  return Object.fromEntries(kinds);
}

/**
 * The same in both versions. Only a game can change, and gets a new mark when it does.
 * @type {(kind: string, name: string, value?: any) => string}
 */
function markOf(kind, name, value) {
  if (kind !== "games") return `${kind} ${name}`;
  const { finished, seats, moves } = /** @type {Game} */ (value);
  return [kind, name, finished, ...[seats.geese, seats.fox].map(opponentCode), ...moves].join(" ");
}

/**
 * @param {LocalStore} local
 * @param {Contents["games"]} games
 * @returns {string | undefined}
 */
function lastOpened(local, games) {
  const id = local.get(`${V2}list.open`)?.[0];
  return isText(id) ? id : games.sort(([, a], [, b]) => b.updated - a.updated)[0]?.[0];
}
