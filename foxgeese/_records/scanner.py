"""Finds the tags, moves and comments in a record, however it was saved or typed.

It knows no rules. static/js/record/scanner.js does the same for the page, and both read the
fixtures in tests/data/records.
"""

import codecs
import re
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese._rules.text import fold, quote
from foxgeese.errors import BadRecordError

KNOWN_TAGS: Final = ("FGN", "Rules", "Position", "Geese", "Fox", "Date", "Result", "Termination")
TAG_NAME: Final = r"[^\W\d_][\w-]*"
DASHES: Final = "-\u2010-\u2015\u2212"

_CANONICAL_TAGS: Final = {fold(name): name for name in KNOWN_TAGS}
_QUOTES: Final = "\"'`\u00ab\u00bb\u2018\u2019\u201c-\u201e"
_POINT: Final = "[A-Za-z][0-9]"
_JOINT: Final = rf"\s*(?:[xX×]|[{DASHES}]{{1,2}})\s*"
_WORD_END: Final = r"(?=[\s,;{\[]|$)"

_LINE_BREAK: Final = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE: Final = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_SPACES: Final = re.compile("[\0-\t\v- \x7f-\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]+")

_GAP: Final = re.compile(r"(?:^ ?(?:[#%;]|//|```).*|^[ >]+|[\s,;])*", re.MULTILINE)
_STRICT_TAG: Final = re.compile(rf'\[ ?({TAG_NAME})\s?"([^"\\\n]*(?:\\.[^"\\\n]*)*)" ?\]')
_LOOSE_TAG: Final = re.compile(rf"\[ ?({TAG_NAME})(?=[\s:={_QUOTES}])\s?[:=]?([^][]*)\]")
_BARE_TAG: Final = re.compile(
    rf'((?ai:{"|".join(KNOWN_TAGS)})) ?(?:[:=]|(?=["\u201c]))([^][\n]*)\]?'
)
_QUOTED: Final = re.compile(rf"[{_QUOTES}](.*)[{_QUOTES}]")
_COMMENT: Final = re.compile(r"\{([^{}]*)\}")
_RESULT: Final = re.compile(rf"([A-Za-z]+|\*|(?:[01½]|1/2)[{DASHES}](?:[01½]|1/2)){_WORD_END}")
_NUMBER: Final = re.compile(r"([0-9]{1,6})(?: ?[.…):]+|(?=\s|$))|[.…]+|\$[0-9]+")
_MOVE: Final = re.compile(
    rf"(?:([Ss][Tt][Oo][Pp])|({_POINT}(?:{_JOINT}| )?{_POINT}(?:(?:{_JOINT})?{_POINT})*)([xX×])?)"
    rf"[!?+#.]*{_WORD_END}"
)
_STEP: Final = re.compile(rf"\s*(?:([xX×])(?![0-9])|[{DASHES}]*)\s*({_POINT})")
_TITLE: Final = re.compile(rf"[^\[{{\n](?:(?!\[ ?{TAG_NAME} ?[{_QUOTES}])[^{{\n])*")
_MOVE_LIKE: Final = re.compile(rf"^[0-9]+\. |{_POINT} ?[xX×{DASHES}]? ?{_POINT}")
_TAG_AHEAD: Final = re.compile(r"\s*\[")

RESULTS: Final = {
    **{result: result for result in ("geese", "fox", "draw", "*")},
    "1-0": "geese",
    "0-1": "fox",
    "1/2-1/2": "draw",
    "½-½": "draw",
}


class Tag(NamedTuple):
    value: str
    line: int


class Word(NamedTuple):
    """One written move: a step, a chain of jumps or `stop`."""

    text: str
    line: int
    number: int
    hops: list[str]
    is_open: bool

    def error(self, reason: str, detail: str) -> BadRecordError:
        where = f"line {self.line}, move {self.number}, {quote(self.text)}"
        return BadRecordError(f"{where}: {detail}", reason, self.line)


@dataclass
class Scan:
    tags: dict[str, Tag] = field(default_factory=dict)
    words: list[Word] = field(default_factory=list)
    comments: list[tuple[int, str]] = field(default_factory=list)  # with the words before each
    closing_result: Tag | None = None


def error_at(line: int, reason: str, detail: str) -> BadRecordError:
    return BadRecordError(f"line {line}: {detail}", reason, line)


def canonical_tag(name: str) -> str:
    return _CANONICAL_TAGS.get(fold(name), name)


