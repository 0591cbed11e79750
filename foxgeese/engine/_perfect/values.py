"""Turns the tables' winners into values and scores for the side to move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from foxgeese._definitions import SCORE_ESTIMATE, SCORE_KNOWN
from foxgeese._rules.position import Position, Side
from foxgeese.engine._core import Value
from foxgeese.engine._perfect.clock import Clock

if TYPE_CHECKING:
    from foxgeese.solution._prober import Prober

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


def exact_score(value: Value, score: int, win_in: int | None) -> tuple[int, int | None]:
    """A search's score and distance, made to agree with the value from the tables."""
    sign = SIGNS[value]
    if win_in and sign * win_in > 0:
        return score, win_in
    estimate = max(-SCORE_ESTIMATE, min(score, SCORE_ESTIMATE))
    return (sign * SCORE_KNOWN + estimate if sign else 0), None
