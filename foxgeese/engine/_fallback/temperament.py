"""A level's seeded likes and dislikes among the moves. csrc/levels.c has the same ones."""

from typing import Final

from foxgeese._definitions import Level
from foxgeese._rules.board import leaps, neighbours, rank_of
from foxgeese._rules.node import Node
from foxgeese._rules.notation import NOWHERE, STOP, Move

_WORD: Final = 2**64 - 1


class Temperament:
    """Depends on the position as well as the seed, so that one seed can serve a whole game."""

    def __init__(self, level: Level, position: Node, seed: int) -> None:
        flock, fox, mover, quiet = position.flock, position.fox, position.mover, position.quiet
        self._level = level
        self._position = position
        self._chance = _scramble(_scramble(flock) ^ (seed << 32 | quiet << 8 | mover << 6 | fox))
        self.careless = self._chance % 100 < level.careless

    def bonus(self, move: Move) -> int:
        name = 0 if move == STOP else move.target << 6 | move.origin
        noise = _scramble(self._chance + name & _WORD) % self._level.noise
        return noise + (self._beginners_plan(move) if self.careless else 0)

    def _beginners_plan(self, move: Move) -> int:
        """A beginner's fox overlooks jumps and the way behind the flock. It noses in among the
        geese, and wanders off again when nothing has happened for a while."""
        if self._position.turn == "geese" or move == STOP:
            return 0
        after = self._position.after(move)
        diagonals, fox = after.rules.diagonals, after.fox
        cage = [*neighbours(diagonals)[fox], *(landing for _, landing in leaps(diagonals)[fox])]
        nosing = self._position.quiet % 12 < 6
        gaps = sum(not after.flock >> point & 1 for point in cage) if nosing else 0
        passed = after.flock.bit_count() - after.geese_up_to(rank_of(fox))
        jumps = move.captured != NOWHERE
        return -300 * gaps - 50 * passed - 400 * jumps - 1200 * after.fox_is_behind()


def _scramble(word: int) -> int:
    for _ in range(2):
        word = (word ^ word >> 32) * 0x9E3779B97F4A7C15 & _WORD
    return word ^ word >> 32
