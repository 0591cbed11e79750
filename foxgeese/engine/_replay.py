"""Plays a list of moves for its last position alone: in C, many times faster than a `Game`."""

from collections.abc import Sequence
from typing import NamedTuple

from foxgeese._rules.position import Position
from foxgeese.engine._core import Kind
from foxgeese.errors import FoxGeeseError


class Replayed(NamedTuple):
    position: Position
    history: list[str]  # if asked for: the text of the position after each move


def replay(start: Position, moves: Sequence[str], kind: Kind, *, history: bool) -> Replayed:
    """Refuses a move just as `Game` does: C stops before it, and Python raises the error."""
    position, played, texts = start, 0, list[str]()
    if kind == "c" and moves:
        from foxgeese.engine import _native

        position, played, texts = _native.replay(start, moves, history)
    for index in range(played, len(moves)):
        try:
            position = position.play(moves[index])
        except FoxGeeseError as error:
            error.index = index
            raise
        if history:
            texts.append(str(position))
    return Replayed(position, texts)
