"""The pieces of a record's text. static/js/record/patterns.js has the same, one for one.

None may backtrack far, since a record can be 256 KiB of one character.
"""

import re
from typing import Final

from foxgeese._records.text import DASHES

KNOWN_TAGS: Final = ("FGN", "Rules", "Position", "Geese", "Fox", "Date", "Result", "Termination")
TAG_NAME: Final = r"[^\W\d_][\w-]*"

_QUOTES: Final = "\"'`«»‘’“-„"
_POINT: Final = "[A-Za-z][0-9]"
_JOINT: Final = rf"\s*(?:[xX×]|[{DASHES}]{{1,2}})\s*"
_PATH: Final = rf"{_POINT}(?:{_JOINT}| )?{_POINT}(?:(?:{_JOINT})?{_POINT})*"
_SIGNS: Final = "!?+=±∓⩲⩱∞□‼⁇⁈⁉"
_LEADING_MINUS: Final = rf"(?:[{DASHES}]{{1,2}}/?)?"
_MARKS: Final = rf"{_LEADING_MINUS}[{_SIGNS}#.][{_SIGNS}#./{DASHES}]*"
_WORD_END: Final = r"(?=[\s,;{\[($]|$)"

GAP: Final = re.compile(r"(?:^ ?(?:[#%;]|//|```).*|^[ >]+|[\s,])*", re.MULTILINE)
SEMICOLON: Final = re.compile(";")
REST_OF_LINE: Final = re.compile("[; ]*(.*)")
FIRST_NUMBER: Final = re.compile(r"\n[ >]*1(?![0-9])")
BLANK_LINE: Final = re.compile(r"\n[ >]*\n")

STRICT_TAG: Final = re.compile(rf'\[ ?({TAG_NAME})\s?"([^"\\\n]*(?:\\.[^"\\\n]*)*)" ?\]')
LOOSE_TAG: Final = re.compile(rf"\[ ?({TAG_NAME})(?=[\s:={_QUOTES}])\s?[:=]?([^][]*)\]")
BARE_TAG: Final = re.compile(rf'((?ai:{"|".join(KNOWN_TAGS)})) ?(?:[:=]|(?=["“]))([^][\n]*)\]?')
QUOTED: Final = re.compile(rf"^[{_QUOTES}](.*)[{_QUOTES}]$")
TAG_AHEAD: Final = re.compile(r"\s*\[")

TITLE: Final = re.compile(rf"[^\[{{\n](?:(?!\[ ?{TAG_NAME} ?[{_QUOTES}])[^{{\n])*")
LABELLED_TITLE: Final = re.compile(rf'({TAG_NAME}) ?(?:[:=]|(?=["“]))(.*)')
MOVE_LIKE: Final = re.compile(rf"^[0-9]+\. |{_POINT} ?[xX×{DASHES}]? ?{_POINT}")

COMMENT: Final = re.compile(r"\{([^{}]*)\}")
RESULT: Final = re.compile(rf"([A-Za-z]+|\*|(?:[01½]|1/2)[{DASHES}](?:[01½]|1/2)){_WORD_END}")
NUMBER: Final = re.compile(r"([0-9]{1,6})(?: ?[.…):]+|(?=\s|$))|[.…]+|\$[0-9]+")
MOVE: Final = re.compile(rf"(?:([Ss][Tt][Oo][Pp])|({_PATH})([xX×])?)(?:{_MARKS})?{_WORD_END}")
STEP: Final = re.compile(rf"([x×](?![0-9]))?\s*({_POINT})")
DAMAGED_MOVE: Final = re.compile(
    rf"[^\s;]{{1,4}}{_POINT}|{_POINT}(?:[A-Za-z0-9]| ?(?:[×;\n{DASHES}]|$)| [A-Za-z]{{1,2}} ?[0-9])"
)
MORE_MOVES: Final = re.compile(rf".*?; ?(?:[0-9]{{1,6}}[.)] ?)?{_POINT} ?[xX×{DASHES}]? ?{_POINT}")
EVALUATION: Final = re.compile(
    rf"(?:\(?[+{DASHES}][0-9]+\.[0-9]+\)?|{_LEADING_MINUS}[{_SIGNS}][{_SIGNS}/{DASHES}]*){_WORD_END}"
)

VARIATION_START: Final = re.compile(rf"\(\s*(?:[0-9]+ ?[.…]|[.…{{]|{_PATH}|[Ss][Tt][Oo][Pp][\s)])")
VARIATION_PIECE: Final = re.compile(r"\{[^{}]*\}|[()]")
