"""Turns the tables' winners and distances into values and scores for the side to move."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Final, TypeVar

from foxgeese._definitions import SCORE_ESTIMATE, SCORE_KNOWN
from foxgeese._rules.position import Position, Side, node_of
from foxgeese.engine._core import MoveAnalysis, SearchResult, Value
from foxgeese.engine._perfect.clock import Clock
from foxgeese.errors import NoTablesError
from foxgeese.solution._tables import TableFinder

if TYPE_CHECKING:
    from foxgeese.solution._prober import Prober

Found = TypeVar("Found", SearchResult, MoveAnalysis)

SIGNS: Final[dict[Value, int]] = {"win": 1, "draw": 0, "loss": -1}


def move_values(prober: Prober, position: Position, clock: Clock) -> dict[str, Value]:
    """The value of each legal move. Raises OutOfTimeError if that takes too long."""
    moves = position.legal_moves
    winners = prober.winners([position.play(move) for move in moves], clock.check_probing)
    return {
        move: value_for(position.turn, winner) for move, winner in zip(moves, winners, strict=True)
    }


def value_for(side: Side, winner: str) -> Value:
    return "draw" if winner == "draw" else "win" if winner == side else "loss"


def trap_distances(
    tables: TableFinder, position: Position, values: Mapping[str, Value]
) -> dict[str, int]:
    """The plies to the trap with each move after which the geese win. Empty without distances."""
    won = value_for(position.turn, "geese")
    distances = tables.distances(position) if won in values.values() else None
    if not distances:
        return {}
    try:
        after = {move: node_of(position.play(move)) for move in values if values[move] == won}
        plies = {move: distances.plies(node) for move, node in after.items()}
    except NoTablesError as damage:
        tables.report(damage)
        return {}
    return {move: 1 + rest for move, rest in plies.items() if rest is not None}


def corrected(found: Found, turn: Side, value: Value, trap_in: int | None) -> Found:
    """What a search found of a move, made to agree with its value and distance in the tables."""
    sign = SIGNS[value]
    if trap_in:
        found = replace(found, trap_in=trap_in, trap_exact=True)
    elif value != value_for(turn, "geese"):
        found = replace(found, trap_in=None, trap_exact=False)
    # An analysis may have proved a longer win than the shortest.
    if found.win_in and sign * found.win_in > 0 and trap_in in (None, abs(found.win_in)):
        return found
    estimate = max(-SCORE_ESTIMATE, min(found.score, SCORE_ESTIMATE))
    if trap_in:
        estimate = sign * (SCORE_ESTIMATE - trap_in)
    return replace(found, score=sign * SCORE_KNOWN + estimate if sign else 0, win_in=None)
