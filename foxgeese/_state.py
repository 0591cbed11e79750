"""Positions and searches in the shapes of the JSON API, which the command line prints too."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict  # before Python 3.12, pydantic reads no other

from foxgeese._definitions import Options
from foxgeese._rules.position import Outcome, Position, Side
from foxgeese._rules.rules import Rules
from foxgeese._schema import Doc, FieldsOf, Move, Point
from foxgeese.engine import SearchResult

RuleOptions = Annotated[dict[str, int], FieldsOf(Options), Doc(examples=[asdict(Options())])]


class Pieces(TypedDict):
    fox: Point
    geese: Sequence[Point]


class State(TypedDict):
    """All that a client needs to draw and explain the game."""

    rules: Annotated[str, Doc("The rules' standard text.", examples=["classic"])]
    options: RuleOptions
    position: Annotated[str, Doc(examples=["3/3/7/3F3/GGGGGGG/GGG/GGG g 0"])]
    pieces: Pieces
    turn: Annotated[
        Side, Doc("Stays `fox` during a chain, and is `fox` while it chooses its starting point.")
    ]
    legal_moves: Annotated[list[Move], Doc("Sorted. A finished game has none.")]
    captures: Annotated[
        dict[str, Point], Doc("The point that each legal jump clears.", examples=[{"d4xd2": "d3"}])
    ]
    threatened: Annotated[list[Point], Doc("The geese that the fox could jump.")]
    lines: Annotated[
        Sequence[tuple[Point, Point]],
        Doc("The pairs of joined points. Under `fox-diagonals` the diagonal ones are the fox's."),
    ]
    quiet: Annotated[int, Doc("Plies since the last capture or advance.")]
    stalled: Annotated[bool, Doc("Neither side is making progress, so a draw is fair.")]
    outcome: Annotated[
        Annotated[dict[str, Any], FieldsOf(Outcome)] | None,
        Doc("Null while the game goes on. Its `winner` is null for a draw."),
    ]
    diagram: NotRequired[Annotated[str, Doc("If asked for: the board as lines of text.")]]


def describe(position: Position, diagram: bool | None = None) -> State:
    rules, outcome = position.rules, position.outcome
    state: State = {
        "rules": str(rules),
        "options": _options(rules).copy(),
        "position": str(position),
        "pieces": {"fox": position.fox, "geese": position.geese},
        "turn": position.turn,
        "legal_moves": position.legal_moves,
        "captures": position.captures,
        "threatened": position.threatened,
        "lines": rules.lines,
        "quiet": position.quiet,
        "stalled": position.stalled,
        "outcome": outcome._asdict() if outcome else None,
    }
    if diagram:
        state["diagram"] = position.diagram()
    return state


def describe_search(position: Position, found: SearchResult) -> dict[str, Any]:
    return vars(found) | {"state": describe(position.play(found.move))}


@lru_cache(maxsize=64)
def _options(rules: Rules) -> dict[str, int]:
    return asdict(rules)
