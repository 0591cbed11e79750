// Finds the tags, moves and comments in a record, as foxgeese/_records/scanner.py does.

import { RecordError } from "./error.js";
import { asKeyword, DASHES, fold, oneLine, tidy } from "./text.js";

export const RESULTS = new Map([
  ["geese", "geese"],
  ["fox", "fox"],
  ["draw", "draw"],
  ["*", "*"],
  ["1-0", "geese"],
  ["0-1", "fox"],
  ["1/2-1/2", "draw"],
  ["½-½", "draw"],
]);

const KNOWN_TAGS = ["FGN", "Rules", "Position", "Geese", "Fox", "Date", "Result", "Termination"];

/** @type {(source: TemplateStringsArray, ...parts: string[]) => RegExp} */
const sticky = (source, ...parts) => new RegExp(String.raw(source, ...parts), "muy");

const NAME = String.raw`\p{L}[\p{L}\p{N}_\-]*`;
const QUOTES = "\"'`«»‘’“-„";
const POINT = "[A-Za-z][0-9]";
const JOINT = String.raw`\s*(?:[xX×]|[${DASHES}]{1,2})\s*`;
const PATH = `${POINT}(?:${JOINT}| )?${POINT}(?:(?:${JOINT})?${POINT})*`;
const WORD_END = String.raw`(?=[\s,;\{\[]|$)`;

const GAP = /(?:^ ?(?:[#%;]|\/\/|```).*|^[ >]+|[\s,;])*/my;
const STRICT_TAG = sticky`\[ ?(${NAME})\s?"([^"\\\n]*(?:\\.[^"\\\n]*)*)" ?\]`;
const LOOSE_TAG = sticky`\[ ?(${NAME})(?=[\s:=${QUOTES}])\s?[:=]?([^\[\]]*)\]`;
const BARE_TAG = new RegExp(
  String.raw`(${KNOWN_TAGS.join("|")}) ?(?:[:=]|(?=["“]))([^\[\]\n]*)\]?`,
  "iy",
);
const QUOTED = new RegExp(`^[${QUOTES}](.*)[${QUOTES}]$`);
const COMMENT = /\{([^{}]*)\}/y;
const RESULT = sticky`([A-Za-z]+|\*|(?:[01½]|1/2)[${DASHES}](?:[01½]|1/2))${WORD_END}`;
const NUMBER = /([0-9]{1,6})(?: ?[.…):]+|(?=\s|$))|[.…]+|\$[0-9]+/y;
const MOVE = sticky`(?:([Ss][Tt][Oo][Pp])|(${PATH})([xX×])?)[!?+#.]*${WORD_END}`;
const STEP = /([x×](?![0-9]))?\s*([a-z][0-9])/g;
const TITLE = sticky`[^\[\{\n](?:(?!\[ ?${NAME} ?[${QUOTES}])[^\{\n])*`;
const MOVE_LIKE = new RegExp(String.raw`^[0-9]+\. |${POINT} ?[xX×${DASHES}]? ?${POINT}`);
const TAG_AHEAD = /\s*\[/y;

/** @param {string} text */
export function scan(text) {
  const found = new Scanner(tidy(text)).run();
  if (!found.tags.size && !found.words.length) throw new RecordError("no-game");
  return found;
}

class Scanner {
  #text;
  #at = 0;
  #line = 1;
  #pastTitles = false;
  /** @type {number | null} */ #number = null;
  /** @type {import("./types.js").Scan} */
  #found = { tags: new Map(), words: [], comments: [], closingResult: null };

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  run() {
    while (this.#take(this.#match(GAP)) && this.#at < this.#text.length) {
      const match =
        this.#tag() ??
        this.#comment() ??
        this.#move() ??
        this.#title() ??
        this.#result() ??
        this.#count();
      if (!this.#take(match)) throw this.#unreadable();
    }
    return this.#found;
  }

  /** @param {RegExpExecArray | null} match */
  #take(match) {
    if (!match) return false;
    this.#line += match[0].split("\n").length - 1;
    this.#at += match[0].length;
    return true;
  }

  /** @param {RegExp} pattern */
  #match(pattern, at = this.#at) {
    pattern.lastIndex = at;
    return pattern.exec(this.#text);
  }

  #tag() {
    const strict = this.#match(STRICT_TAG);
    const match = strict ?? this.#match(LOOSE_TAG) ?? this.#match(BARE_TAG);
    if (!match) return null;
    const known = KNOWN_TAGS.find((name) => fold(name) === fold(match[1]));
    const [name, line] = [known ?? match[1], this.#line];
    if (this.#found.tags.has(name)) throw new RecordError("repeated-tag", { line, word: name });
    const value = strict
      ? match[2].replace(/\\(["\\])/g, "$1")
      : oneLine(match[2]).replace(QUOTED, "$1");
    this.#found.tags.set(name, { value: oneLine(value), line });
    return match;
  }

  #comment() {
    const match = this.#match(COMMENT);
    if (match) this.#found.comments.push([this.#found.words.length, oneLine(match[1])]);
    return match;
  }

  #move() {
    const match = this.#match(MOVE);
    if (match) {
      const hops = match[1] ? ["stop"] : hopsOf(fold(match[2]));
      this.#found.words.push({ ...this.#place(oneLine(match[0])), hops, isOpen: !!match[3] });
    }
    return match;
  }

  /** Skips prose above the moves, but never a line of moves with a slip in it. */
  #title() {
    if (this.#pastTitles || this.#found.words.length || this.#number !== null) return null;
    const match = this.#match(TITLE);
    if (!match || !MOVE_LIKE.test(match[0])) return match;
    const aboveTags = !this.#found.tags.size && this.#match(TAG_AHEAD, this.#at + match[0].length);
    this.#pastTitles = !aboveTags || /^[0-9]/.test(match[0]);
    return this.#pastTitles ? null : match;
  }

  #result() {
    const match = this.#found.closingResult ? null : this.#match(RESULT);
    if (!match || !RESULTS.has(asKeyword(match[1]))) return null;
    this.#found.closingResult = { value: match[1], line: this.#line };
    return match;
  }

  #count() {
    const match = this.#match(NUMBER);
    if (match?.[1]) this.#number = Number(match[1]);
    return match;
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

/** @param {string} path */
function hopsOf(path) {
  const steps = [...path.matchAll(STEP)];
  return steps.slice(1).map(([, cross, to], i) => `${steps[i][2]}${cross ? "x" : "-"}${to}`);
}
