// Finds the tags, moves and comments in a record, as foxgeese/_records/scanner.py does.

import { RecordError } from "./error.js";
import * as patterns from "./patterns.js";
import { asKeyword, everywhere, fold, oneLine, tidy, withoutBraces } from "./text.js";

/** @import { Scan, Semicolon, Tag } from "./types.js" */

/** Copies of the patterns that match only where the scanner stands. @type {Map<RegExp, RegExp>} */
const STICKY = new Map();

/** @param {string} text */
export function scan(text) {
  const found = new Scanner(tidy(text)).run();
  if (!found.tags.size && !found.words.length) throw new RecordError("no-game");
  return found;
}

/** Each method tried in `run` returns its match, or null to let the next one try. */
class Scanner {
  #text;
  #at = 0;
  #line = 1;
  #pastTitles = false;
  #awaitsResult = false;
  /** @type {RegExpExecArray | null} */ #numberMatch = null;
  #lastMoveEnd = 0;
  #lastMoveNumber = 0; // as written
  /** @type {number | null} */ #number = null;
  /** @type {Semicolon | null} The last on this line, until a move follows. */ #semicolon = null;
  /** @type {Tag | null} */ #resultBeforeMoves = null;
  /** @type {Scan} */
  #found = { tags: new Map(), words: [], comments: [], closingResult: null, titles: [] };

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  run() {
    let [line, endsInNumber] = [1, false];
    while (this.#take(this.#match(patterns.GAP)) < this.#text.length) {
      const match =
        this.#separator() ??
        this.#tag() ??
        this.#comment() ??
        this.#move() ??
        this.#title() ??
        this.#result() ??
        this.#count() ??
        this.#match(patterns.EVALUATION) ??
        this.#variation() ??
        this.#remark();
      if (!match) throw this.#unreadable();
      this.#take(match);
      [line, endsInNumber] = [this.#line, match === this.#numberMatch];
    }
    if (this.#awaitsResult || (endsInNumber && !this.#found.closingResult)) {
      throw new RecordError("cut-short", { line });
    }
    return this.#found;
  }

  /** @param {RegExpExecArray | null} match */
  #take(match) {
    const end = match ? match.index + match[0].length : this.#at;
    const lines = this.#text.slice(this.#at, end).split("\n").length - 1;
    if (lines) this.#semicolon = null;
    this.#line += lines;
    this.#at = end;
    return end;
  }

  /** @param {RegExp} pattern */
  #match(pattern, at = this.#at) {
    const sticky = STICKY.get(pattern) ?? new RegExp(pattern, `${pattern.flags}y`);
    STICKY.set(pattern, sticky);
    sticky.lastIndex = at;
    return sticky.exec(this.#text);
  }

