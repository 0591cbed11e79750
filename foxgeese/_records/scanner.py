"""Finds the tags, moves and comments in a record, however it was saved or typed.

It knows no rules. static/js/record/scanner.js does the same for the page, and a test compares them.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final, NamedTuple, NoReturn

from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese._records import patterns
from foxgeese._records.text import as_keyword, decode, error_at, one_line, tidy, unquoted
from foxgeese._rules.text import fold, quote
from foxgeese.errors import BadRecordError

_CANONICAL_TAGS: Final = {fold(name): name for name in patterns.KNOWN_TAGS}


class Tag(NamedTuple):
    value: str
    line: int


class Word(NamedTuple):
    """One written move: a step, a chain of jumps, `stop` or a placing."""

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
    titles: list[tuple[str, Tag]] = field(default_factory=list)  # by label, as in `FEN: ...`


class _Semicolon(NamedTuple):
    """Where one stands, and the scanner's state there."""

    at: int
    number: int | None
    words: int
    closing_result: Tag | None


def canonical_tag(name: str) -> str:
    return _CANONICAL_TAGS.get(fold(name), name)


def scan(source: str | bytes) -> Scan:
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > MAX_INPUT_BYTES:
        raise BadRecordError(f"a record is at most {MAX_INPUT_BYTES // 1024} KiB", "too-large")
    found = _Scanner(tidy(decode(source) if isinstance(source, bytes) else source)).run()
    if not found.tags and not found.words:
        raise BadRecordError("there is no game here: found no tags and no moves", "no-game")
    return found


