"""Finds the moves that changed a game's result."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from foxgeese._records.writer import move_numbers
from foxgeese._rules.game import Game
from foxgeese.engine import Engine

# Two estimates this close may fall on either side of "win" by chance, so neither is a mistake.
_MARGIN: Final = 150


@dataclass(frozen=True)
class ReviewedMove:
    """Values and the score are for the side that moved."""

    index: int
    number: int
    side: str
    move: str
    score: int
    value_before: str
    value: str
    exact: bool
    better: str | None  # only for a move that changed the result


def review(
    game: Game, engine: Engine, *, time_ms: int | None, depth: int | None, nodes: int | None
) -> Iterator[ReviewedMove]:
    """Compare each move with the best one in its position, within the budget for each."""
    turns = zip(game.positions, game.moves, move_numbers(game), strict=False)
    for index, (position, move, number) in enumerate(turns):
        choices = engine.analyse(position, time_ms=time_ms, depth=depth, nodes=nodes)
        best, played = choices[0], next(choice for choice in choices if choice.move == move)
        exact = best.exact and played.exact
        changed = played.value != best.value and (exact or best.score - played.score >= _MARGIN)
        yield ReviewedMove(
            index=index,
            number=number,
            side=position.turn,
            move=move,
            score=played.score,
            value_before=best.value,
            value=played.value,
            exact=exact,
            better=best.move if changed else None,
        )