  #separator() {
    const match = this.#match(patterns.SEMICOLON);
    if (match) {
      const { words, closingResult } = this.#found;
      this.#semicolon = { at: this.#at, number: this.#number, words: words.length, closingResult };
    }
    return match;
  }

  /**
   * Prose has turned up before any move, so the last `;` began a comment after all. What was read
   * since, as in `; 2 geese left` or `; stop the fox`, is taken back.
   */
  #remark() {
    if (!this.#semicolon) return null;
    // It could also be a typo in a list of moves.
    if (this.#match(patterns.DAMAGED_MOVE) || this.#match(patterns.MORE_MOVES)) return null;
    const { at, number, words, closingResult } = this.#semicolon;
    this.#at = at;
    this.#number = number;
    this.#found.words.length = words;
    this.#found.closingResult = closingResult;
    const match = this.#match(patterns.REST_OF_LINE);
    if (match) this.#found.comments.push([words, withoutBraces(oneLine(match[1]))]);
    return match;
  }

  #tag() {
    const strict = this.#match(patterns.STRICT_TAG);
    const match = strict ?? this.#match(patterns.LOOSE_TAG) ?? this.#match(patterns.BARE_TAG);
    if (!match) return null;
    const known = patterns.KNOWN_TAGS.find((name) => fold(name) === fold(match[1]));
    const [name, line] = [known ?? match[1], this.#line];
    if (this.#found.tags.has(name)) throw new RecordError("repeated-tag", { line, word: name });
    const value = strict ? oneLine(match[2].replace(/\\(["\\])/g, "$1")) : unquoted(match[2]);
    if (name === "FGN" && !["", "1"].includes(value)) {
      if (value !== patterns.VERSION) throw new RecordError("newer-version");
      this.#awaitsResult = true;
      this.#pastTitles = true; // In a game with no moves, the closing result would pass for one.
    }
    this.#found.tags.set(name, { value, line });
    this.#semicolon = null;
    return match;
  }

  #comment() {
    const match = this.#match(patterns.COMMENT);
    if (!match) return null;
    this.#found.comments.push([this.#found.words.length, oneLine(match[1])]);
    this.#semicolon = null;
    return match;
  }

  #move() {
    const match = this.#match(patterns.MOVE);
    if (!match) return null;
    const [text, stop, path, cross] = match;
    if (path) {
      if (this.#beginsAnotherGame()) throw new RecordError("second-game", { line: this.#line });
      this.#semicolon = null;
      this.#lastMoveEnd = this.#at + text.length;
      this.#lastMoveNumber = this.#number ?? 0;
    }
    if (!this.#found.words.length) this.#resultBeforeMoves = this.#found.closingResult;
    const hops = stop ? ["stop"] : hopsOf(fold(path));
    this.#found.words.push({ ...this.#place(oneLine(text)), hops, isOpen: !!cross });
    return match;
  }

  #beginsAnotherGame() {
    const { words, closingResult } = this.#found;
    if (!words.length) return false;
    const [number, lastNumber] = [this.#number ?? 0, this.#lastMoveNumber];
    if (closingResult !== this.#resultBeforeMoves) {
      // An unfinished game may have been played on.
      if (closingResult?.value !== "*" || number <= Math.max(lastNumber, 1)) return true;
      this.#found.closingResult = null;
    }
    const since = this.#text.slice(this.#lastMoveEnd, this.#at);
    if (number !== 1 || !patterns.FIRST_NUMBER.test(since)) return false;
    // A list that numbers every line 1 is one game, unless it has a blank line.
    const isParted = lastNumber === 1 && words.length > 1 && patterns.BLANK_LINE.test(since);
    return lastNumber > 1 || isParted;
  }

  /** Skips prose above the moves, but never a line of moves with a typo in it. */
  #title() {
    if (this.#pastTitles || this.#found.words.length || this.#number !== null) return null;
    const match = this.#match(patterns.TITLE);
    if (!match) return null;
    const [title] = match;
    if (patterns.MOVE_LIKE.test(title)) {
      const end = this.#at + title.length;
      const aboveTags = !this.#found.tags.size && this.#match(patterns.TAG_AHEAD, end);
      this.#pastTitles = !aboveTags || /^[0-9]/.test(title);
      if (this.#pastTitles) return null;
    }
    const [, label = "", value = title] = patterns.LABELLED_TITLE.exec(title) ?? [];
    this.#found.titles.push([label, { value: unquoted(value), line: this.#line }]);
    this.#semicolon = null;
    return match;
  }

  #result() {
    const match = this.#found.closingResult ? null : this.#match(patterns.RESULT);
    if (!match || !patterns.RESULTS.has(asKeyword(match[1]))) return null;
    this.#found.closingResult = { value: match[1], line: this.#line };
    this.#awaitsResult = false;
    return match;
  }

  #count() {
    const match = this.#match(patterns.NUMBER);
    if (match?.[1]) [this.#number, this.#numberMatch] = [Number(match[1]), match];
    return match;
  }

  /** Skips moves in parentheses, which were not played. */
  #variation() {
    if (!this.#found.words.length || !this.#match(patterns.VARIATION_START)) return null;
    let depth = 0;
    const pieces = everywhere(patterns.VARIATION_PIECE);
    pieces.lastIndex = this.#at;
    for (const piece of this.#text.matchAll(pieces)) {
      depth += Number(piece[0] === "(") - Number(piece[0] === ")");
      if (!depth) return piece;
    }
    throw new RecordError("open-variation", { line: this.#line });
  }

  /** @param {string} word */
  #place(word) {
    return { word, line: this.#line, number: this.#number ?? this.#found.words.length + 1 };
  }

  #unreadable() {
    const [rest] = this.#text.slice(this.#at).split("\n", 1);
    if (rest.startsWith("[")) return new RecordError("bad-tag", { line: this.#line, word: rest });
    if (rest.startsWith("{")) return new RecordError("open-comment", { line: this.#line });
    return new RecordError("bad-move", this.#place(rest.split(" ", 1)[0]));
  }
}

/** @type {(value: string) => string} */
const unquoted = (value) => oneLine(oneLine(value).replace(patterns.QUOTED, "$1"));

/** @param {string} path */
function hopsOf(path) {
  if (path.startsWith("@")) return [path.replace(" ", "")];
  const steps = [...path.matchAll(everywhere(patterns.STEP))];
  return steps.slice(1).map(([, cross, to], i) => `${steps[i][2]}${cross ? "x" : "-"}${to}`);
}