class _Scanner:
    """Each reader gives the text that it has read, or None to let the next one try."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._line = 1
        self._number: int | None = None
        self._past_titles = False
        self._awaits_result = False
        self._semicolon: _Semicolon | None = None  # the last on this line, until a move follows
        self._last_move_end = 0
        self._last_move_number = 0  # as written
        self._result_before_moves: Tag | None = None
        self._found = Scan()

    def run(self) -> Scan:
        readers = (
            self._separator,
            self._tag,
            self._comment,
            self._move,
            self._title,
            self._result,
            self._count,
            self._evaluation,
            self._variation,
            self._remark,
        )
        last, last_line = None, 1
        while self._take(self._match(patterns.GAP)) < len(self._text):
            last = next(filter(None, (read() for read in readers)), None) or self._refuse()
            self._take(last)
            last_line = self._line
        if last and last.re is patterns.NUMBER and last[1] and not self._found.closing_result:
            detail = f"the record is cut short: no move follows {quote(last[0])}"
            raise error_at(last_line, "cut-short", detail)
        if self._awaits_result:
            detail = "the record is cut short here. If it is whole, end it with its result or *"
            raise error_at(last_line, "cut-short", detail)
        return self._found

    def _take(self, match: re.Match[str] | None) -> int:
        if match:
            if lines := self._text.count("\n", self._at, match.end()):
                self._line += lines
                self._semicolon = None
            self._at = match.end()
        return self._at

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._at)

    def _separator(self) -> re.Match[str] | None:
        if match := self._match(patterns.SEMICOLON):
            found = self._found
            self._semicolon = _Semicolon(
                self._at, self._number, len(found.words), found.closing_result
            )
        return match

    def _remark(self) -> re.Match[str] | None:
        """Prose has turned up before any move, so the last `;` began a comment after all.

        What was read since, as in `; 2 geese left` or `; stop the fox`, is taken back.
        """
        if not self._semicolon:
            return None
        if self._match(patterns.DAMAGED_MOVE) or self._match(patterns.MORE_MOVES):
            return None  # it could also be a typo in a list of moves
        self._at, self._number, words, self._found.closing_result = self._semicolon
        del self._found.words[words:]
        if match := self._match(patterns.REST_OF_LINE):
            text = one_line(match[1]).replace("{", "(").replace("}", ")")
            self._found.comments.append((words, text))
        return match

    def _tag(self) -> re.Match[str] | None:
        if match := self._match(patterns.STRICT_TAG):
            value = one_line(re.sub(r'\\(["\\])', r"\1", match[2]))
        elif match := self._match(patterns.LOOSE_TAG) or self._match(patterns.BARE_TAG):
            value = unquoted(match[2])
        else:
            return None
        name = canonical_tag(match[1])
        if name in self._found.tags:
            detail = f"the tag {quote(name)} is repeated, and a record holds one game"
            raise error_at(self._line, "repeated-tag", detail)
        if name == "FGN" and value not in ("", "1"):
            if value != patterns.VERSION:
                detail = f"the record is in format {quote(value)}: update foxgeese"
                raise BadRecordError(detail, "newer-version")
            # In a game with no moves, the closing result would pass for a title.
            self._awaits_result = self._past_titles = True
        self._found.tags[name] = Tag(value, self._line)
        self._semicolon = None
        return match

    def _comment(self) -> re.Match[str] | None:
        if match := self._match(patterns.COMMENT):
            self._found.comments.append((len(self._found.words), one_line(match[1])))
            self._semicolon = None
        return match

    def _move(self) -> re.Match[str] | None:
        if not (match := self._match(patterns.MOVE)):
            return None
        word = self._word(one_line(match[0]), ["stop"], is_open=bool(match[3]))
        if not match[1]:
            if self._begins_another_game():
                detail = "a second game begins here, and a record holds one game"
                raise error_at(self._line, "second-game", detail)
            word = word._replace(hops=_hops(fold(match[2])))
            self._semicolon = None
            self._last_move_end, self._last_move_number = match.end(), self._number or 0
        if not self._found.words:
            self._result_before_moves = self._found.closing_result
        self._found.words.append(word)
        return match

    def _begins_another_game(self) -> bool:
        words, result = self._found.words, self._found.closing_result
        if not words:
            return False
        number, last_number = self._number or 0, self._last_move_number
        if result is not self._result_before_moves:
            # An unfinished game may have been played on.
            if not (result and result.value == "*" and number > max(last_number, 1)):
                return True
            self._found.closing_result = None
        since = self._text[self._last_move_end : self._at]
        if number != 1 or not patterns.FIRST_NUMBER.search(since):
            return False
        # A list that numbers every line 1 is one game, unless a blank line parts it.
        is_parted = last_number == 1 and len(words) > 1 and patterns.BLANK_LINE.search(since)
        return last_number > 1 or bool(is_parted)

    def _title(self) -> re.Match[str] | None:
        """Skip prose above the moves, but never a line of moves with a typo in it."""
        if self._past_titles or self._found.words or self._number is not None:
            return None
        if not (match := self._match(patterns.TITLE)):
            return None
        if patterns.MOVE_LIKE.search(match[0]):
            above_tags = not self._found.tags and patterns.TAG_AHEAD.match(self._text, match.end())
            self._past_titles = not above_tags or match[0][0] in "0123456789"
            if self._past_titles:
                return None
        labelled = patterns.LABELLED_TITLE.match(match[0])
        label, value = labelled.groups() if labelled else ("", match[0])
        self._found.titles.append((label, Tag(unquoted(value), self._line)))
        self._semicolon = None
        return match

    def _result(self) -> re.Match[str] | None:
        match = None if self._found.closing_result else self._match(patterns.RESULT)
        if match is None or as_keyword(match[1]) not in patterns.RESULTS:
            return None
        self._found.closing_result = Tag(match[1], self._line)
        self._awaits_result = False
        return match

    def _count(self) -> re.Match[str] | None:
        if (match := self._match(patterns.NUMBER)) and match[1]:
            self._number = int(match[1])
        return match

    def _evaluation(self) -> re.Match[str] | None:
        return self._match(patterns.EVALUATION)

    def _variation(self) -> re.Match[str] | None:
        """Skip moves in parentheses, which were not played."""
        if not (self._found.words and self._match(patterns.VARIATION_START)):
            return None
        depth = 0
        for piece in patterns.VARIATION_PIECE.finditer(self._text, self._at):
            depth += (piece[0] == "(") - (piece[0] == ")")
            if not depth:
                return piece
        raise error_at(self._line, "open-variation", "a variation has no closing )")

    def _word(self, text: str, hops: list[str], *, is_open: bool = False) -> Word:
        number = len(self._found.words) + 1 if self._number is None else self._number
        return Word(text, self._line, number, hops, is_open)

    def _refuse(self) -> NoReturn:
        rest = self._text[self._at :].partition("\n")[0]
        if rest.startswith("["):
            detail = f'cannot read the tag {quote(rest)}: write [Name "value"]'
            raise error_at(self._line, "bad-tag", detail)
        if rest.startswith("{"):
            raise error_at(self._line, "open-comment", "a comment has no closing }")
        word = self._word(rest.partition(" ")[0], [])
        raise word.error("bad-move", "write a move as c3-c4 or d4xd2, and other text in {braces}")


def _hops(path: str) -> list[str]:
    if path.startswith("@"):
        return [path.replace(" ", "")]
    steps = pairwise(patterns.STEP.findall(path))
    return [f"{origin}{'x' if cross else '-'}{target}" for (_, origin), (cross, target) in steps]
