"""The library's errors. Each has the stable `code` that the JSON API reports."""

from typing import ClassVar

__all__ = [
    "BadFieldError",
    "BadMoveError",
    "BadPositionError",
    "BadRecordError",
    "BadRulesError",
    "EngineUnavailableError",
    "FoxGeeseError",
    "GameOverError",
    "IllegalMoveError",
    "NoTablesError",
]


class FoxGeeseError(ValueError):
    """The base of every error here. Its text names the cause."""

    code: ClassVar[str] = "error"
    index: int | None = None
    """For a move that came from a list, its place there, counted from 0."""


class BadFieldError(FoxGeeseError):
    """An argument has the wrong type, or is out of range."""

    code = "bad-field"


class BadRulesError(FoxGeeseError):
    """The rules are unreadable, or an option is out of range."""

    code = "bad-rules"


class BadPositionError(FoxGeeseError):
    """The position is unreadable, or impossible under its rules."""

    code = "bad-position"


class BadMoveError(FoxGeeseError):
    """The move is unreadable, or leaves the board."""

    code = "bad-move"


class IllegalMoveError(FoxGeeseError):
    """The move is readable, but the rules forbid it. `reason` is a stable code for why."""

    code = "illegal-move"

    def __init__(self, detail: str, reason: str = "") -> None:
        super().__init__(detail)
        self.reason = reason


class BadRecordError(FoxGeeseError):
    """A record is unreadable or wrong. `reason` is a stable code for why; `line` counts from 1."""

    code = "bad-record"

    def __init__(self, detail: str, reason: str = "", line: int | None = None) -> None:
        super().__init__(detail)
        self.reason = reason
        self.line = line


class GameOverError(FoxGeeseError):
    """A move or a search was asked of a finished game."""

    code = "game-over"


class NoTablesError(FoxGeeseError):
    """The solution tables are not built, or do not cover these rules."""

    code = "no-tables"


class EngineUnavailableError(FoxGeeseError):
    """The C engine was asked for, but it is not built."""

    code = "no-engine"
