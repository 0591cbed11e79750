"""Finds the tags that give a game's rules and its start. static/js/record/start.js does the same.

A record without `Rules` was typed by hand or written by a PGN program. Ignoring its other tags
could play its moves under the wrong rules, or from the wrong start.
"""

from foxgeese._records import patterns
from foxgeese._records.scanner import Scan, Tag
from foxgeese._records.text import as_keyword, error_at
from foxgeese._rules.position import Position
from foxgeese._rules.rules import Rules
from foxgeese._rules.text import fold, quote
from foxgeese.errors import BadRecordError, FoxGeeseError


def read_start(found: Scan, default_rules: Rules) -> tuple[Position, list[str]]:
    """The start, and the names of the tags that gave it."""
    sources = _sources(found)
    name, tag = sources.get("Rules", ("Rules", Tag(str(default_rules), 0)))
    try:
        start = Position.start(as_keyword(tag.value))
        if "Position" in sources:
            name, tag = sources["Position"]
            start = read_position(tag.value, start.rules)
    except FoxGeeseError as error:
        raise error_at(tag.line, error.code, f"in the tag {quote(name)}, {error}") from error
    return start, [name for name, _ in sources.values()]


def read_position(text: str, rules: Rules) -> Position:
    """A position in any case, or `startpos`."""
    if fold(text) == patterns.USUAL_START:
        return Position.start(rules)
    board, space, rest = fold(text).partition(" ")
    return Position.parse(board.replace("g", "G").replace("f", "F") + space + rest, rules)


def _sources(found: Scan) -> dict[str, tuple[str, Tag]]:
    """For `Rules` and `Position`, the tag that gives it, with the name that it has there."""
    given = [(name, tag) for name, tag in [*found.tags.items(), *found.titles] if tag.value]
    sources = {name: (name, tag) for name, tag in given if name in ("Rules", "Position")}
    if "Rules" in sources:
        return sources
    for name, tag in given:
        meaning = patterns.PGN_TAGS.get(fold(name))
        if name == "Position" or (meaning == "Rules" and fold(tag.value) in patterns.NO_VARIANT):
            continue
        if meaning:
            _, first = sources.setdefault(meaning, (name, tag))
            if fold(first.value) != fold(tag.value):
                raise _unclear(name, tag)
        elif _is_near_miss(fold(name)):
            raise _unclear(name, tag)
    if "Position" not in sources:
        for name, tag in given:
            is_later = patterns.NOT_THE_START.search(fold(name or tag.value))
            if patterns.BOARD.search(tag.value) and not is_later:
                raise _unclear(name, tag)
    return sources


def _is_near_miss(name: str) -> bool:
    """A letter is missing, added, wrong or out of place."""
    return any(
        len(name) <= len(known) + 1 and _shortened(name) & _shortened(known)
        for known in patterns.EASILY_MISSPELT
    )


def _shortened(word: str) -> set[str]:
    return {word[:gap] + word[gap + 1 :] for gap in range(len(word) + 1)}


def _unclear(name: str, tag: Tag) -> BadRecordError:
    detail = (
        f"{quote(name or tag.value)} may be meant to change the game: "
        'give its rules as [Rules "..."], and its start as [Position "..."]'
    )
    return error_at(tag.line, "unclear-tag", detail)
