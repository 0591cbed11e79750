// The pieces of a record's text, as in foxgeese/_records/patterns.py.

import { DASHES } from "./text.js";

export const KNOWN_TAGS = "FGN Rules Position Geese Fox Date Result Termination".split(" ");

/** @type {(source: TemplateStringsArray, ...parts: string[]) => RegExp} */
const sticky = (source, ...parts) => new RegExp(String.raw(source, ...parts), "muy");

const TAG_NAME = String.raw`[\p{L}\p{Nl}\p{No}][\p{L}\p{N}_\-]*`;
const QUOTES = "\"'`«»‘’“-„";
const POINT = "[A-Za-z][0-9]";
const JOINT = String.raw`\s*(?:[xX×]|[${DASHES}]{1,2})\s*`;
const PATH = `${POINT}(?:${JOINT}| )?${POINT}(?:(?:${JOINT})?${POINT})*`;
const SIGNS = "!?+=±∓⩲⩱∞□‼⁇⁈⁉";
const LEADING_MINUS = `(?:[${DASHES}]{1,2}/?)?`;
const MARKS = `${LEADING_MINUS}[${SIGNS}#.][${SIGNS}#./${DASHES}]*`;
const WORD_END = String.raw`(?=[\s,;\{\[\($]|$)`;

export const GAP = /(?:^ ?(?:[#%;]|\/\/|```).*|^[ >]+|[\s,])*/my;
export const SEMICOLON = /;/y;
export const REST_OF_LINE = /[; ]*(.*)/y;
export const FIRST_NUMBER = /\n[ >]*1(?![0-9])/;
export const BLANK_LINE = /\n[ >]*\n/;

export const STRICT_TAG = sticky`\[ ?(${TAG_NAME})\s?"([^"\\\n]*(?:\\.[^"\\\n]*)*)" ?\]`;
export const LOOSE_TAG = sticky`\[ ?(${TAG_NAME})(?=[\s:=${QUOTES}])\s?[:=]?([^\[\]]*)\]`;
export const BARE_TAG = new RegExp(
  String.raw`(${KNOWN_TAGS.join("|")}) ?(?:[:=]|(?=["“]))([^\[\]\n]*)\]?`,
  "iy",
);
export const QUOTED = new RegExp(`^[${QUOTES}](.*)[${QUOTES}]$`);
export const TAG_AHEAD = /\s*\[/y;

export const TITLE = sticky`[^\[\{\n](?:(?!\[ ?${TAG_NAME} ?[${QUOTES}])[^\{\n])*`;
export const LABELLED_TITLE = new RegExp(`^(${TAG_NAME}) ?(?:[:=]|(?=["“]))(.*)`, "u");
export const MOVE_LIKE = new RegExp(String.raw`^[0-9]+\. |${POINT} ?[xX×${DASHES}]? ?${POINT}`);

export const COMMENT = /\{([^{}]*)\}/y;
export const RESULT = sticky`([A-Za-z]+|\*|(?:[01½]|1/2)[${DASHES}](?:[01½]|1/2))${WORD_END}`;
export const NUMBER = /([0-9]{1,6})(?: ?[.…):]+|(?=\s|$))|[.…]+|\$[0-9]+/y;
export const MOVE = sticky`(?:([Ss][Tt][Oo][Pp])|(${PATH})([xX×])?)(?:${MARKS})?${WORD_END}`;
export const STEP = /([x×](?![0-9]))?\s*([a-z][0-9])/g;
export const DAMAGED_MOVE = sticky`[^\s;]{1,4}${POINT}|${POINT}(?:[A-Za-z0-9]| ?(?:[×;${DASHES}]|$)| [A-Za-z]{1,2} ?[0-9])`;
export const MORE_MOVES = sticky`.*?; ?(?:[0-9]{1,6}[.\)] ?)?${POINT} ?[xX×${DASHES}]? ?${POINT}`;
export const EVALUATION = sticky`(?:\(?[+${DASHES}][0-9]+\.[0-9]+\)?|${LEADING_MINUS}[${SIGNS}][${SIGNS}/${DASHES}]*)${WORD_END}`;

export const VARIATION_START = sticky`\(\s*(?:[0-9]+ ?[.…]|[.…\{]|${PATH}|[Ss][Tt][Oo][Pp][\s\)])`;
export const VARIATION_PIECE = /\{[^{}]*\}|[()]/g;
