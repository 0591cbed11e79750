"""The words after `go`, and the budget that they give a search."""

from dataclasses import dataclass
from typing import Any, Final

from foxgeese._definitions import MAX_DEPTH, MAX_TIME_MS
from foxgeese._ranges import NODES, TIME_MS, Range
from foxgeese._rules.text import quote
from foxgeese.errors import BadFieldError

_CLOCKS: Final = ("p1time", "p2time", "p1inc", "p2inc")
_NUMBERS: Final = {
    **dict.fromkeys([*_CLOCKS, "movetime"], Range(0, NODES.most)),
    **dict.fromkeys(["movestogo", "depth", "nodes"], NODES),
}

_MOVES_TO_PLAN_FOR: Final = 30
_RESERVE_MS: Final = 50  # for the pipes, and for a machine that is busy with the other player


def read_number(name: str, text: str, allowed: Range) -> int:
    try:
        return allowed.read(text)
    except ValueError as error:
        raise BadFieldError(f"{name} {error}, not {quote(text)}") from None


@dataclass(frozen=True)
class Limits:
    infinite: bool = False
    time_ms: int | None = None
    depth: int | None = None
    nodes: int | None = None

    @staticmethod
    def read(words: list[str], player: str) -> "Limits":
        """`player` is p1 or p2, whichever is to move."""
        given = _read_numbers([word for word in words if word != "infinite"])
        times = [_less_reserve(given["movetime"])] if "movetime" in given else []
        if given.keys() & {*_CLOCKS, "movestogo"}:
            times.append(_share_of_clock(given, player))
        if not times and "infinite" in words:
            times.append(MAX_TIME_MS)
        return Limits(
            infinite="infinite" in words,
            time_ms=max(TIME_MS.least, min(*times, TIME_MS.most)) if times else None,
            depth=min(given["depth"], MAX_DEPTH) if "depth" in given else None,
            nodes=given.get("nodes"),
        )

    def budget(self, uses_all_its_time: bool) -> dict[str, Any]:
        """As `Engine.search` takes it. For a weak level, time is only an upper limit."""
        time = "time_ms" if uses_all_its_time else "time_limit_ms"
        return {time: self.time_ms, "depth": self.depth, "nodes": self.nodes}


def _read_numbers(words: list[str]) -> dict[str, int]:
    given = {}
    remaining = iter(words)
    for name in remaining:
        if name not in _NUMBERS:
            raise BadFieldError(f"go takes {', '.join(_NUMBERS)} or infinite, not {quote(name)}")
        text = next(remaining, "")
        is_overdrawn = name in _CLOCKS and text.startswith("-") and text[1:].isdecimal()
        given[name] = 0 if is_overdrawn else read_number(name, text, _NUMBERS[name])
    return given


def _less_reserve(movetime: int) -> int:
    """A referee may forfeit a move that is only a few milliseconds late."""
    return movetime - min(_RESERVE_MS, movetime // 2)


def _share_of_clock(given: dict[str, int], player: str) -> int:
    if f"{player}time" not in given:
        raise BadFieldError(f"go needs {player}time, since that player is to move")
    left = given[f"{player}time"] - _RESERVE_MS
    share = left // given.get("movestogo", _MOVES_TO_PLAN_FOR)
    # The increment comes only after the move, so most of what is left must stay.
    return min(share + given.get(f"{player}inc", 0) * 3 // 4, left // 2)
