// A whole game in an address's fragment, which browsers never send to a server:
// #game=2&rules=chains&position=3/3/7/3F3/GGGGGGG/GGG/GGG_g_0&plies=3&moves=d3d4.d4xd2.stop

import { MAX_INPUT_BYTES } from "../definitions.js";
import { RecordError } from "./error.js";
import { STRICT_TAG, TERMINATIONS } from "./patterns.js";
import { tidy } from "./text.js";

const VERSION = "2"; // Version 1 has no `plies`.
export const LONGEST_NOTE = 140; // in code points
const SHOWN_END = 14;
const MOVE = /^(?:stop|@[a-z]\d|([a-z]\d)(x?)([a-z]\d))$/;
const IN_TEXT = /#game=[^\s#<>()[\]{}|"'`«»‘’“”„]*/g;
const CLOSING_PUNCTUATION = /[^\p{L}\p{N}=&]{1,8}$/u;
const LINKED_MOVE = /[.=][a-g][1-7]x?[a-g][1-7]/;
const LINE_OF_MOVES = /^[\d.) >]*(?:@|[a-g][1-7]\W{0,3}x?)[a-g][1-7]/im;

/**
 * Whether they make an ending that does not show on the board.
 * @type {(result?: string | null, termination?: string | null) => boolean}
 */
const isEnding = (result, termination) =>
  result !== "*" && Boolean(TERMINATIONS.get(termination ?? null)?.includes(result ?? ""));

/** @type {(note: string) => number} */
export const noteLength = (note) => [...note].length;

/** @type {(note: string) => string} Keeps the invisible joiners that emoji and some scripts need. */
export const cleanNote = (note) => note.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** @type {(text: string) => string} Unlike encodeURIComponent, it leaves no bracket or quote. */
const escaped = (text) => `${new URLSearchParams({ "": text })}`.slice(1);

/**
 * @param {import("./types.js").Draft} game
 * @param {string} [note] for whoever opens the link
 */
export function writeLink({ rules, position, moves, result, termination }, note = "") {
  const fields = {
    game: VERSION,
    rules: rules !== "classic" && rules,
    position: position?.replaceAll(" ", "_"),
    ...(isEnding(result, termination) && { result, termination }),
    note: escaped(cleanNote(note)),
    plies: String(moves.length), // so that a cut shows
    moves: moves.join(".").replaceAll("-", ""),
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return `#${given.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

/**
 * The game's fragment in text such as a chat message. Null for a record that quotes a link.
 * @param {string} text
 */
export function findLink(text) {
  const tidied = tidy(text);
  const [first, ...others] = tidied.matchAll(IN_TEXT);
  if (!first || STRICT_TAG.test(tidied) || LINE_OF_MOVES.test(tidied)) return null;
  // A mail program may have broken it across lines.
  if (LINKED_MOVE.test(tidied.replace(IN_TEXT, ""))) throw cutShort(first[0]);
  const second = others.find(([link]) => trimmed(link) !== trimmed(first[0]));
  if (!second) return first[0];
  throw new RecordError("second-game", { line: tidied.slice(0, second.index).split("\n").length });
}

/** @type {(link: string) => RecordError} */
const cutShort = (link) => new RecordError("cut-link", { word: link.slice(-SHOWN_END) });

/** @type {(link: string) => string} Drops the punctuation that follows a link in a sentence. */
const trimmed = (link) => link.replace(CLOSING_PUNCTUATION, "");

/**
 * @param {string} fragment
 * @returns {import("./types.js").GameRecord | null} null if the fragment is not a game
 */
export function readLink(fragment) {
  if (fragment.length > MAX_INPUT_BYTES) throw new RecordError("too-large");
  const query = trimmed(fragment).replace(/^#/, "");
  const fields = new URLSearchParams(query);
  if (!/(^|&)game=/.test(query)) return null;
  const version = fields.get("game") ?? "";
  if (Number(version) > Number(VERSION)) throw new RecordError("newer-version");

  const moves = (fields.get("moves") ?? "").split(".").filter(Boolean);
  const plies = version === VERSION ? Number(fields.get("plies") ?? Infinity) : moves.length;
  const endsInName = !/=[^&]+$/.test(query.slice(query.lastIndexOf("&") + 1));
  if (endsInName || moves.length < plies) throw cutShort(query);
  if (!["1", VERSION].includes(version) || moves.length !== plies) {
    throw new RecordError("bad-link");
  }

  const [result, termination] = [fields.get("result"), fields.get("termination") || null];
  if ((result || termination) && !isEnding(result, termination)) {
    throw new RecordError("bad-link");
  }
  const note = cleanNote(fields.get("note") ?? "");
  if (noteLength(note) > LONGEST_NOTE) throw new RecordError("long-note", { number: LONGEST_NOTE });
  return {
    rules: fields.get("rules") ?? "classic",
    position: fields.get("position")?.replaceAll("_", " ") ?? null,
    moves: moves.map((move, index) => {
      const [whole, from, cross, to] = move.match(MOVE) ?? [];
      if (!whole) throw new RecordError("bad-link-move", { number: index + 1, word: move });
      return from ? `${from}${cross || "-"}${to}` : whole;
    }),
    tags: note ? { Note: note } : {},
    comments: {},
    result: result || "*",
    termination,
  };
}
