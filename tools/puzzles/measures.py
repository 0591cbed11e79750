"""Measures of a position that the mining needs many times over."""

from itertools import accumulate

from foxgeese import Position
from foxgeese._rules.board import neighbours
from foxgeese._rules.position import node_of

_NEAR = neighbours(diagonals=False)


def room(position: Position) -> int:
    """The number of points that the fox could walk to."""
    node = node_of(position)
    reached = [node.fox]
    for point in reached:
        reached += [to for to in _NEAR[point] if not node.flock >> to & 1 and to not in reached]
    return len(reached)


def exits(position: Position) -> int:
    node = node_of(position)
    return sum(not node.flock >> point & 1 for point in _NEAR[node.fox])


def distance(one: str, other: str) -> int:
    return sum(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))


def positions_along(start: Position, moves: list[str]) -> list[Position]:
    return list(accumulate(moves, Position.play, initial=start))
