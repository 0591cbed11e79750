"""The 33 points and the lines between them. A point is the number 8 * rank + file."""

from collections.abc import Iterator
from functools import cache
from typing import Final

RANKS: Final = tuple(
    tuple(8 * rank + file for file in (range(7) if 2 <= rank <= 4 else range(2, 5)))
    for rank in range(7)
)
NAMES: Final = {point: f"{'abcdefg'[point % 8]}{point // 8 + 1}" for row in RANKS for point in row}
POINTS: Final = {name: point for point, name in NAMES.items()}

STRAIGHT: Final = (8, -1, 1, -8)
DIAGONAL: Final = (7, 9, -9, -7)
_HUBS: Final = frozenset(POINTS[name] for name in ("d2", "b4", "d4", "f4", "d6"))


def rank_of(point: int) -> int:
    return point // 8


def points_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(names: str) -> int:
    return sum(1 << POINTS[name] for name in names.split())


@cache
def neighbours(diagonals: bool) -> dict[int, tuple[int, ...]]:
    """For each point, those that a line joins to it."""

    def joined(point: int) -> Iterator[int]:
        yield from (point + step for step in STRAIGHT if point + step in NAMES)
        if diagonals:
            yield from (point + step for step in DIAGONAL if {point, point + step} & _HUBS)

    return {point: tuple(joined(point)) for point in NAMES}


@cache
def leaps(diagonals: bool) -> dict[int, tuple[tuple[int, int], ...]]:
    """For each point, the (middle, landing) of every straight run of two lines from it."""
    near = neighbours(diagonals)
    return {
        point: tuple(
            (middle, 2 * middle - point)
            for middle in near[point]
            if 2 * middle - point in near[middle]
        )
        for point in NAMES
    }


@cache
def lines(diagonals: bool) -> tuple[tuple[str, str], ...]:
    pairs = ((NAMES[a], NAMES[b]) for a, near in neighbours(diagonals).items() for b in near)
    return tuple(sorted(pair for pair in pairs if pair[0] < pair[1]))
