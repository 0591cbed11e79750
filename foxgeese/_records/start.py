"""Finds the tags that give a game's rules and its start. static/js/record/start.js does the same.

Whoever leaves out `Rules` may be writing by hand, or with PGN's habits. To pass over their other
tags could be to play their moves in the wrong game.
"""

import re
from typing import Final

from foxgeese._records.scanner import Scan, Tag, error_at
from foxgeese._records.text import as_keyword
from foxgeese._rules.position import Position
from foxgeese._rules.rules import Rules
from foxgeese._rules.text import fold, quote
from foxgeese.errors import BadRecordError, FoxGeeseError

_MEANINGS: Final = {"variant": "Rules", "fen": "Position"}
_NO_VARIANT: Final = ("standard", "from position", "fox and geese")
_EASILY_MISSPELT: Final = ("rules", "ruleset", "variant", "position")
_LONGEST_NEAR_MISS: Final = 9
_BOARD: Final = re.compile("[1-7FGfg]/(?:[1-7FGfg]{1,7}/){5}[1-7FGfg]")
_NOT_THE_START: Final = re.compile("final|current|last|(?:^| )end")


def read_start(found: Scan, default_rules: Rules) -> tuple[Position, list[str]]:
    """The start, and the names of the tags that gave it."""
    sources = _sources(found)
    name, tag = sources.get("Rules", ("Rules", Tag(str(default_rules), 0)))
    try:
        start = Position.start(as_keyword(tag.value))
        if "Position" in sources:
            name, tag = sources["Position"]
            start = Position.parse(_in_standard_case(tag.value), start.rules)
    except FoxGeeseError as error:
        raise error_at(tag.line, error.code, f"in the tag {quote(name)}, {error}") from error
    return start, [name for name, _ in sources.values()]


def _sources(found: Scan) -> dict[str, tuple[str, Tag]]:
    """For `Rules` and `Position`, the tag that gives it, with the name that it has there."""
    given = [(name, tag) for name, tag in [*found.tags.items(), *found.titles] if tag.value]
    sources = {name: (name, tag) for name, tag in given if name in ("Rules", "Position")}
    if "Rules" in sources:
        return sources
    for name, tag in given:
        meaning = _MEANINGS.get(fold(name))
        if name == "Position" or (meaning == "Rules" and fold(tag.value) in _NO_VARIANT):
            continue
        if meaning:
            _, first = sources.setdefault(meaning, (name, tag))
            if fold(first.value) != fold(tag.value):
                raise _unclear(name, tag)
        elif _is_near_miss(fold(name)):
            raise _unclear(name, tag)
    if "Position" not in sources:
        for name, tag in given:
            if _BOARD.search(tag.value) and not _NOT_THE_START.search(fold(name or tag.value)):
                raise _unclear(name, tag)
    return sources


def _is_near_miss(name: str) -> bool:
    """A letter is missing, added, wrong or out of place."""
    return len(name) <= _LONGEST_NEAR_MISS and any(
        _shortened(name) & _shortened(known) for known in _EASILY_MISSPELT
    )


def _shortened(word: str) -> set[str]:
    return {word[:gap] + word[gap + 1 :] for gap in range(len(word) + 1)}


def _in_standard_case(position: str) -> str:
    board, space, rest = fold(position).partition(" ")
    return board.replace("g", "G").replace("f", "F") + space + rest


def _unclear(name: str, tag: Tag) -> BadRecordError:
    detail = (
        f"{quote(name or tag.value)} may be meant to change the game: "
        'give its rules as [Rules "..."], and its start as [Position "..."]'
    )
    return error_at(tag.line, "unclear-tag", detail)
