"""How a level errs on one turn. csrc/weakness.c errs in just the same way."""

from typing import Final

from foxgeese._ladder import Level
from foxgeese._rules.board import leaps, neighbours, points_in, rank_of
from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE, NOWHERE, STOP, Move

_WORD: Final = 2**64 - 1


class Weakness:
    """Depends on the position as well as the seed, so that one seed can serve a whole game."""

    def __init__(self, level: Level, position: Node, seed: int) -> None:
        flock, fox, mover, quiet = position.flock, position.fox, position.mover, position.quiet
        self._level = level
        self._position = position
        self._chance = _scramble(_scramble(flock) ^ (seed << 32 | quiet << 8 | mover << 6 | fox))
        roll = self._chance % 100
        self.overlooks = roll < (level.geese_overlook if mover == GEESE else level.fox_overlook)
        self.hasty = self.overlooks or roll < (
            level.geese_haste if mover == GEESE else level.fox_haste
        )

    def bonus(self, move: Move) -> int:
        """What the level adds to a move's estimate when it chooses."""
        name = 0 if move == STOP else move.target << 6 | move.origin
        noise = _scramble(self._chance + name & _WORD) % (self._level.noise + 1)
        after = self._position.after(move)
        if self._position.mover == GEESE:
            return noise + self._appeal_to_geese(after)
        return noise + self._appeal_to_fox(after, move)

    def _appeal_to_geese(self, after: Node) -> int:
        """Bold geese close in. Hasty ones crowd right up to the fox."""
        near = neighbours(after.rules.diagonals)[after.fox]
        touching = sum(after.flock >> point & 1 for point in near)
        return 70 * touching * self.hasty - 20 * _distance(after) * self._level.boldness // 100

    def _appeal_to_fox(self, after: Node, move: Move) -> int:
        """A bold fox stays close, and in front of the flock. A hasty one snatches any goose, or
        noses in where it is tightest. One that overlooks its jumps gives ground, but keeps by
        the flock."""
        diagonals, fox, rank = after.rules.diagonals, after.fox, rank_of(after.fox)
        cage = [*neighbours(diagonals)[fox], *(landing for _, landing in leaps(diagonals)[fox])]
        gaps = sum(not after.flock >> point & 1 for point in cage)
        passed = after.flock.bit_count() - after.geese_up_to(rank)
        aloofness = 4 * _distance(after) + 20 * gaps + 12 * passed + 250 * after.fox_is_behind()
        jumps = move.captured != NOWHERE
        if self.overlooks:
            impulse = 300 * rank - 400 * _straying(after) - 30 * gaps - 2000 * jumps
        else:
            impulse = 50 * rank - 170 * gaps + 1500 * jumps
        return impulse * self.hasty - aloofness * self._level.boldness // 100


def _distances(position: Node) -> list[int]:
    """The ranks and files between the fox and each goose."""
    rank, file = divmod(position.fox, 8)
    return [abs(at // 8 - rank) + abs(at % 8 - file) for at in points_in(position.flock)]


def _distance(position: Node) -> int:
    return sum(_distances(position))


def _straying(position: Node) -> int:
    """How much farther than two points the fox is from the nearest goose."""
    return max(min(_distances(position), default=0) - 2, 0)


def _scramble(word: int) -> int:
    for _ in range(2):
        word = (word ^ word >> 32) * 0x9E3779B97F4A7C15 & _WORD
    return word ^ word >> 32
