"""A level's seeded likes and dislikes among the moves. csrc/levels.c has the same ones."""

from typing import Final

from foxgeese._board import rank_of
from foxgeese._definitions import Level
from foxgeese._notation import NOWHERE, STOP, Move
from foxgeese._position import Position

_WORD: Final = 2**64 - 1


class Temperament:
    """Depends on the position as well as the seed, so that one seed can serve a whole game."""

    def __init__(self, level: Level, position: Position, seed: int) -> None:
        flock, fox, mover, quiet = position._key()
        self._level = level
        self._position = position
        self._chance = _scramble(_scramble(flock) ^ (seed << 32 | quiet << 8 | mover << 6 | fox))
        self.careless = self._chance % 100 < level.careless

    def bonus(self, move: Move) -> int:
        name = 0 if move == STOP else move.target << 6 | move.origin
        noise = _scramble(self._chance + name & _WORD) % self._level.noise
        return noise + (self._beginners_plan(move) if self.careless else 0)

    def _beginners_plan(self, move: Move) -> int:
        """Geese rush ahead alone. The fox backs away from the flock rather than through it."""
        climb = rank_of(move.target) - rank_of(move.origin)
        if self._position.turn == "geese":
            return 150 * climb
        if move.captured != NOWHERE:
            return -300
        return 300 * min(climb, 0)


def _scramble(word: int) -> int:
    for _ in range(2):
        word = (word ^ word >> 32) * 0x9E3779B97F4A7C15 & _WORD
    return word ^ word >> 32
