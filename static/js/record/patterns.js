// Written by `make generate` from foxgeese/_records/patterns.py.
// biome-ignore-all format: generated
// biome-ignore-all lint: generated

export const VERSION = "2";
export const KNOWN_TAGS = ["FGN", "Rules", "Position", "Geese", "Fox", "Date", "Result", "Termination"];
export const TAGS_OF_THE_GAME = ["FGN", "Rules", "Position", "Result", "Termination"];
export const PGN_TAGS = new Map([["variant", "Rules"], ["fen", "Position"]]);
export const EASILY_MISSPELT = ["rules", "ruleset", "variant", "position"];
export const NO_VARIANT = ["standard", "from position", "fox and geese"];
export const USUAL_START = "startpos";
export const WINS_BY_PLAYER = new Map([["1-0", "geese"], ["0-1", "fox"]]);
export const RESULTS = new Map([["geese", "geese"], ["fox", "fox"], ["draw", "draw"], ["*", "*"], ["1-0", "geese"], ["0-1", "fox"], ["1/2-1/2", "draw"], ["½-½", "draw"]]);
export const PGN_TERMINATIONS = new Map([["", null], ["normal", null], ["unterminated", null], ["time forfeit", "timeout"]]);
export const TERMINATIONS = new Map([[null, ["*", "geese", "fox", "draw"]], ["resignation", ["geese", "fox"]], ["timeout", ["geese", "fox"]], ["agreement", ["draw"]], ["too-few-geese", []], ["fox-broke-through", []], ["fox-trapped", []], ["geese-blocked", []], ["quiet-limit", []]]);
export const UNDECODED = /[\x00\ufffd]/u;
export const LINE_BREAK = /\r{0,2}\n|[\r\x85\u2028\u2029]/u;
export const INVISIBLE = /[\xad\u200b\u200e\u200f\u2060\ufeff]/u;
export const SPACES = /[\x00-\t\v- \x7f-\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]+/u;
export const DASH = /[\-\u2010-\u2015\u2212]/u;
export const GAP = /(?:^ ?(?:[#%;]|\/\/|```).*|^[ >]+|[\s,])*/mu;
export const SEMICOLON = /;/u;
export const REST_OF_LINE = /[; ]*(.*)/u;
export const FIRST_NUMBER = /\n[ >]*1(?![0-9])/u;
export const BLANK_LINE = /\n[ >]*\n/u;
export const TAG_NAME = /[\p{L}\p{Nl}\p{No}][\p{L}\p{N}_\-]*/u;
export const STRICT_TAG = /\[ ?([\p{L}\p{Nl}\p{No}][\p{L}\p{N}_\-]*)\s?"([^"\\\n]*(?:\\.[^"\\\n]*)*)" ?\]/u;
export const LOOSE_TAG = /\[ ?([\p{L}\p{Nl}\p{No}][\p{L}\p{N}_\-]*)(?=[\s:="'`«»‘’“-„])\s?[:=]?([^\[\]]*)\]/u;
export const BARE_TAG = /([Ff][Gg][Nn]|[Rr][Uu][Ll][Ee][Ss]|[Pp][Oo][Ss][Ii][Tt][Ii][Oo][Nn]|[Gg][Ee][Ee][Ss][Ee]|[Ff][Oo][Xx]|[Dd][Aa][Tt][Ee]|[Rr][Ee][Ss][Uu][Ll][Tt]|[Tt][Ee][Rr][Mm][Ii][Nn][Aa][Tt][Ii][Oo][Nn]) ?(?:[:=]|(?=["“]))([^\[\]\n]*)\]?/u;
export const QUOTED = /^["'`«»‘’“-„](.*)["'`«»‘’“-„]$/u;
export const TAG_AHEAD = /\s*\[/u;
export const BOARD = /[1-7FGfg]\/(?:[1-7FGfg]{1,7}\/){5}[1-7FGfg]/u;
export const NOT_THE_START = /final|current|last|(?:^| )end/u;
export const TITLE = /[^\[{\n](?:(?!\[ ?[\p{L}\p{Nl}\p{No}][\p{L}\p{N}_\-]* ?["'`«»‘’“-„])[^{\n])*/u;
export const LABELLED_TITLE = /^([\p{L}\p{Nl}\p{No}][\p{L}\p{N}_\-]*) ?(?:[:=]|(?=["“]))(.*)/u;
export const MOVE_LIKE = /^[0-9]+\. |^1\.* ?$|^1\.\.\. |^@ ?[A-Za-z][0-9]|[A-Za-z][0-9] ?[xX×\-\u2010-\u2015\u2212]? ?[A-Za-z][0-9]/u;
export const COMMENT = /\{([^{}]*)\}/u;
export const RESULT = /([A-Za-z]+|\*|(?:[01½]|1\/2)[\-\u2010-\u2015\u2212](?:[01½]|1\/2))(?=[\s,;{\[($]|$)/u;
export const NUMBER = /([0-9]{1,6})(?: ?[.…):]+|(?=\s|$))|[.…]+|\$[0-9]+/u;
export const MOVE = /(?:([Ss][Tt][Oo][Pp])|([A-Za-z][0-9](?:\s*(?:[xX×]|[\-\u2010-\u2015\u2212]{1,2})\s*| )?[A-Za-z][0-9](?:(?:\s*(?:[xX×]|[\-\u2010-\u2015\u2212]{1,2})\s*)?[A-Za-z][0-9])*|@ ?[A-Za-z][0-9])([xX×])?)(?:(?:[\-\u2010-\u2015\u2212]{1,2}\/?)?[!?+=±∓⩲⩱∞□‼⁇⁈⁉#.][!?+=±∓⩲⩱∞□‼⁇⁈⁉#.\/\-\u2010-\u2015\u2212]*)?(?=[\s,;{\[($]|$)/u;
export const STEP = /([x×](?![0-9]))?\s*([A-Za-z][0-9])/u;
export const DAMAGED_MOVE = /[^\s;]{1,4}[A-Za-z][0-9]|[A-Za-z][0-9](?:[A-Za-z0-9]| ?(?:[×;\n\-\u2010-\u2015\u2212]|$)| [A-Za-z]{1,2} ?[0-9])/u;
export const MORE_MOVES = /.*?; ?(?:[0-9]{1,6}[.)] ?)?[A-Za-z][0-9] ?[xX×\-\u2010-\u2015\u2212]? ?[A-Za-z][0-9]/u;
export const EVALUATION = /(?:\(?[+\-\u2010-\u2015\u2212][0-9]+\.[0-9]+\)?|(?:[\-\u2010-\u2015\u2212]{1,2}\/?)?[!?+=±∓⩲⩱∞□‼⁇⁈⁉][!?+=±∓⩲⩱∞□‼⁇⁈⁉\/\-\u2010-\u2015\u2212]*)(?=[\s,;{\[($]|$)/u;
export const VARIATION_START = /\(\s*(?:[0-9]+ ?[.…]|[.…{]|[A-Za-z][0-9](?:\s*(?:[xX×]|[\-\u2010-\u2015\u2212]{1,2})\s*| )?[A-Za-z][0-9](?:(?:\s*(?:[xX×]|[\-\u2010-\u2015\u2212]{1,2})\s*)?[A-Za-z][0-9])*|@ ?[A-Za-z][0-9]|[Ss][Tt][Oo][Pp][\s)])/u;
export const VARIATION_PIECE = /\{[^{}]*\}|[()]/u;
