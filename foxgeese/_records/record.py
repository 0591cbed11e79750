"""A game with its names, comments and result, as `.fgn` files hold it."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, field

from foxgeese._records import patterns
from foxgeese._records.scanner import Scan, Tag, Word, canonical_tag, scan
from foxgeese._records.start import read_start
from foxgeese._records.text import as_keyword, error_at
from foxgeese._records.writer import write_moves, write_tags
from foxgeese._rules.game import Game
from foxgeese._rules.position import Position
from foxgeese._rules.rules import Rules
from foxgeese._rules.text import quote
from foxgeese.errors import BadFieldError, FoxGeeseError


@dataclass(eq=False)
class Record:
    """A game as a record. `Record.parse` reads one, and `str` writes it.

    `comments` maps a number of moves to the text that follows them. `result` is "geese", "fox",
    "draw" or "*". It and `termination` need setting only for an ending that is not on the board.
    """

    game: Game
    _: KW_ONLY
    tags: dict[str, str] = field(default_factory=dict)
    comments: dict[int, str] = field(default_factory=dict)
    result: str = "*"
    termination: str | None = None

    def __post_init__(self) -> None:
        self.result, self.termination = self._ending()

    @staticmethod
    def parse(source: str | bytes) -> Record:
        """Read a record. Bytes are UTF-8, or UTF-16 with a byte-order mark."""
        if not isinstance(source, str | bytes):
            raise BadFieldError(f"a record must be text or bytes, not {type(source).__name__}")
        return read_record(source, "classic")

    def __str__(self) -> str:
        for name in self.tags:
            is_reserved = canonical_tag(name) in patterns.TAGS_OF_THE_GAME
            if is_reserved or not patterns.TAG_NAME.fullmatch(name):
                raise BadFieldError(f"{quote(name)} cannot be one of a record's tags")
        if len(set(map(canonical_tag, self.tags))) < len(self.tags):
            raise BadFieldError("a tag is given twice, with other capitals")
        game = self.game
        result, termination = self._ending()
        tags = {"FGN": patterns.VERSION, "Rules": str(game.rules)}
        if game.start != Position.start(game.rules):
            tags["Position"] = str(game.start)
        tags |= {**self.tags, "Result": result}
        if termination and not game.outcome:
            tags["Termination"] = termination
        text = f"{write_tags(tags)}\n{write_moves(game, self.comments, result)}"
        return text.replace("\ufffd", "?")  # in a file, it would pass for a wrong encoding

    def _ending(self) -> tuple[str, str | None]:
        """The result and the termination, checked against the board and completed from it."""
        result, termination = self.result, self.termination
        claim = f"the result {result!r}" + (f" by {termination}" if termination else "")
        if outcome := self.game.outcome:
            winner = outcome.winner or "draw"
            if result not in ("*", winner) or termination not in (None, outcome.reason):
                raise BadFieldError(f"{claim} contradicts the board: {winner} by {outcome.reason}")
            return winner, outcome.reason
        if (result, termination) == ("*", "agreement"):
            result = "draw"
        if result not in patterns.TERMINATIONS.get(termination, ()):
            raise BadFieldError(f"{claim} does not fit a game that is unfinished on the board")
        return result, termination

    def _read_ending(self, found: Scan) -> None:
        results = [t for t in (found.tags.get("Result"), found.closing_result) if t and t.value]
        termination = found.tags.get("Termination", Tag("", 0))
        keyword = as_keyword(termination.value)
        self.termination = patterns.PGN_TERMINATIONS.get(keyword, keyword)
        if self.termination not in patterns.TERMINATIONS:
            known = ", ".join(filter(None, patterns.TERMINATIONS))
            detail = f"unknown termination {quote(termination.value)}: the words are {known}"
            raise error_at(termination.line, "bad-tag", detail)

        self.result = "*"
        for tag in results:
            result = _read_result(tag, self.game)
            if self.result == "*":
                self.result = result
            elif result not in ("*", self.result):
                raise error_at(tag.line, "wrong-result", "the record gives two different results")
        try:
            self.result, self.termination = self._ending()
        except BadFieldError as error:
            raise error_at([*results, termination][0].line, "wrong-result", str(error)) from None


def read_record(source: str | bytes, default_rules: str) -> Record:
    found = scan(source)
    start, tags_of_the_start = read_start(found, Rules.parse(default_rules))
    game = Game(position=start)
    move_counts = _play(game, found.words)
    comments: dict[int, list[str]] = {}
    for words_before, text in found.comments:
        if text:
            comments.setdefault(move_counts[words_before], []).append(text)
    spent = {*patterns.TAGS_OF_THE_GAME, *tags_of_the_start}
    record = Record(
        game,
        tags={name: tag.value for name, tag in found.tags.items() if name not in spent},
        comments={count: " ".join(texts) for count, texts in comments.items()},
    )
    record._read_ending(found)
    return record


def _read_result(tag: Tag, game: Game) -> str:
    keyword = as_keyword(tag.value)
    if keyword not in patterns.RESULTS:
        detail = f"unknown result {quote(tag.value)}: write geese, fox, draw or *"
        raise error_at(tag.line, "bad-tag", detail)
    # To some programs 1-0 is a win for the geese, and to others for whoever moved first.
    if keyword in patterns.WINS_BY_PLAYER and Position.start(game.rules).turn == "fox":
        if not game.outcome:
            detail = f"the fox moves first, so {quote(tag.value)} is ambiguous: write geese or fox"
            raise error_at(tag.line, "unclear-result", detail)
        if game.outcome.winner:
            return game.outcome.winner
    return patterns.RESULTS[keyword]


def _play(game: Game, words: list[Word]) -> list[int]:
    """Play the words. Return the number of moves before the first, and after each."""
    move_counts = [0]
    for index, word in enumerate(words, start=1):
        following = words[index].hops[0] if index < len(words) else ""
        try:
            for hop in word.hops:
                game.play(hop)
            # Lists of moves from the API spell a chain out, as `d4xd2 d2xb2 stop`.
            goes_on = following.startswith(("stop", game.position.fox))
            if word.is_open and not game.position.in_chain:
                game.play("stop")  # refused, with the reason why no chain is open
            stops = game.position.in_chain and not goes_on and bool(following or not word.is_open)
            if stops:
                game.play("stop")
        except FoxGeeseError as error:
            raise word.error(error.code, str(error)) from error
        move_counts.append(move_counts[-1] + len(word.hops) + stops)
    return move_counts
