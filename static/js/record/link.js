// A whole game in an address's fragment, which browsers never send to a server:
// #game=1&rules=chains&position=3/3/7/3F3/GGGGGGG/GGG/GGG_g_0&moves=d3d4.d4xd2.stop

import { RecordError } from "./error.js";
import { MAX_RECORD_BYTES } from "./text.js";

const VERSION = "1";
const MOVE = /^(?:stop|([a-z]\d)(x?)([a-z]\d))$/;

/** The endings that do not show on the board: for each result, the termination that it may have. */
const ENDINGS = new Map([
  ["geese", "resignation"],
  ["fox", "resignation"],
  ["draw", "agreement"],
]);

/** @type {(result?: string | null, termination?: string | null) => boolean} */
const isEnding = (result, termination) =>
  ENDINGS.has(result ?? "") && (!termination || termination === ENDINGS.get(result ?? ""));

/** @param {import("./types.js").Draft} game */
export function writeLink({ rules, position, moves, result, termination }) {
  const fields = {
    game: VERSION,
    rules: rules !== "classic" && rules,
    position: position?.replaceAll(" ", "_"),
    ...(isEnding(result, termination) && { result, termination }),
    moves: moves.join(".").replaceAll("-", ""),
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return `#${given.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

/**
 * @param {string} fragment
 * @returns {import("./types.js").GameRecord | null} null if the fragment is not a game
 */
export function readLink(fragment) {
  if (fragment.length > MAX_RECORD_BYTES) throw new RecordError("too-large");
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = fields.get("game");
  if (!version) return null;
  if (version !== VERSION) throw new RecordError(+version > 1 ? "newer-version" : "bad-link");

  const [result, termination] = [fields.get("result"), fields.get("termination") || null];
  if ((result || termination) && !isEnding(result, termination)) {
    throw new RecordError("bad-link");
  }
  // The full stop of a sentence often sticks to a link.
  const moves = (fields.get("moves") ?? "").split(".").filter(Boolean);
  return {
    rules: fields.get("rules") ?? "classic",
    position: fields.get("position")?.replaceAll("_", " ") ?? null,
    moves: moves.map((move, index) => {
      const [whole, from, cross, to] = move.match(MOVE) ?? [];
      if (!whole) throw new RecordError("bad-link-move", { number: index + 1, word: move });
      return from ? `${from}${cross || "-"}${to}` : whole;
    }),
    tags: {},
    comments: {},
    result: result || "*",
    termination,
  };
}
