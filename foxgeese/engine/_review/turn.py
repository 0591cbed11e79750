"""One move of a game beside the best one, and how much was lost between them."""

from dataclasses import dataclass

from foxgeese._definitions import SCORE_ESTIMATE, SCORE_KNOWN
from foxgeese._rules.position import Position
from foxgeese.engine._core import MoveAnalysis
from foxgeese.engine._review.thresholds import FAR_PER_PLY, FAR_WON, MARGIN, PER_PLY, SURE, WON


@dataclass(frozen=True)
class Turn:
    index: int
    position: Position
    best: MoveAnalysis
    played: MoveAnalysis
    drop: int

    @property
    def exact(self) -> bool:
        return self.best.exact and self.played.exact

    @property
    def changed_result(self) -> bool:
        is_clear = self.exact or self.best.score - self.played.score >= MARGIN
        return self.played.value != self.best.value and is_clear


def weigh(
    index: int,
    position: Position,
    move: str,
    choices: list[MoveAnalysis],
    estimates: list[MoveAnalysis],
) -> Turn:
    """`choices` are the `estimates` once the tables have corrected them."""
    best, played = choices[0], next(choice for choice in choices if choice.move == move)
    # The tables give every draw the same score, even one that gives a goose away.
    are_draws = best.value == played.value == "draw"
    worths = {choice.move: _worth(choice) for choice in (estimates if are_draws else choices)}
    return Turn(index, position, best, played, worths[best.move] - worths[move])


def _worth(move: MoveAnalysis) -> int:
    """Puts estimates, the tables' wins and proofs on one scale, on which a sooner end is larger."""
    sign, size = (1, move.score) if move.score > 0 else (-1, -move.score)
    if plies := move.win_in or (move.trap_exact and move.trap_in):
        further = abs(plies) - 1
        return sign * max(SURE, WON - PER_PLY * further, FAR_WON - FAR_PER_PLY * further)
    return sign * (max(SURE, size - SCORE_KNOWN) if size > SCORE_ESTIMATE else size)