def as_keyword(text: str) -> str:
    """Undo what a word processor does to a word such as `forced-capture`."""
    return re.sub(f"[{DASHES}]", "-", fold(text))


def one_line(text: str) -> str:
    """A name or a comment, without line breaks, control characters or runs of spaces."""
    return " ".join(_tidy(text).split())


def scan(source: str | bytes) -> Scan:
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > MAX_INPUT_BYTES:
        raise BadRecordError(f"a record is at most {MAX_INPUT_BYTES // 1024} KiB", "too-large")
    found = _Scanner(_tidy(_decode(source) if isinstance(source, bytes) else source)).run()
    if not found.tags and not found.words:
        raise BadRecordError("there is no game here: found no tags and no moves", "no-game")
    return found


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # Notation is ASCII, so in UTF-16 most of its even bytes, or most of its odd ones, are zero.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if 2 * high_bytes.count(0) > len(high_bytes):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _tidy(text: str) -> str:
    return _SPACES.sub(" ", _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text)))


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._line = 1
        self._number: int | None = None
        self._past_titles = False
        self._found = Scan()

    def run(self) -> Scan:
        while self._take(_GAP.match(self._text, self._at)) and self._at < len(self._text):
            readers = (self._tag, self._comment, self._move, self._title, self._result, self._count)
            if not any(self._take(read()) for read in readers):
                raise self._unreadable()
        return self._found

    def _take(self, match: re.Match[str] | None) -> bool:
        if match:
            self._line += match[0].count("\n")
            self._at = match.end()
        return match is not None

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._at)

    def _tag(self) -> re.Match[str] | None:
        if match := self._match(_STRICT_TAG):
            value = re.sub(r'\\(["\\])', r"\1", match[2])
        else:
            match = self._match(_LOOSE_TAG) or self._match(_BARE_TAG)
            if not match:
                return None
            quoted = _QUOTED.fullmatch(one_line(match[2]))
            value = quoted[1] if quoted else match[2]
        name = canonical_tag(match[1])
        if name in self._found.tags:
            detail = f"the tag {quote(name)} is repeated, and a record holds one game"
            raise error_at(self._line, "repeated-tag", detail)
        self._found.tags[name] = Tag(one_line(value), self._line)
        return match

    def _comment(self) -> re.Match[str] | None:
        if match := self._match(_COMMENT):
            self._found.comments.append((len(self._found.words), one_line(match[1])))
        return match

    def _move(self) -> re.Match[str] | None:
        if match := self._match(_MOVE):
            hops = ["stop"] if match[1] else _hops(fold(match[2]))
            self._found.words.append(self._word(one_line(match[0]), hops, is_open=bool(match[3])))
        return match

    def _title(self) -> re.Match[str] | None:
        """Skip prose above the moves, but never a line of moves with a slip in it."""
        if self._past_titles or self._found.words or self._number is not None:
            return None
        match = self._match(_TITLE)
        if match is None or not _MOVE_LIKE.search(match[0]):
            return match
        above_tags = not self._found.tags and _TAG_AHEAD.match(self._text, match.end())
        self._past_titles = not above_tags or match[0][0].isdigit()
        return None if self._past_titles else match

    def _result(self) -> re.Match[str] | None:
        match = None if self._found.closing_result else self._match(_RESULT)
        if match is None or as_keyword(match[1]) not in RESULTS:
            return None
        self._found.closing_result = Tag(match[1], self._line)
        return match

    def _count(self) -> re.Match[str] | None:
        if (match := self._match(_NUMBER)) and match[1]:
            self._number = int(match[1])
        return match

    def _word(self, text: str, hops: list[str], *, is_open: bool = False) -> Word:
        number = len(self._found.words) + 1 if self._number is None else self._number
        return Word(text, self._line, number, hops, is_open)

    def _unreadable(self) -> BadRecordError:
        rest = self._text[self._at :].partition("\n")[0]
        if rest.startswith("["):
            detail = f'cannot read the tag {quote(rest)}: write [Name "value"]'
            return error_at(self._line, "bad-tag", detail)
        if rest.startswith("{"):
            return error_at(self._line, "open-comment", "a comment has no closing }")
        word = self._word(rest.partition(" ")[0], [])
        return word.error("bad-move", "write a move as c3-c4 or d4xd2, and other text in {braces}")


def _hops(path: str) -> list[str]:
    hops, origin = [], path[:2]
    for cross, target in _STEP.findall(path[2:]):
        hops.append(f"{origin}{'x' if cross else '-'}{target}")
        origin = target
    return hops
