"""The words and patterns of a record's text. `make generate` copies them to the page.

Each pattern must mean the same in JavaScript, which wants every literal bracket and brace escaped.
None may backtrack far, since a record can be 256 KiB of one character.
"""

import re
from typing import Final, get_args

from foxgeese._rules.node import Reason

VERSION: Final = "2"  # of the format. A record without an FGN tag is of version 1.

KNOWN_TAGS: Final = ("FGN", "Rules", "Position", "Geese", "Fox", "Date", "Result", "Termination")
TAGS_OF_THE_GAME: Final = ("FGN", "Rules", "Position", "Result", "Termination")
PGN_TAGS: Final = {"variant": "Rules", "fen": "Position"}
EASILY_MISSPELT: Final = ("rules", "ruleset", "variant", "position")
NO_VARIANT: Final = ("standard", "from position", "fox and geese")
USUAL_START: Final = "startpos"

WINS_BY_PLAYER: Final = {"1-0": "geese", "0-1": "fox"}
RESULTS: Final = {
    **{result: result for result in ("geese", "fox", "draw", "*")},
    **WINS_BY_PLAYER,
    "1/2-1/2": "draw",
    "½-½": "draw",
}
PGN_TERMINATIONS: Final = {
    "": None,
    "normal": None,
    "unterminated": None,
    "time forfeit": "timeout",
}

# The results that each termination allows while the board shows no end.
TERMINATIONS: Final[dict[str | None, tuple[str, ...]]] = {
    None: ("*", "geese", "fox", "draw"),
    "resignation": ("geese", "fox"),
    "timeout": ("geese", "fox"),
    "agreement": ("draw",),
    **dict.fromkeys(get_args(Reason), ()),
}


def _any_case(*words: str) -> str:
    return "|".join("".join(f"[{c.upper()}{c.lower()}]" for c in word) for word in words)


_DASHES: Final = r"\-\u2010-\u2015\u2212"
_QUOTES: Final = "\"'`«»‘’“-„"
_TAG_NAME: Final = r"[^\W\d_][\w-]*"
_POINT: Final = "[A-Za-z][0-9]"
_JOINT: Final = rf"\s*(?:[xX×]|[{_DASHES}]{{1,2}})\s*"
_PATH: Final = rf"{_POINT}(?:{_JOINT}| )?{_POINT}(?:(?:{_JOINT})?{_POINT})*"
_HOP: Final = rf"{_POINT} ?[xX×{_DASHES}]? ?{_POINT}"
_PLACING: Final = rf"@ ?{_POINT}"
_STOP: Final = _any_case("stop")
_SIGNS: Final = "!?+=±∓⩲⩱∞□‼⁇⁈⁉"
_LEADING_MINUS: Final = rf"(?:[{_DASHES}]{{1,2}}/?)?"
_MARKS: Final = rf"{_LEADING_MINUS}[{_SIGNS}#.][{_SIGNS}#./{_DASHES}]*"
_WORD_END: Final = r"(?=[\s,;{\[($]|$)"

# Other encodings decode to U+FFFD, and UTF-16 without a byte-order mark to NULs.
UNDECODED: Final = re.compile(r"[\x00\ufffd]")
LINE_BREAK: Final = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
INVISIBLE: Final = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]")
SPACES: Final = re.compile(r"[\x00-\t\v- \x7f-\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]+")
DASH: Final = re.compile(f"[{_DASHES}]")

GAP: Final = re.compile(r"(?:^ ?(?:[#%;]|//|```).*|^[ >]+|[\s,])*", re.MULTILINE)
SEMICOLON: Final = re.compile(";")
REST_OF_LINE: Final = re.compile("[; ]*(.*)")
FIRST_NUMBER: Final = re.compile(r"\n[ >]*1(?![0-9])")
BLANK_LINE: Final = re.compile(r"\n[ >]*\n")

TAG_NAME: Final = re.compile(_TAG_NAME)
STRICT_TAG: Final = re.compile(rf'\[ ?({_TAG_NAME})\s?"([^"\\\n]*(?:\\.[^"\\\n]*)*)" ?\]')
LOOSE_TAG: Final = re.compile(rf"\[ ?({_TAG_NAME})(?=[\s:={_QUOTES}])\s?[:=]?([^\[\]]*)\]")
BARE_TAG: Final = re.compile(rf'({_any_case(*KNOWN_TAGS)}) ?(?:[:=]|(?=["“]))([^\[\]\n]*)\]?')
QUOTED: Final = re.compile(rf"^[{_QUOTES}](.*)[{_QUOTES}]$")
TAG_AHEAD: Final = re.compile(r"\s*\[")
BOARD: Final = re.compile("[1-7FGfg]/(?:[1-7FGfg]{1,7}/){5}[1-7FGfg]")
NOT_THE_START: Final = re.compile("final|current|last|(?:^| )end")

TITLE: Final = re.compile(rf"[^\[{{\n](?:(?!\[ ?{_TAG_NAME} ?[{_QUOTES}])[^{{\n])*")
LABELLED_TITLE: Final = re.compile(rf'^({_TAG_NAME}) ?(?:[:=]|(?=["“]))(.*)')
MOVE_LIKE: Final = re.compile(rf"^[0-9]+\. |^1\.* ?$|^1\.\.\. |^{_PLACING}|{_HOP}")

COMMENT: Final = re.compile(r"\{([^{}]*)\}")
RESULT: Final = re.compile(rf"([A-Za-z]+|\*|(?:[01½]|1/2)[{_DASHES}](?:[01½]|1/2)){_WORD_END}")
NUMBER: Final = re.compile(r"([0-9]{1,6})(?: ?[.…):]+|(?=\s|$))|[.…]+|\$[0-9]+")
MOVE: Final = re.compile(rf"(?:({_STOP})|({_PATH}|{_PLACING})([xX×])?)(?:{_MARKS})?{_WORD_END}")
STEP: Final = re.compile(rf"([x×](?![0-9]))?\s*({_POINT})")
DAMAGED_MOVE: Final = re.compile(
    rf"[^\s;]{{1,4}}{_POINT}"
    rf"|{_POINT}(?:[A-Za-z0-9]| ?(?:[×;\n{_DASHES}]|$)| [A-Za-z]{{1,2}} ?[0-9])"
)
MORE_MOVES: Final = re.compile(rf".*?; ?(?:[0-9]{{1,6}}[.)] ?)?{_HOP}")
EVALUATION: Final = re.compile(
    rf"(?:\(?[+{_DASHES}][0-9]+\.[0-9]+\)?|{_LEADING_MINUS}[{_SIGNS}][{_SIGNS}/{_DASHES}]*)"
    + _WORD_END
)

VARIATION_START: Final = re.compile(
    rf"\(\s*(?:[0-9]+ ?[.…]|[.…{{]|{_PATH}|{_PLACING}|{_STOP}[\s)])"
)
VARIATION_PIECE: Final = re.compile(r"\{[^{}]*\}|[()]")
